"""Rule sets are values: the ways in which editions and families differ."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class RuleSet:
    name: str
    opening_minimum: int
    joker_in_opening: int | None  # None: the number that it stands for
    table_in_opening_turn: bool
    joker_in_rack: int
    winner_collects: bool
    match_by_games_won: bool = False  # and only then by the total

    @property
    def points_to_open(self) -> int:
        """With a minimum of 0 it still takes a meld, and any is worth a point."""
        return max(1, self.opening_minimum)


REGLAMENTO = RuleSet(
    name="reglamento",
    opening_minimum=25,
    joker_in_opening=25,
    table_in_opening_turn=True,
    joker_in_rack=25,
    winner_collects=False,
)
INTERNACIONAL = RuleSet(
    name="internacional",
    opening_minimum=30,
    joker_in_opening=None,
    table_in_opening_turn=False,
    joker_in_rack=30,
    winner_collects=True,
    match_by_games_won=True,
)
RULE_SETS = {rules.name: rules for rules in (REGLAMENTO, INTERNACIONAL)}

# By their stored names, the fields in which the two differ in one game.
DIFFERENCES = {
    "bajada": "opening_minimum",
    "comodin_en_bajada": "joker_in_opening",
    "mesa_al_bajarse": "table_in_opening_turn",
    "comodin_en_base": "joker_in_rack",
    "ganador_cobra": "winner_collects",
}


def house_rules(international: set[str]) -> RuleSet:
    """The rulebook, with those of its differences taken from the international rules."""
    if not international or international == DIFFERENCES.keys():
        return INTERNACIONAL if international else REGLAMENTO
    fields = [DIFFERENCES[key] for key in international]
    changes: dict[str, Any] = {field: getattr(INTERNACIONAL, field) for field in fields}
    return replace(REGLAMENTO, name="casa", **changes)


def departures(rules: RuleSet) -> set[str]:
    """The differences in which these rules leave the rulebook."""
    return {
        key
        for key, field in DIFFERENCES.items()
        if getattr(rules, field) != getattr(REGLAMENTO, field)
    }


# The rulebook's rules, then the customs that fill its gaps; docs/rules.md has their text.
RULE_NUMBERS = (*(f"R{n}" for n in range(1, 18)), *(f"K{n}" for n in range(1, 9)))

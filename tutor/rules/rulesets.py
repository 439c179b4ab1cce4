"""Rule sets are values: the ways in which editions and families differ."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple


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

Value = int | bool | None


class HouseRule(NamedTuple):
    field: str
    words: dict[str, Value]
    takes_a_number: bool = False
    decides_a_game: bool = True  # and not only a match


_YES_OR_NO: dict[str, Value] = {"si": True, "no": False}
# By their stored names, which are also those of the command line.
HOUSE_RULES = {
    "bajada": HouseRule("opening_minimum", {}, takes_a_number=True),
    "comodin_en_bajada": HouseRule("joker_in_opening", {"numero": None}, takes_a_number=True),
    "mesa_al_bajarse": HouseRule("table_in_opening_turn", _YES_OR_NO),
    "comodin_en_base": HouseRule("joker_in_rack", {}, takes_a_number=True),
    "ganador_cobra": HouseRule("winner_collects", _YES_OR_NO),
    "encuentro": HouseRule(
        "match_by_games_won", {"puntos": False, "partidas": True}, decides_a_game=False
    ),
}
# The fields in which the two editions differ in one game.
DIFFERENCES = {key: rule.field for key, rule in HOUSE_RULES.items() if rule.decides_a_game}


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

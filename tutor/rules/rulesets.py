"""Rule sets are values: the five ways in which editions differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RuleSet:
    name: str
    opening_minimum: int
    joker_in_opening: int | None  # None: the number that it stands for
    table_in_opening_turn: bool
    joker_in_rack: int
    winner_collects: bool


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
)
RULE_SETS = {rules.name: rules for rules in (REGLAMENTO, INTERNACIONAL)}

# The rulebook's rules, then the customs that fill its gaps; docs/rules.md has their text.
RULE_NUMBERS = (*(f"R{n}" for n in range(1, 18)), *(f"K{n}" for n in range(1, 9)))

"""Short ways to write positions, and the shared cases."""

import json
from pathlib import Path

from tutor.rules.house import parse_rules
from tutor.rules.notation import parse_table, parse_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.turn import Position

CASES = Path(__file__).parents[1] / "cases"

table = parse_table
tiles = parse_tiles


def position(on_table="", rack="", opened=True, rules=REGLAMENTO):
    return Position(table(on_table), tiles(rack), opened, rules)


def cases(*names):
    lines = (line for name in names for line in (CASES / name).read_text("utf-8").splitlines())
    return [json.loads(line) for line in lines]


def position_of(case):
    return position(case["mesa"], case["base"], case["bajado"], parse_rules(case["reglas"]))


FORMATS = CASES.parent / "formats"

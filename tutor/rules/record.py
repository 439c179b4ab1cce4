"""A game as plain data: the rule set's name, the deal and the turns.

A seed alone would stop giving the same game the day the shuffle changed.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tutor.rules.dealing import PLAYER_COUNTS, Deal
from tutor.rules.game import Game, NoPlay, Turn
from tutor.rules.house import format_rules, parse_rules
from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.rulesets import RULE_SETS, RuleSet, departures, house_rules
from tutor.rules.tiles import BOX, flatten


def rules_record(rules: RuleSet) -> dict[str, Any]:
    if rules != house_rules(departures(rules)):  # more than a mix of the two editions
        return {"reglas": format_rules(rules)}
    house = {} if rules.name in RULE_SETS else {"casa": sorted(departures(rules))}
    return {"reglas": rules.name, **house}


def rules_in(record: dict[str, Any]) -> RuleSet:
    return (
        house_rules(set(record["casa"])) if "casa" in record else parse_rules(str(record["reglas"]))
    )


def game_record(game: Game) -> dict[str, Any]:
    return {
        **rules_record(game.rules),
        "bases": [format_tiles(rack) for rack in game.deal.racks],
        "monton": format_tiles(game.deal.pool),
        "empieza": game.deal.starter,
        "turnos": [format_turn(turn) for turn in game.turns],
    }


def format_turn(turn: Turn) -> str:
    return turn.value if isinstance(turn, NoPlay) else format_table(turn)


def replay(record: dict[str, Any]) -> Game:
    """Judges every turn again, so a record that was tampered with or damaged raises."""
    racks = tuple(parse_tiles(rack) for rack in record["bases"])
    deal = Deal(racks, parse_tiles(record["monton"]), int(record["empieza"]))
    if len(racks) not in PLAYER_COUNTS or Counter(flatten(racks) + deal.pool) != Counter(BOX):
        raise ValueError("the deal is not one box of tiles")
    return after_turns(Game.start(deal, rules_in(record)), record["turnos"])


def after_turns(game: Game, turns: Iterable[str]) -> Game:
    no_plays = [turn.value for turn in NoPlay]
    for turn in turns:
        game = game.draw() if turn in no_plays else game.play(parse_table(turn))
    return game

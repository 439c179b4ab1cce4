"""A game as plain data: the rule set's name, the deal and the turns.

A seed alone would stop giving the same game the day the shuffle changed.
"""

from collections import Counter
from typing import Any

from tutor.rules.dealing import PLAYER_COUNTS, Deal
from tutor.rules.game import Game, NoPlay, Turn
from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.tiles import BOX, flatten


def game_record(game: Game) -> dict[str, Any]:
    return {
        "reglas": game.rules.name,
        "bases": [format_tiles(rack) for rack in game.deal.racks],
        "monton": format_tiles(game.deal.pool),
        "empieza": game.deal.starter,
        "turnos": [_format_turn(turn) for turn in game.turns],
    }


def _format_turn(turn: Turn) -> str:
    return turn.value if isinstance(turn, NoPlay) else format_table(turn)


def replay(record: dict[str, Any]) -> Game:
    """Judges every turn again, so a record that was tampered with or damaged raises."""
    racks = tuple(parse_tiles(rack) for rack in record["bases"])
    deal = Deal(racks, parse_tiles(record["monton"]), int(record["empieza"]))
    if len(racks) not in PLAYER_COUNTS or Counter(flatten(racks) + deal.pool) != Counter(BOX):
        raise ValueError("the deal is not one box of tiles")
    game = Game.start(deal, RULE_SETS[record["reglas"]])
    no_plays = [turn.value for turn in NoPlay]
    for turn in record["turnos"]:
        game = game.draw() if turn in no_plays else game.play(parse_table(turn))
    return game

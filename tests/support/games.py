"""Games and lessons set up to order."""

from dataclasses import replace

from tests.support.tiles import table, tiles
from tutor.course.reader import read_lesson
from tutor.rules.dealing import Deal
from tutor.rules.game import Game
from tutor.rules.match import Match
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import BOX, flatten, without
from tutor.storage.matches import SavedMatch, Seat

# In no order. It takes more than a phone's felt.
FULL_TABLE = (
    "13R 13A 13N | 1-5V | 9R 9A 9V | 6-11R | 2R 2A 2N | 7-12N | 1-4R | 7A 7N 7V | 2-7A | 4A 4N 4V"
    " | 8-12V | 12R 12A 12N | 9-12A | 3R 3A 3N | 1-6N | 10R 10N 10V | 6R 6A 6V | 8R 8A 8N"
    " | 11R 11A 11V"
)


def dealt(*racks, pool=None, starter=0, rules=REGLAMENTO):
    """With no `pool`, the rest of the box is the pool."""
    hands = tuple(map(tiles, racks))
    rest = without(BOX, flatten(hands)) if pool is None else tiles(pool)
    return Game.start(Deal(hands, rest, starter), rules)


def in_play(on_table, *racks, opened=True, rules=REGLAMENTO):
    """The learner's turn. It has no history, so it cannot be read back once saved."""
    laid, hands = table(on_table), tuple(map(tiles, racks))
    pool = without(BOX, flatten(laid + hands))
    return Game(rules, Deal(hands, pool, 0), hands, pool, (opened,) * len(hands), laid)


def with_hidden_tiles_shuffled(game, seat, rng):
    hidden = list(flatten(game.racks[:seat] + game.racks[seat + 1 :]) + game.pool)
    rng.shuffle(hidden)
    racks = tuple(
        rack if each == seat else tuple(hidden.pop() for _tile in rack)
        for each, rack in enumerate(game.racks)
    )
    return replace(game, racks=racks, pool=tuple(hidden))


def saved_match(game, seats=None):
    return SavedMatch(seats or (Seat(), *[Seat("avanzado")] * (game.players - 1)), Match((game,)))


def lesson_of(*steps):
    """Each step is the TOML of its keys, without `id` or `texto`."""
    parts = [f'[[paso]]\nid = "p{n}"\ntexto = "Prueba."\n{step}' for n, step in enumerate(steps)]
    report = read_lesson("\n".join(['formato = 1\nid = "x"\ntitulo = "Prueba"', *parts]).encode())
    assert not report.mistakes
    return report.lesson

"""Positions and endings from games between bots."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from tutor.bots.roster import BOTS
from tutor.course.steps.short_game import LEARNER, RIVAL, ShortGame
from tutor.i18n import _
from tutor.rules.dealing import Deal, deal
from tutor.rules.game import Game, NoPlay
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.tiles import run_order
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint, carry_on

# A bot that overlooks plays leaves some to find, and one that does not keeps the game natural.
_TABLES = (("principiante", "avanzado"), ("intermedio", "avanzado"), ("intermedio",) * 3)
_ENDINGS_RIVAL = "intermedio"
ENDINGS_TURNS = 3
_ENDINGS_RACK = range(4, 11)


def positions_of_a_game(melds: range, rng: Random, checkpoint: Checkpoint) -> list[Position]:
    """As each turn began, while there was a pool and the table had so many melds. Shuffled."""
    games = _turns(rng.choice(_TABLES), rng, checkpoint)
    early = takewhile(lambda g: g.pool and not g.outcome and len(g.table) <= melds[-1], games)
    positions = [
        game.view(game.seat_to_play).position for game in early if len(game.table) in melds
    ]
    return rng.sample(positions, len(positions))


def ending(seed: int, rules: RuleSet, checkpoint: Checkpoint = carry_on) -> ShortGame:
    """The last few turns of a game that the learner's seat won."""
    rng = Random(seed)
    while True:
        *_earlier, game = _turns(("avanzado", _ENDINGS_RIVAL), rng, checkpoint)
        turns = game.turns_of(LEARNER)
        if game.racks[LEARNER] or len(turns) <= ENDINGS_TURNS:
            continue
        then = turns[-ENDINGS_TURNS][0]
        racks = tuple(sorted(then.racks[LEARNER], key=run_order)), then.racks[RIVAL]
        start = Game(
            rules, Deal(racks, then.pool, LEARNER), racks, then.pool, then.opened, then.table
        )
        step = ShortGame(
            id="final",
            text=_("El final de una partida de verdad. **Se puede ganar en tres turnos.**"),
            edition=rules,
            is_ordered=True,
            table=start.table,
            rack=racks[LEARNER],
            start=start,
            bot=_ENDINGS_RIVAL,
        )
        if all(start.opened) and len(racks[LEARNER]) in _ENDINGS_RACK:
            won = step.won_game(start, checkpoint)
            plays = won.turns[::2] if won else ()
            # One that begins with a draw would be won by luck.
            if len(plays) == ENDINGS_TURNS and plays[0] is not NoPlay.DRAW:
                return step


def _turns(bots: tuple[str, ...], rng: Random, checkpoint: Checkpoint) -> Iterator[Game]:
    game = Game.start(deal(len(bots), 0, rng), REGLAMENTO)
    while not game.outcome:
        checkpoint()
        seat = game.seat_to_play
        yield (game := game.after(BOTS[bots[seat]].choose(game.view(seat), checkpoint)))

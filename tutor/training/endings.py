"""The last turns of a game between bots, to be played by the learner and judged by the choices."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from tutor.course.steps.short_game import LEARNER, RIVAL, ShortGame
from tutor.i18n import _
from tutor.judge.choices import table_of
from tutor.judge.sight import Sight
from tutor.judge.weighing import weigh
from tutor.rules.dealing import Deal
from tutor.rules.game import Game
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import numbered, run_order
from tutor.solver.task import Checkpoint, carry_on
from tutor.training.real_games import turns_of_a_game

TURNS = 3
_RIVAL = "intermedio"
_RACK = range(4, 11)
_TURNS_LEFT = range(TURNS, 2 * TURNS + 1)
_GAMES_TO_SEARCH = 60  # for the one that was left half way


@dataclass(frozen=True, kw_only=True)
class Ending(ShortGame):
    sight: Sight


def ending(
    seed: int,
    rules: RuleSet,
    sight: Sight,
    checkpoint: Checkpoint = carry_on,
    was_begun: Callable[[Game], bool] | None = None,
) -> Ending:
    """`was_begun` knows the start of one that was left half way, whatever the sight was then."""

    def of_games(games: Iterable[Game]) -> Iterator[Ending]:
        return (step for game in games for step in _endings_of(game, rules, sight))

    if was_begun:
        for step in of_games(islice(_games(seed, checkpoint), _GAMES_TO_SEARCH)):
            if was_begun(step.start):
                return step
    return next(s for s in of_games(_games(seed, checkpoint)) if _asks_a_choice(s, checkpoint))


def _asks_a_choice(step: Ending, checkpoint: Checkpoint) -> bool:
    """Only drawing cannot solve it, and one turn cannot end it."""
    advised = weigh(step.start.view(LEARNER), step.sight, checkpoint=checkpoint).advised
    if not numbered(advised.choice.laid) or not advised.facts.tiles:
        return False
    game = step.start.after(table_of(advised.choice, step.start.view(LEARNER).position))
    return not step.reply(game, checkpoint).outcome


def _games(seed: int, checkpoint: Checkpoint) -> Iterator[Game]:
    rng = Random(seed)
    while True:
        *_earlier, game = turns_of_a_game(("avanzado", _RIVAL), rng, checkpoint)
        yield game


def _endings_of(game: Game, rules: RuleSet, sight: Sight) -> Iterator[Ending]:
    turns = game.turns_of(LEARNER)
    for then in (turns[-left][0] for left in _TURNS_LEFT if left < len(turns)):
        racks = tuple(sorted(then.racks[LEARNER], key=run_order)), then.racks[RIVAL]
        if all(then.opened) and len(racks[LEARNER]) in _RACK:
            deal = Deal(racks, then.pool, LEARNER)
            yield Ending(
                id="final",
                text=_("**Juega tres turnos sin que se te pase nada.** Aquí no cuenta la suerte."),
                edition=rules,
                is_ordered=True,
                table=then.table,
                rack=racks[LEARNER],
                start=Game(rules, deal, racks, then.pool, then.opened, then.table),
                bot=_RIVAL,
                sight=sight,
            )

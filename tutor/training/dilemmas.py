"""To lay or to hold: a turn of a game between bots in which one of the two is much the better."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tutor.coach.reasons import why
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.judge.appraisal import MISTAKE
from tutor.judge.sight import LEVELS, SINGLE_TECHNIQUES, Sight, level_of
from tutor.judge.weighing import Weighing, weigh
from tutor.rules.dealing import deal
from tutor.rules.game import NEARLY_OUT, Game, PlayerView
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, run_order
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import your_tiles

_GAP_TO_HOLD = 1.5 * MISTAKE  # it is the answer that surprises
_LONGEST_RACK = 16
_LARGEST_PLAY = 7
_MOST_TO_NAME = 3
_GAMES_TO_TRY_FOR_A_JOKER = 5
_GAMES_TO_TRY_FOR_BOTH = 20  # under some house rules one kind is very rare


@dataclass(frozen=True, kw_only=True)
class Dilemma(Step):
    view: PlayerView
    play: Table
    laid: Tiles
    is_to_lay: bool
    reason: str


def dilemma(
    rng: Random, rules: RuleSet, sight: Sight, checkpoint: Checkpoint = carry_on
) -> Dilemma:
    """One of each kind is found before either is chosen, so that the wait tells nothing."""
    to_lay: list[Weighing] = []
    to_hold: list[Weighing] = []
    for games, turns in enumerate(_games(rng, rules, sight & SINGLE_TECHNIQUES, checkpoint), 1):
        for weighing in filter(_is_worth_asking, turns):
            (to_lay if weighing.advised is weighing.fullest else to_hold).append(weighing)
        # Most plays that are better held have a joker, which must not give the answer away.
        tempting = [weighing for weighing in to_lay if weighing.fullest.jokers_laid]
        if to_hold and (tempting or (to_lay and games >= _GAMES_TO_TRY_FOR_A_JOKER)):
            break
        if games >= _GAMES_TO_TRY_FOR_BOTH and (to_lay or to_hold):
            break
    kinds = [kind for kind in (tempting or to_lay, to_hold) if kind]
    return _asked(rng.choice(rng.choice(kinds)))


def _games(
    rng: Random, rules: RuleSet, sight: Sight, checkpoint: Checkpoint
) -> Iterator[list[Weighing]]:
    while True:
        game, turns = Game.start(deal(2, 0, rng), rules), []
        while not game.outcome:
            turns.append(weigh(game.view(game.seat_to_play), sight, checkpoint=checkpoint))
            game = game.after(turns[-1].advised.choice.table)
        yield turns


def _is_worth_asking(weighing: Weighing) -> bool:
    view, drawing, laying = weighing.view, weighing.options[0], weighing.fullest
    is_small = len(view.position.rack) <= _LONGEST_RACK and len(laying.choice.laid) <= _LARGEST_PLAY
    if not (is_small and view.pool_size):
        return False
    better, worse = sorted((drawing, laying), key=lambda option: -option.chance)
    least_gap = MISTAKE if better is laying else _GAP_TO_HOLD
    if weighing.advised is not better or better.chance - worse.chance < least_gap:
        return False
    # To someone who sees a little more, and a way to go out, both answers are wrong.
    return weigh(view, LEVELS[level_of(weighing.sight) + 1]).fullest.facts.tiles > 0


def _asked(weighing: Weighing) -> Dilemma:
    view, drawing, laying = weighing.view, weighing.options[0], weighing.fullest
    better, worse = (laying, drawing) if weighing.advised is laying else (drawing, laying)
    laid = tuple(sorted(laying.choice.laid, key=run_order))
    what = (
        your_tiles(laid)
        if len(laid) <= _MOST_TO_NAME
        else _("las {count} fichas que brillan").format(count=len(laid))
    )
    text = _("Puedes bajar {what}.") if view.position.opened else _("Puedes bajarte con {what}.")
    question = _("Mira a tu rival y el montón: **¿qué te conviene?**")
    reason = why(better, worse, view)
    if better is drawing and drawing.facts.least_rack > NEARLY_OUT:
        reason = _("Tu rival no está por irse.") + f" {reason}"
    return Dilemma(
        id="dilema",
        text=f"{text.format(what=what)} {question}",
        edition=view.position.rules,
        is_ordered=True,
        table=view.position.table,
        rack=tuple(sorted(view.position.rack, key=run_order)),
        view=view,
        play=laying.choice.table or (),
        laid=laid,
        is_to_lay=better is laying,
        reason=reason,
    )

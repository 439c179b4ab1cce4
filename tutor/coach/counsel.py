"""What the judge would do from wherever a turn stands, for a hint or a correction to tell."""

from dataclasses import replace
from typing import NamedTuple

from tutor.coach.correction import Correction, correction
from tutor.coach.guidance import Due
from tutor.coach.hints import Hint, leads_nowhere
from tutor.coach.reasons import advice_to_keep
from tutor.coach.techniques import name_of_the_play
from tutor.i18n import _
from tutor.judge.appraisal import Appraisal, appraise
from tutor.judge.choices import table_of
from tutor.judge.sight import Sight
from tutor.judge.weighing import Prospect, weigh
from tutor.moves.finding import way_on
from tutor.moves.move import Technique
from tutor.moves.telling import moves_of
from tutor.rules.game import PlayerView
from tutor.rules.melds import is_meld
from tutor.rules.tiles import JOKER, Table, numbered, without
from tutor.rules.turn import Position, judge
from tutor.solver.task import Checkpoint, carry_on


class Counsel(NamedTuple):
    due: Due
    hint: Hint | None = None  # for anything but playing on; None where no play is left
    target: Table | None = None  # the play; with a hint, one that the learner has yet to learn


def counsel(
    view: PlayerView, sight: Sight, table: Table, checkpoint: Checkpoint = carry_on
) -> Counsel:
    position = view.position
    laid = position.laid(table)
    if (laid and judge(position, table)) or not all(map(is_meld, table)):
        return _for_a_muddle(view, sight, table, checkpoint)
    weighing = weigh(view, sight, table if laid else None, checkpoint)
    advised, as_it_is = weighing.advised, weighing.options[0]
    if JOKER in laid and (better := _without_the_joker(view, sight, advised, checkpoint)):
        return better
    if advised is not as_it_is:
        return Counsel(Due.PLAY_ON, target=table_of(advised.choice, position, checkpoint))
    due, then = (Due.FINISH, _("termina tu turno")) if laid else (Due.DRAW, _drawing(view))
    if len(weighing.options) > 1:
        # Of what it holds back, the play that the learner is likeliest to have seen.
        tempting = max(weighing.options[1:], key=lambda o: (-o.jokers_laid, len(o.choice.laid)))
        kept = without(tempting.choice.laid, laid)
        text = advice_to_keep(advised, tempting, view, then)
        return Counsel(due, Hint(text, (JOKER,) if JOKER in kept else kept))
    beyond = None if Technique.REBUILD in sight else way_on(position, table, checkpoint)
    if beyond is None or not (moves := moves_of(position, beyond, table)):
        return Counsel(due)
    text = (
        _("No queda jugada sencilla: **{then}**.")
        if laid
        else _("No hay jugada sencilla: **{then}**.")
    )
    offer = _("Hay una nueva para ti, **«{name}»**: para verla, pide otra pista.")
    name = name_of_the_play(table, moves)
    return Counsel(due, Hint(f"{text.format(then=then)} {offer.format(name=name)}"), beyond)


def would_play(view: PlayerView, sight: Sight, checkpoint: Checkpoint = carry_on) -> bool:
    return weigh(view, sight, checkpoint=checkpoint).advised.choice.table is not None


def advised_correction(
    view: PlayerView, sight: Sight, table: Table, checkpoint: Checkpoint = carry_on
) -> Correction | None:
    """It mends with a joker only where the review would not call that a mistake."""
    position = view.position
    found = correction(position, table, checkpoint)
    target = found.target if found and JOKER in found.from_rack else None
    if target is None or judge(position, target):
        return found
    if _regrets_a_joker(appraise(view, sight, target, checkpoint)):
        return correction(_with_no_more_jokers(position, table), table, checkpoint)
    return found


def _with_no_more_jokers(position: Position, table: Table) -> Position:
    laid = position.laid(table)
    return replace(position, rack=laid + numbered(without(position.rack, laid)))


def _regrets_a_joker(appraisal: Appraisal) -> bool:
    return appraisal.is_mistake and appraisal.wastes_a_joker


def _for_a_muddle(view: PlayerView, sight: Sight, table: Table, checkpoint: Checkpoint) -> Counsel:
    """Whatever finishes what was begun, with no more jokers if it can."""
    position = view.position
    thrifty = _with_no_more_jokers(position, table)
    after = way_on(thrifty, table, checkpoint)
    if after is None and len(thrifty.rack) < len(position.rack):
        after = way_on(position, table, checkpoint)
    if after is None:
        if would_play(view, sight, checkpoint):
            return Counsel(Due.RESTART, Hint(leads_nowhere()))
        return Counsel(Due.RESTART, Hint(_("Así no sale. Deja la mesa como estaba.")))
    if JOKER in position.laid(after):
        finished = weigh(view, sight, after, checkpoint).advised
        if better := _without_the_joker(view, sight, finished, checkpoint):
            return better
    return Counsel(Due.PLAY_ON, target=after)


def _without_the_joker(
    view: PlayerView, sight: Sight, option: Prospect, checkpoint: Checkpoint
) -> Counsel | None:
    """Only where the review would mark it: to start again is a lot to ask."""
    appraisal = appraise(view, sight, option.choice.table, checkpoint)
    if not _regrets_a_joker(appraisal):
        return None
    text = advice_to_keep(appraisal.advised, option, view, _("empieza de nuevo"))
    return Counsel(Due.RESTART, Hint(text))


def _drawing(view: PlayerView) -> str:
    return _("toma una") if view.pool_size else _("pasa")

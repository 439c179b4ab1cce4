"""After a game: the few turns that mattered most. It states facts; holding back is no mistake."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from tutor.coach.techniques import technique_name
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.game import NoPlay, Turn
from tutor.rules.tiles import Tiles, shared
from tutor.rules.turn import Position
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, Progress, untold
from tutor.text.names import tile_count

_MOST_CHANCES = 3
_MOST_CREDITS = 2
_A_BIG_PLAY = 6


class Finding(IntEnum):
    """The chances, those that matter most first; then what deserves credit."""

    COULD_GO_OUT = 0
    COULD_OPEN = 1
    COULD_LAY_MORE = 2
    GOOD_PLAY = 3


class Moment(NamedTuple):
    kind: Finding
    number: int  # among the player's own turns, from 1
    position: Position
    laid: Tiles
    possible: Tiles
    technique: Technique | None = None  # the hardest one of a good play


def review(
    turns: Sequence[tuple[Position, Turn]], checkpoint: Checkpoint, report: Progress = untold
) -> list[Moment]:
    moments = []
    for done, turn in enumerate(turns):
        report(done, len(turns))
        moments.append(_moment(done + 1, *turn, checkpoint))
    chances: list[Moment] = []
    for moment in sorted(filter(None, moments), key=_importance):
        is_new = not any(_is_same_chance(moment, other) for other in chances)
        if moment.kind is not Finding.GOOD_PLAY and is_new:
            chances.append(moment)
    credits = [moment for moment in moments if moment and moment.kind is Finding.GOOD_PLAY]
    credits.sort(key=lambda m: (m.technique.rank if m.technique else 0, len(m.laid)), reverse=True)
    return sorted(chances[:_MOST_CHANCES] + credits[:_MOST_CREDITS], key=lambda m: m.number)


def _moment(number: int, position: Position, turn: Turn, checkpoint: Checkpoint) -> Moment | None:
    best = best_play(position, tidy=False, checkpoint=checkpoint)
    laid = () if isinstance(turn, NoPlay) else position.laid(turn)
    if best is None:
        return None
    if len(best.laid) == len(laid) and not isinstance(turn, NoPlay):
        technique = hardest_technique(moves_of(position, turn))
        is_notable = technique.rank > Technique.ADD.rank or len(laid) >= _A_BIG_PLAY
        if not is_notable and position.opened and len(laid) < len(position.rack):
            return None
        return Moment(Finding.GOOD_PLAY, number, position, laid, laid, technique)
    if len(best.laid) == len(position.rack):
        kind = Finding.COULD_GO_OUT
    else:
        kind = Finding.COULD_LAY_MORE if position.opened or laid else Finding.COULD_OPEN
    return Moment(kind, number, position, laid, best.laid)


def _importance(moment: Moment) -> tuple[int, int, int]:
    unlaid = len(moment.possible) - len(moment.laid)
    return moment.kind, -unlaid * (moment.kind is Finding.COULD_LAY_MORE), moment.number


def _is_same_chance(one: Moment, other: Moment) -> bool:
    """A play that waits in the rack turn after turn is told once."""
    if one.kind is other.kind and one.kind is not Finding.COULD_LAY_MORE:
        return True
    return 2 * len(shared(one.possible, other.possible)) > len(one.possible)


def describe(moment: Moment) -> str:
    if moment.kind is Finding.GOOD_PLAY:
        return _credit(moment)
    did = _("Bajaste {laid}.") if moment.laid else _("No bajaste fichas.")
    could = {
        Finding.COULD_GO_OUT: _("**Podías irte,** bajando {possible}."),
        Finding.COULD_OPEN: _("**Ya podías bajarte.**"),
        Finding.COULD_LAY_MORE: _("**Podías bajar {possible}.**"),
    }[moment.kind]
    counts = {"laid": tile_count(len(moment.laid)), "possible": tile_count(len(moment.possible))}
    return f"{could} {did}".format(**counts)


def _credit(moment: Moment) -> str:
    if len(moment.laid) == len(moment.position.rack):
        text = _("**✓ Te fuiste** bajando {laid}.")
    elif moment.position.opened:
        text = _("**✓ Buena jugada.** Bajaste {laid}: todo lo que se podía.")
    else:
        text = _("**✓ Buena bajada.** Bajaste {laid}: todo lo que se podía.")
    text = text.format(laid=tile_count(len(moment.laid)))
    if moment.technique and moment.technique.rank > Technique.ADD.rank:
        text += " " + _("Técnica: {name}.").format(name=technique_name(moment.technique).lower())
    return text

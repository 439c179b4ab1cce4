"""The proven facts of a game's turns, and the few that mattered. Holding back is no mistake."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from tutor.coach.techniques import technique_name
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.game import Game, NoPlay
from tutor.rules.tiles import Tiles, shared
from tutor.rules.turn import Position
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import tile_count

_MOST_CHANCES = 4
_MOST_GIFTS = 2
_A_BIG_GIFT = 4  # tiles


class Finding(IntEnum):
    """The chances first, those that matter most first."""

    COULD_GO_OUT = 0
    COULD_OPEN = 1
    COULD_LAY_MORE = 2
    GIFT = 3
    OWN_PLAY = 4


class Moment(NamedTuple):
    kind: Finding
    turn: int  # its index in the game
    position: Position
    laid: Tiles
    possible: Tiles  # the most that could be laid; of a gift, by the rival
    technique: Technique | None = None  # the hardest one of an own play
    rival: int = 0  # the seat that a gift was for
    without_it: int = 0  # how many tiles that rival could lay before
    lets_out: bool = False

    @property
    def is_a_chance(self) -> bool:
        return self.kind < Finding.GIFT


def facts_of(
    before: Game, after: Game, is_hinted: bool, checkpoint: Checkpoint = carry_on
) -> list[Moment]:
    """Of the turn that leads from one to the other."""
    position, turn, index = (
        before.view(before.seat_to_play).position,
        after.turns[-1],
        len(before.turns),
    )
    laid = () if isinstance(turn, NoPlay) else position.laid(turn)
    possible, found = _most(position, checkpoint), []
    if len(possible) > len(laid):
        kind = Finding.COULD_LAY_MORE if position.opened or laid else Finding.COULD_OPEN
        kind = Finding.COULD_GO_OUT if len(possible) == len(position.rack) else kind
        found.append(Moment(kind, index, position, laid, possible))
    if laid and not is_hinted:
        technique = hardest_technique(moves_of(position, after.table))
        found.append(Moment(Finding.OWN_PLAY, index, position, laid, possible, technique))
    for rival in range(before.players) if laid and not after.outcome else ():
        if rival != before.seat_to_play:
            now = _most(after.view(rival).position, checkpoint)
            earlier = len(_most(before.view(rival).position, checkpoint))
            lets_out = earlier < len(now) == len(after.racks[rival])
            if lets_out or len(now) >= earlier + _A_BIG_GIFT:
                found.append(
                    Moment(Finding.GIFT, index, position, laid, now, None, rival, earlier, lets_out)
                )
    return found


def key_moments(facts: Sequence[Moment]) -> list[Moment]:
    """One for a turn at most, in the game's order."""
    plays = [fact for fact in facts if fact.kind is Finding.OWN_PLAY]
    plays.sort(key=lambda m: (m.technique.rank if m.technique else 0, len(m.laid)), reverse=True)
    chances: list[Moment] = []
    for fact in sorted((fact for fact in facts if fact.is_a_chance), key=_importance):
        if not any(_is_same_chance(fact, other) for other in chances):
            chances.append(fact)
    gifts = [fact for fact in facts if fact.kind is Finding.GIFT]
    gifts.sort(key=lambda m: (not m.lets_out, m.without_it - len(m.possible)))
    chosen = [*plays[:1], *chances[:_MOST_CHANCES], *gifts[:_MOST_GIFTS]]
    return sorted({m.turn: m for m in reversed(chosen)}.values(), key=lambda moment: moment.turn)


def describe(moment: Moment, names: Sequence[str]) -> str:
    counts = {"laid": tile_count(len(moment.laid)), "possible": tile_count(len(moment.possible))}
    if moment.kind is Finding.OWN_PLAY:
        return _credit(moment).format(**counts)
    if moment.kind is Finding.GIFT:
        if moment.lets_out:
            text = _("**Un regalo.** Con lo que bajaste, {name} ya podía irse; antes, no.")
        else:
            text = _(
                "**Un regalo.** Con lo que bajaste, {name} podía bajar {possible}; antes, {before}."
            )
        return text.format(name=names[moment.rival], before=moment.without_it, **counts)
    did = _("Bajaste {laid}.") if moment.laid else _("No bajaste fichas.")
    could = {
        Finding.COULD_GO_OUT: _("**Podías irte,** bajando {possible}."),
        Finding.COULD_OPEN: _("**Ya podías bajarte.**"),
        Finding.COULD_LAY_MORE: _("**Podías bajar {possible}.**"),
    }[moment.kind]
    return f"{could} {did}".format(**counts)


def _most(position: Position, checkpoint: Checkpoint) -> Tiles:
    play = best_play(position, tidy=False, checkpoint=checkpoint)
    return play.laid if play else ()


def _importance(moment: Moment) -> tuple[int, int, int]:
    unlaid = len(moment.possible) - len(moment.laid)
    return moment.kind, -unlaid * (moment.kind is Finding.COULD_LAY_MORE), moment.turn


def _is_same_chance(one: Moment, other: Moment) -> bool:
    """A play that waits in the rack turn after turn is told once."""
    if one.kind is other.kind and one.kind is not Finding.COULD_LAY_MORE:
        return True
    return 2 * len(shared(one.possible, other.possible)) > len(one.possible)


def _credit(moment: Moment) -> str:
    if len(moment.laid) == len(moment.possible):
        text = _("**Tu mejor jugada.** Bajaste {laid}, sin pistas: todo lo que se podía.")
    else:
        text = _("**Tu mejor jugada.** Bajaste {laid}, sin pistas.")
    if moment.technique and moment.technique.rank > Technique.ADD.rank:
        text += " " + _("Técnica: {name}.").format(name=technique_name(moment.technique).lower())
    return text

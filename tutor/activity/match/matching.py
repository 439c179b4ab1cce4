"""The even rival's strength, which follows the learner's results."""

from collections.abc import Sequence

from tutor.activity.match.seats import learner, seat_names
from tutor.bots.even import STRENGTHS, next_strength
from tutor.bots.roster import EVEN, family_of
from tutor.i18n import _
from tutor.rules.game import Game
from tutor.storage.matches import Seat
from tutor.storage.store import Store

_FIRST_STRENGTH = 1


def strength_for(store: Store) -> int:
    return store.strength.get() or _FIRST_STRENGTH


def matched(seats: Sequence[Seat], store: Store) -> tuple[Seat, ...]:
    """With the even rival at today's strength."""
    even = Seat(f"{EVEN}-{strength_for(store)}")
    return tuple(even if _is_even(seat) else seat for seat in seats)


def move_strength(seats: Sequence[Seat], game: Game, store: Store) -> str:
    """After a game. Returns what to say of it, if the even rival played a lone learner."""
    own, rival = learner(seats), next((i for i, s in enumerate(seats) if _is_even(s)), None)
    if own is None or rival is None:
        return ""
    before = strength_for(store)
    after = next_strength(before, game, own, rival)
    store.strength.put(after)
    if after == before:
        text = _("{name} seguirá jugando igual: con fuerza {strength} de {most}.")
    elif after > before:
        text = _("La próxima vez, {name} jugará mejor: con **fuerza {strength}** de {most}.")
    else:
        text = _("La próxima vez, {name} jugará más suave: con **fuerza {strength}** de {most}.")
    return text.format(name=seat_names(seats)[rival], strength=after, most=len(STRENGTHS))


def _is_even(seat: Seat) -> bool:
    return seat.bot is not None and family_of(seat.bot) == EVEN

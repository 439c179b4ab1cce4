"""Who sits where in a match."""

from collections.abc import Sequence

from tutor.bots.roster import ALL_BOTS, LOOK_ALIKES, family_of
from tutor.i18n import _
from tutor.storage.matches import Seat
from tutor.text.prose import literal
from tutor.text.refusals import checked_name


def people(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def learner(seats: Sequence[Seat]) -> int | None:
    """The seat that is spoken to as "tú": that of the only person. None where several play."""
    first, *others = people(seats)
    return None if others else first


def person_name(given: str, seat: int) -> str:
    return given or _("Persona {number}").format(number=seat + 1)


def borrowing(names: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    """The score pad and the tablet's games lend each other the names that one of them lacks."""
    spare = (name for name in others if name and name not in names)
    return tuple(name or next(spare, "") for name in names)


def with_seats(names: tuple[str, ...], count: int) -> tuple[str, ...]:
    return (names + ("",) * count)[:count]


def renamed(names: tuple[str, ...], seat: int, typed: str) -> tuple[str, ...]:
    name = checked_name(typed)
    return tuple(name if index == seat else old for index, old in enumerate(names))


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """As prose."""
    names = [
        (ALL_BOTS[seat.bot].name, *LOOK_ALIKES[family_of(seat.bot)])[seats[:index].count(seat)]
        if seat.bot
        else literal(seat.name)
        for index, seat in enumerate(seats)
    ]
    return [_("Tú") if index == learner(seats) else name for index, name in enumerate(names)]


def seat_faces(seats: Sequence[Seat]) -> list[str | None]:
    """Each bot's portrait; None for a person."""
    alike = [seats[:index].count(seat) for index, seat in enumerate(seats)]
    families = [seat.bot and family_of(seat.bot) for seat in seats]
    return [
        f"{family}-{before + 1}" if family and before else family
        for family, before in zip(families, alike, strict=True)
    ]

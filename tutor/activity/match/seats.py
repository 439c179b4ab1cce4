"""Who sits where in a match."""

from collections.abc import Sequence

from tutor.bots.roster import ALL_BOTS, LOOK_ALIKES, family_of
from tutor.i18n import _
from tutor.storage.matches import Seat
from tutor.storage.people import Person
from tutor.text.prose import literal


def people(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def learner(seats: Sequence[Seat]) -> int | None:
    """The seat that is spoken to as "tú": that of the only person. None where several play."""
    first, *others = people(seats)
    return None if others else first


def person_name(given: str, seat: int) -> str:
    return given or _("Persona {number}").format(number=seat + 1)


def names_at_a_table(company: Sequence[Person | Seat]) -> list[str]:
    """As prose. A profile's full name goes without surnames, if that tells who it is."""
    names = [person_name(each.name, seat) for seat, each in enumerate(company)]
    firsts = [name.split()[0] for name in names]
    return [
        literal(first if each.key and name.count(" ") > 1 and firsts.count(first) == 1 else name)
        for each, name, first in zip(company, names, firsts, strict=True)
    ]


def own_seat(seats: Sequence[Seat], key: str) -> int | None:
    """Of the profile with that key, in a game of its own history."""
    return next(
        (index for index, seat in enumerate(seats) if key and seat.key == key), learner(seats)
    )


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """As prose."""
    people_names = names_at_a_table(seats)
    names = [
        (ALL_BOTS[seat.bot].name, *LOOK_ALIKES[family_of(seat.bot)])[seats[:index].count(seat)]
        if seat.bot
        else people_names[index]
        for index, seat in enumerate(seats)
    ]
    return [_("Tú") if index == learner(seats) else name for index, name in enumerate(names)]


def seat_faces(seats: Sequence[Seat]) -> list[str | None]:
    """Each bot's portrait, and each person's face. None where a person has none."""
    alike = [seats[:index].count(seat) for index, seat in enumerate(seats)]
    families = [family_of(seat.bot) if seat.bot else seat.face or None for seat in seats]
    return [
        f"{family}-{before + 1}" if family and before else family
        for family, before in zip(families, alike, strict=True)
    ]

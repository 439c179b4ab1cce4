"""Who plays the next match at this device, and how strong the even rival is."""

from functools import partial
from typing import Any, NamedTuple

from tutor.bots.even import STRENGTHS
from tutor.bots.roster import BOTS, EVEN
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.storage.matches import Terms, terms_in
from tutor.storage.people import Person, people_in, people_record
from tutor.storage.records import RecordType
from tutor.storage.values import each, text, whole


class SavedLineup(NamedTuple):
    people: tuple[Person, ...] = (Person(),)
    bots: tuple[str, ...] = (EVEN,)
    games: int = 1  # 0 is one for each player
    terms: Terms = Terms()


def _lineup_record(lineup: SavedLineup) -> dict[str, Any]:
    return {
        "personas": [person.name for person in lineup.people],
        **people_record(lineup.people),
        "bots": lineup.bots,
        "partidas": lineup.games,
        "ayudas": lineup.terms.has_aids,
        "reloj": lineup.terms.clock,
    }


def _lineup_in(record: Any) -> SavedLineup:
    people, bots = people_in(record["personas"], record), each(text, record["bots"])
    if not people or len(people) + len(bots) > PLAYER_COUNTS[-1] or not {*bots} <= {EVEN, *BOTS}:
        raise ValueError("these players cannot sit at one table")
    return SavedLineup(people, bots, whole(record.get("partidas", 1)), terms_in(record))


STRENGTH: RecordType[int] = RecordType(
    "strength", int, partial(whole, least=1, most=len(STRENGTHS))
)
LINEUP = RecordType("lineup", _lineup_record, _lineup_in)

"""Who plays the next match, and the score of one played with real tiles."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from tutor.bots.even import STRENGTHS
from tutor.bots.roster import BOTS, EVEN
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.storage.matches import Terms, terms_in
from tutor.storage.records import RecordType
from tutor.storage.values import day, each, name_or_blank, text, whole

_MOST_POINTS = 10**6
PAD_SEATS = range(2, 7)


class SavedLineup(NamedTuple):
    people: tuple[str, ...] = ("",)  # a name is blank until it is given
    bots: tuple[str, ...] = (EVEN,)
    games: int = 1  # 0 is one for each player
    terms: Terms = Terms()


class ScoreSheet(NamedTuple):
    people: tuple[str, ...] = ("", "")
    first_starter: int = 0
    games: tuple[tuple[int, ...], ...] = ()  # each person's score in each


class Evening(NamedTuple):
    """A match that has ended."""

    day: date
    sheet: ScoreSheet
    champions: tuple[int, ...]


def _lineup_record(lineup: SavedLineup) -> dict[str, Any]:
    return {
        "personas": lineup.people,
        "bots": lineup.bots,
        "partidas": lineup.games,
        "ayudas": lineup.terms.has_aids,
        "reloj": lineup.terms.clock,
    }


def _lineup_in(record: Any) -> SavedLineup:
    people, bots = each(name_or_blank, record["personas"]), each(text, record["bots"])
    if not people or len(people) + len(bots) > PLAYER_COUNTS[-1] or not {*bots} <= {EVEN, *BOTS}:
        raise ValueError("these players cannot sit at one table")
    return SavedLineup(people, bots, whole(record.get("partidas", 1)), terms_in(record))


def _sheet_record(sheet: ScoreSheet) -> dict[str, Any]:
    return {"nombres": sheet.people, "empieza": sheet.first_starter, "partidas": sheet.games}


def _sheet_in(record: Any) -> ScoreSheet:
    people = each(name_or_blank, record["nombres"])
    score = partial(whole, least=-_MOST_POINTS, most=_MOST_POINTS)
    games = each(partial(each, score), record["partidas"])
    if len(people) not in PAD_SEATS or any(len(game) != len(people) for game in games):
        raise ValueError("the scores are not of these players")
    return ScoreSheet(people, whole(record["empieza"], most=len(people) - 1), games)


def _evening_record(evening: Evening) -> dict[str, Any]:
    return {**_sheet_record(evening.sheet), "dia": str(evening.day), "ganadores": evening.champions}


def _evening_in(record: Any) -> Evening:
    sheet = _sheet_in(record)
    seat = partial(whole, most=len(sheet.people) - 1)
    return Evening(day(record["dia"]), sheet, each(seat, record["ganadores"]))


EVENING = RecordType("evening", _evening_record, _evening_in, check_name=int)
STRENGTH: RecordType[int] = RecordType(
    "strength", int, partial(whole, least=1, most=len(STRENGTHS))
)
LINEUP = RecordType("lineup", _lineup_record, _lineup_in)
SCORE_SHEET = RecordType("score_pad", _sheet_record, _sheet_in)

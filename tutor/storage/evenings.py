"""The score of a match with real tiles: who sat where, and what was typed. The rest is derived."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from tutor.rules.house import format_rules, parse_rules
from tutor.rules.leftovers import Leftover, NotedGame, outcome_of
from tutor.rules.notation import format_tiles, parse_tiles
from tutor.rules.rulesets import REGLAMENTO, RuleSet
from tutor.rules.scoring import Outcome, champions
from tutor.storage.people import Person, people_in, people_record
from tutor.storage.records import RecordType
from tutor.storage.values import day, each, optional, text, whole

PAD_SEATS = range(2, 7)
_MOST_POINTS = 10**6


class Limit(NamedTuple):
    """Where an evening ends. 0 is none."""

    games: int = 0
    points: int = 0


class ScoreSheet(NamedTuple):
    people: tuple[Person, ...] = ()  # in the order of play
    first_starter: int = 0
    games: tuple[NotedGame, ...] = ()
    rules: RuleSet | None = None  # None until a game is noted, and where they were not stored
    limit: Limit = Limit()
    day: date | None = None  # of its first game
    number: int = 0  # from the clock at that moment; until then, that of the evening before

    @property
    def scoring(self) -> RuleSet:
        return self.rules or REGLAMENTO

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome_of(game, self.scoring) for game in self.games]

    @property
    def totals(self) -> list[int]:
        outcomes = self.outcomes
        return [sum(game.scores[seat] for game in outcomes) for seat in range(len(self.people))]

    @property
    def wins(self) -> list[int]:
        outcomes = self.outcomes
        return [sum(seat in game.winners for game in outcomes) for seat in range(len(self.people))]

    @property
    def leaders(self) -> tuple[int, ...]:
        return champions(self.outcomes, self.scoring)

    @property
    def next_starter(self) -> int:
        """The turn to start goes round to the left (R4), past whoever missed that game."""
        seat, count = self.first_starter, len(self.people)
        for game in self.games:
            while game[seat % count] is None:
                seat += 1
            seat += 1
        return seat % count

    @property
    def has_reached_its_limit(self) -> bool:
        """Of points won where the winner collects, and else of points lost."""
        games, points = self.limit
        way = 1 if self.scoring.winner_collects else -1
        is_reached = any(0 < points <= way * total for total in self.totals)
        return is_reached or 0 < games <= len(self.games)


class SavedPad(NamedTuple):
    sheet: ScoreSheet = ScoreSheet()
    before: ScoreSheet | None = None  # its last change


class Evening(NamedTuple):
    """A match that has ended."""

    day: date
    sheet: ScoreSheet
    champions: tuple[int, ...]

    @classmethod
    def of(cls, sheet: ScoreSheet, today: date) -> "Evening":
        return cls(sheet.day or today, sheet, sheet.leaders)


def _sheet_record(sheet: ScoreSheet) -> dict[str, Any]:
    people = sheet.people + (Person(),) * (PAD_SEATS[0] - len(sheet.people))
    return {
        "nombres": [person.name for person in people],
        **people_record(people),
        "empieza": sheet.first_starter,
        # Format 2 has these scores. They are read only where "anotado" is missing.
        "partidas": [outcome.scores for outcome in sheet.outcomes],
        "anotado": [[*map(_cell_record, game)] for game in sheet.games],
        "reglas": sheet.rules and format_rules(sheet.rules),
        "limite": sheet.limit,
        "desde": sheet.day and str(sheet.day),
        "numero": sheet.number,
    }


def _cell_record(cell: Leftover | int | None) -> Any:
    if not isinstance(cell, Leftover):
        return cell
    return {"puntos": cell.typed, "cuantas": cell.counted, "fichas": format_tiles(cell.tiles)}


def _sheet_in(record: Any) -> ScoreSheet:
    people = people_in(record["nombres"], record)
    games = each(_game_in, record.get("anotado", record["partidas"]))
    if len(people) not in PAD_SEATS or any(len(game) != len(people) for game in games):
        raise ValueError("the scores are not of these players")
    starter = whole(record["empieza"], most=len(people) - 1)
    if not games and not all(person.name or person.face for person in people):
        people, starter = tuple(person for person in people if person.name or person.face), 0
    return ScoreSheet(
        people,
        starter,
        games,
        optional(parse_rules, optional(text, record.get("reglas"))),
        Limit(*each(whole, record.get("limite", []))),
        optional(day, record.get("desde")),
        whole(record.get("numero", 0)),
    )


def _game_in(record: Any) -> NotedGame:
    game = each(_cell_in, record)
    if len({type(cell) for cell in game if cell is not None}) != 1:
        raise ValueError("a game has racks or scores")
    return game


def _cell_in(record: Any) -> Leftover | int | None:
    if not isinstance(record, dict):
        return optional(partial(whole, least=-_MOST_POINTS, most=_MOST_POINTS), record)
    tiles = parse_tiles(record["fichas"])
    return Leftover(
        whole(record["puntos"], most=_MOST_POINTS), optional(whole, record["cuantas"]), tiles
    )


def _pad_record(pad: SavedPad) -> dict[str, Any]:
    return {**_sheet_record(pad.sheet), "antes": pad.before and _sheet_record(pad.before)}


def _pad_in(record: Any) -> SavedPad:
    return SavedPad(_sheet_in(record), optional(_sheet_in, record.get("antes")))


def _evening_record(evening: Evening) -> dict[str, Any]:
    return {**_sheet_record(evening.sheet), "dia": str(evening.day), "ganadores": evening.champions}


def _evening_in(record: Any) -> Evening:
    sheet = _sheet_in(record)
    seat = partial(whole, most=len(sheet.people) - 1)
    return Evening(day(record["dia"]), sheet, each(seat, record["ganadores"]))


SCORE_PAD = RecordType("score_pad", _pad_record, _pad_in)
EVENING = RecordType("evening", _evening_record, _evening_in, check_name=int)

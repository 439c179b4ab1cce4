"""One profile's matches. Every one is kept, and any unfinished one can be continued."""

import json
from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from tutor.bots.roster import ALL_BOTS
from tutor.judge.sight import BEGINNER, PlaysSeen, Sight
from tutor.moves.move import Technique
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.rules.game import Game
from tutor.rules.match import Match
from tutor.rules.record import game_record, replay
from tutor.storage.drafts import SavedDraft, draft_in, draft_record
from tutor.storage.people import face_in, key_in
from tutor.storage.records import Keeper, Records, RecordType, next_number
from tutor.storage.values import by_name, day, each, flag, optional, text, whole


class Seat(NamedTuple):
    bot: str | None = None  # None for a person
    name: str = ""  # of a person, where several play
    face: str = ""
    key: str = ""  # of their profile; blank for a guest


class Terms(NamedTuple):
    """What was chosen for a match, beside its players and its rules."""

    has_aids: bool = True
    clock: int = 0  # seconds for a person's turn; 0 is no clock
    is_copy: bool = False  # played on from a review, so it counts for no record


class SavedMatch(NamedTuple):
    seats: tuple[Seat, ...]
    match: Match
    is_guided: bool = False
    drafts: tuple[SavedDraft | None, ...] = ()  # by seat
    number: int = 0  # 0 until it is first saved
    revision: int = 0
    terms: Terms = Terms()


class _Heading(NamedTuple):
    """All of a match but its games, each of which is a record of its own."""

    seats: tuple[Seat, ...]
    is_guided: bool
    drafts: tuple[SavedDraft | None, ...]
    games: int
    revision: int
    terms: Terms
    agreed_length: int | None


class Unfinished(NamedTuple):
    order: int  # the highest was played last
    day: date | None  # None if it was left before days were kept


class Study(NamedTuple):
    """What the first review of a finished game found."""

    sight: Sight  # that the learner had then, by which it is judged ever after
    tallies: Mapping[Technique, PlaysSeen]


class GameNote(NamedTuple):
    """What a list needs of a game, so that it need not be judged again; and what no turn tells."""

    winners: tuple[int, ...] = ()  # none until it is over
    day: date | None = None
    hinted: tuple[int, ...] = ()  # the indexes of the turns that had a hint
    clock: tuple[int, int] | None = None  # the index of a turn, and the seconds that it had left
    study: Study | None = None


class ListedGame(NamedTuple):
    match: int
    number: int  # in its match, from 0
    seats: tuple[Seat, ...]
    terms: Terms
    is_guided: bool
    note: GameNote | None  # None if it was stored before notes were

    @property
    def winners(self) -> tuple[int, ...]:
        return self.note.winners if self.note else ()

    @property
    def counts_for_the_record(self) -> bool:
        return bool(self.winners) and not (self.terms.is_copy or self.is_guided)


def _note_record(note: GameNote) -> dict[str, Any]:
    return {
        "ganadores": note.winners,
        "dia": note.day and note.day.isoformat(),
        "pistas": note.hinted,
        **({"reloj": note.clock} if note.clock else {}),
        **({"repaso": _study_record(note.study)} if note.study else {}),
    }


def _study_record(study: Study) -> dict[str, Any]:
    return {
        "vista": [each.value for each in Technique if each in study.sight],
        "jugadas": {technique.value: tally for technique, tally in study.tallies.items()},
    }


def _study_in(record: Any) -> Study:
    tallies = by_name(_tally_in, record["jugadas"])
    return Study(
        BEGINNER.union(each(Technique, record["vista"])),
        {Technique(name): tally for name, tally in tallies.items()},
    )


def _tally_in(record: Any) -> PlaysSeen:
    seen, in_reach = record
    return PlaysSeen(whole(seen), whole(in_reach, least=max(1, seen)))


def _note_in(record: Any) -> GameNote:
    winners, hinted = each(whole, record["ganadores"]), each(whole, record["pistas"])
    clock = optional(_clock_in, record.get("reloj"))
    study = optional(_study_in, record.get("repaso"))
    return GameNote(winners, optional(day, record["dia"]), hinted, clock, study)


def _clock_in(record: Any) -> tuple[int, int]:
    turn, seconds = record
    return whole(turn), whole(seconds, least=1)


def _seat_record(seat: Seat) -> dict[str, Any]:
    person = {"cara": seat.face, "clave": seat.key} if seat.face else {}
    return {"bot": seat.bot, "nombre": seat.name, **person}


def _seat_in(record: Any) -> Seat:
    face, key = face_in(record.get("cara")), key_in(record.get("clave", ""))
    return Seat(record["bot"], text(record["nombre"]), face, key)


def _heading_record(heading: _Heading) -> dict[str, Any]:
    return {
        "lugares": [*map(_seat_record, heading.seats)],
        "guiada": heading.is_guided,
        "borradores": [*map(draft_record, heading.drafts)],
        "partidas": heading.games,
        "revision": heading.revision,
        "ayudas": heading.terms.has_aids,
        "reloj": heading.terms.clock,
        "copia": heading.terms.is_copy,
        "pactadas": heading.agreed_length,
    }


def _heading_in(record: Any) -> _Heading:
    seats = each(_seat_in, record["lugares"])
    bots = {seat.bot for seat in seats}
    if len(seats) not in PLAYER_COUNTS or None not in bots or not bots <= {None, *ALL_BOTS}:
        raise ValueError("these seats cannot play a match")
    drafts, games = each(draft_in, record["borradores"]), whole(record["partidas"], least=1)
    agreed = optional(partial(whole, least=1), record.get("pactadas"))
    revision = whole(record["revision"])
    return _Heading(
        seats, flag(record["guiada"]), drafts, games, revision, terms_in(record), agreed
    )


def terms_in(record: Any) -> Terms:
    has_aids, is_copy = flag(record.get("ayudas", True)), flag(record.get("copia", False))
    return Terms(has_aids, whole(record.get("reloj", 0)), is_copy)


def _unfinished_record(unfinished: Unfinished) -> dict[str, Any]:
    return {"orden": unfinished.order, "dia": unfinished.day and unfinished.day.isoformat()}


def _unfinished_in(record: Any) -> Unfinished:
    return Unfinished(whole(record["orden"]), optional(day, record["dia"]))


MATCH = RecordType("match", _heading_record, _heading_in, check_name=int)
GAME = RecordType("game", game_record, replay)
GAME_NOTE = RecordType("game_note", _note_record, _note_in)
UNFINISHED = RecordType("unfinished", _unfinished_record, _unfinished_in, check_name=int)


def game_name(match: int | str, index: int) -> str:
    return f"{match}/{index}"


class Matches:
    def __init__(self, database: Keeper, profile: int) -> None:
        self._database, self._profile = database, profile
        self._headings = Records(database, profile, MATCH)
        self._games = Records(database, profile, GAME)
        self._notes = Records(database, profile, GAME_NOTE)
        self._unfinished = Records(database, profile, UNFINISHED)
        self._last_saved: tuple[int, int, tuple[Game, ...]] | None = None

    def unfinished(self) -> dict[int, date | None]:
        """The number of each, and the day it was last played; the latest first."""
        marks = sorted(self._unfinished.all().items(), key=lambda mark: -mark[1].order)
        return {int(name): mark.day for name, mark in marks}

    def latest(self) -> SavedMatch | None:
        """The unfinished one that was played last."""
        return next(filter(None, map(self.load, self.unfinished())), None)

    def load(self, number: int) -> SavedMatch | None:
        """None if part of it is missing, as after salvaging a damaged file."""
        heading, games = self._headings.get(str(number)), []
        if heading is None:
            return None
        for index in range(heading.games):
            game = self._games.get(game_name(number, index))
            if game is None or game.players != len(heading.seats):
                return None
            games.append(game)
        seats, is_guided, drafts, _count, revision, terms, agreed_length = heading
        match = Match(tuple(games), agreed_length)
        return SavedMatch(seats, match, is_guided, drafts, number, revision, terms)

    def save(self, saved: SavedMatch, today: date) -> SavedMatch:
        """If another window has saved the same match since, this one goes on as a copy."""
        with self._database.changing():
            stored = self._headings.get(str(saved.number))
            if stored is None or stored.revision != saved.revision:
                saved, stored = saved._replace(number=self._free_number()), None
            saved = saved._replace(revision=saved.revision + 1)
            self._write(saved, stored, today)
        return saved

    def mirror(self, saved: SavedMatch, today: date) -> None:
        """As another who plays in it has just saved it, unless this copy has gone its own way."""
        with self._database.changing():
            stored = self._headings.get(str(saved.number))
            if stored is None or stored.revision + 1 == saved.revision:
                self._write(saved, stored, today)

    def mark_played(self, saved: SavedMatch, today: date) -> None:
        if saved.match.winners:
            self.give_up(saved.number)
        else:
            self._unfinished.put(Unfinished(next_number(), today), str(saved.number))

    def give_up(self, number: int) -> None:
        """It is no longer offered, but its games stay on record."""
        self._unfinished.delete(str(number))

    def holds(self, number: int) -> bool:
        return self._headings.get(str(number)) is not None

    @property
    def last_day(self) -> date | None:
        """Of the latest game that was begun, or that was played and left."""
        notes = map(self._notes.get, self._latest_notes(1))
        days = [*(note.day for note in notes if note), *self.unfinished().values()]
        return max(filter(None, days), default=None)

    @property
    def has_any(self) -> bool:
        return bool(self._headings.names())

    def games(self) -> list[ListedGame]:
        """The newest first."""
        notes = self._notes.all()
        listed = [
            ListedGame(
                int(name),
                index,
                heading.seats,
                heading.terms,
                heading.is_guided and index == 0,  # a match may go on past its guided game
                notes.get(game_name(name, index)),
            )
            for name, heading in self._headings.all().items()
            for index in range(heading.games)
        ]
        return sorted(listed, key=lambda game: game[:2], reverse=True)

    def game(self, match: int, index: int) -> Game | None:
        return self._games.get(game_name(match, index))

    def note(self, match: int, index: int) -> GameNote:
        return self._notes.get(game_name(match, index)) or GameNote()

    def note_outcome(self, match: int, index: int, game: Game | None, today: date | None) -> None:
        stored, outcome = self._notes.get(game_name(match, index)), game and game.outcome
        note = stored or GameNote(day=today)
        note = note._replace(winners=outcome.winners if outcome else ())
        if note != stored:
            self._notes.put(note, game_name(match, index))

    def note_hint(self, match: int, index: int, turn: int) -> None:
        def marked(old: GameNote) -> GameNote:
            return old._replace(hinted=tuple(sorted({*old.hinted, turn})))

        self._notes.change(marked, GameNote(), game_name(match, index))

    def note_clock(self, match: int, index: int, turn: int, seconds: int) -> None:
        def marked(old: GameNote) -> GameNote:
            return old._replace(clock=(turn, seconds))

        self._notes.change(marked, GameNote(), game_name(match, index))

    def note_study(self, match: int, index: int, study: Study) -> None:
        self._notes.change(
            lambda old: old._replace(study=study), GameNote(), game_name(match, index)
        )

    def studies(self, count: int) -> list[Study]:
        """Of the latest games, those that have one."""
        notes = map(self._notes.get, self._latest_notes(count))
        return [note.study for note in notes if note and note.study]

    def turn_counts(self) -> list[int]:
        """Of every game, without judging each turn again."""
        bodies = self._database.read_all(self._profile, GAME.name).values()
        return [len(json.loads(body)["turnos"]) for body in bodies]

    def _write(self, saved: SavedMatch, stored: _Heading | None, today: date) -> None:
        number, games = saved.number, saved.match.games
        first_changed = stored.games - 1 if stored else 0
        if stored and self._last_saved == (number, stored.revision, games):
            first_changed = len(games)  # only a draft has changed
        heading = _Heading(
            saved.seats,
            saved.is_guided,
            saved.drafts,
            len(games),
            saved.revision,
            saved.terms,
            saved.match.agreed_length,
        )
        self._headings.put(heading, str(number))
        for index in range(first_changed, len(games)):
            self._games.put(games[index], game_name(number, index))
            self.note_outcome(number, index, games[index], today)
        self.mark_played(saved, today)
        self._last_saved = number, saved.revision, games

    def _latest_notes(self, count: int) -> list[str]:
        # Numbers have no zeros in front, so a longer name is a later one.
        return sorted(self._notes.names(), key=lambda name: (name.find("/"), name))[-count:]

    def _free_number(self) -> int:
        number = next_number()
        while self._headings.get(str(number)):
            number += 1
        return number

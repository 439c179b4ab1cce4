"""Every game that a profile has played: those to go on with, the rest, and the record."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Item, Look
from tutor.activity.context import Context
from tutor.activity.match.review import looking_back
from tutor.activity.match.run import open_match
from tutor.activity.match.seats import learner, seat_names
from tutor.activity.page import Page, Pager, deleting
from tutor.activity.worker import Jobs
from tutor.bots.roster import ALL_BOTS, family_of
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.matches import GameNote, ListedGame, Matches, SavedMatch, Seat
from tutor.text.refusals import Refused

_ON_A_PAGE = 6
_TO_NOTE_IN_A_FRAME = 4


class Tally(NamedTuple):
    name: str
    face: str
    won: int
    played: int


class History(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = context.store.matches
        self._pager = Pager(_ON_A_PAGE)
        self.games: list[ListedGame] = []  # read each time that it comes to the front

    def resume(self) -> None:
        self.jobs.cancel()
        self._list()
        note_the_old(self._matches, self.games, self.jobs, self._list)

    @property
    def controls(self) -> Controls:
        return self._offering(tools=self._pager.turning(len(self.games)))

    @property
    def records(self) -> list[Tally]:
        results: dict[str, list[bool]] = {}
        for game in self.games:
            if game.counts_for_the_record and (own := learner(game.seats)) is not None:
                for family in {family_of(seat.bot) for seat in game.seats if seat.bot}:
                    results.setdefault(family, []).append(own in game.winners)
        names = {family_of(key): bot.name for key, bot in ALL_BOTS.items()}
        return [
            Tally(name, key, sum(results[key]), len(results[key]))
            for key, name in names.items()
            if key in results
        ]

    @property
    def items(self) -> list[Item]:
        return [*map(self._item, self.games[self._pager.part(len(self.games))])]

    def _list(self) -> None:
        """The last game of each unfinished match comes first, the latest played at the top."""
        games, self._days = self._matches.games(), self._matches.unfinished()
        last = {game.match: game for game in reversed(games)}
        self._unfinished = [last[match] for match in self._days if match in last]
        self.games = self._unfinished + [game for game in games if game not in self._unfinished]
        self.on_change()

    def _item(self, game: ListedGame) -> Item:
        title = _who_plays(game.seats, game.is_guided)
        review = Action(_("Repasar"), partial(self._review, game))
        saved = self._matches.load(game.match) if game in self._unfinished else None
        if saved is None:
            return Item(title, _how_it_went(game), [review])
        detail = _how_it_stands(saved, self._days[game.match], self._context.today())
        question = _("¿Borrar esta partida? Ya no podrás continuarla.")
        give_up = deleting(
            self._context, f"{question}\n\n**{title}**\n{detail}", partial(self._give_up, game)
        )
        look = Look.PRIMARY if game == self._unfinished[0] else Look.PLAIN
        go_on = Action(_("Continuar"), partial(self._go_on, saved), look)
        return Item(title, detail, [give_up, *([review] if saved.match.game.turns else []), go_on])

    def _go_on(self, saved: SavedMatch) -> None:
        """As it is stored now: another window may have played on since it was listed."""
        open_match(self._context, self._matches.load(saved.number) or saved)

    def _give_up(self, game: ListedGame) -> None:
        self._matches.give_up(game.match)
        self._list()

    def _review(self, listed: ListedGame) -> None:
        game, seats = self._matches.game(listed.match, listed.number), listed.seats
        if game is None or not game.turns or game.players != len(seats):
            raise Refused(_("Esta partida no tiene turnos que repasar."))
        self._navigator.open(looking_back(self._context, game, listed, open_match))


def note_the_old(
    matches: Matches, games: list[ListedGame], jobs: Jobs, then: Callable[[], None]
) -> None:
    """An earlier version did not store how a game ended. Each is judged again, a few at a time."""
    old = [game for game in games if game.note is None]
    for match, number, *_rest in old[:_TO_NOTE_IN_A_FRAME]:
        matches.note_outcome(match, number, matches.game(match, number), None)
    if rest := old[_TO_NOTE_IN_A_FRAME:]:
        jobs.wait(0, partial(note_the_old, matches, rest, jobs, then))
    elif old:
        then()


def _who_plays(seats: tuple[Seat, ...], is_guided: bool) -> str:
    own = learner(seats)
    others = all_of(name for seat, name in enumerate(seat_names(seats)) if seat != own)
    if is_guided:
        return _("Guiada, contra {names}").format(names=others)
    return others if own is None else _("Contra {names}").format(names=others)


def _how_it_stands(saved: SavedMatch, last_played: date | None, today: date) -> str:
    match, own = saved.match, learner(saved.seats)
    parts = [_("**Sin terminar**"), *([_("Copia")] if saved.terms.is_copy else [])]
    if finished := sum(game.outcome is not None for game in match.games):
        text = ngettext("Llevan una partida", "Llevan {count} partidas", finished)
        parts.append(text.format(count=finished))
    if own is not None and not match.game.outcome:
        left = len(match.game.racks[own])
        text = ngettext("Te queda una ficha", "Te quedan {count} fichas", left)
        parts.append(text.format(count=left))
    if last_played:
        parts.append(_("Hoy") if last_played == today else long_date(last_played))
    return " · ".join(parts)


def _how_it_went(game: ListedGame) -> str:
    note, names = game.note or GameNote(), seat_names(game.seats)
    if not note.winners:
        result = _("Sin terminar") if game.note else ""
    elif learner(game.seats) in note.winners:
        result = _("**Ganaste**")
    else:
        winners = [names[seat] for seat in note.winners if seat < len(names)]
        result = ngettext("Ganó {names}", "Empataron {names}", len(winners)).format(
            names=all_of(winners)
        )
    parts = [
        result,
        _("Copia") if game.terms.is_copy else "",
        long_date(note.day) if note.day else "",
    ]
    return " · ".join(filter(None, parts))

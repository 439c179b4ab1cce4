"""The matches that were left half way, each in a few words that tell it from the others."""

from datetime import date

from tutor.activity.context import Context
from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import learner, seat_names
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.matches import SavedMatch, Seat


class UnfinishedMatches:
    def __init__(self, context: Context) -> None:
        self._context, self._matches = context, context.store.matches

    @property
    def count(self) -> int:
        return len(self._matches.unfinished())

    def page(self, first: int, length: int) -> list[tuple[SavedMatch, str]]:
        """The latest first, each with how it stands."""
        days, today = list(self._matches.unfinished().items()), self._context.today()
        loaded = ((self._matches.load(number), day) for number, day in days[first:][:length])
        return [(saved, _how_it_stands(saved, day, today)) for saved, day in loaded if saved]

    def resume(self, saved: SavedMatch) -> MatchRun:
        """As it is stored now: another window may have played on since it was listed."""
        return MatchRun(self._context, self._matches.load(saved.number) or saved)

    def give_up(self, saved: SavedMatch) -> None:
        self._matches.give_up(saved.number)


def who_plays(seats: tuple[Seat, ...], is_guided: bool = False) -> str:
    own = learner(seats)
    others = all_of(name for seat, name in enumerate(seat_names(seats)) if seat != own)
    if is_guided:
        return _("Guiada, contra {names}").format(names=others)
    return others if own is None else _("Contra {names}").format(names=others)


def _how_it_stands(saved: SavedMatch, last_played: date | None, today: date) -> str:
    match, own = saved.match, learner(saved.seats)
    parts = []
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

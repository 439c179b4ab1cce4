"""The score of a match played with real tiles. Each change is made to the sheet as it is stored,
so that two windows add to it and do not write over each other.
"""

from collections.abc import Callable, Sequence

from tutor.activity.context import Context
from tutor.activity.match.seats import borrowing, person_name, renamed, with_seats
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import Outcome, champions, score_of
from tutor.storage.family import Evening, ScoreSheet
from tutor.storage.records import next_number
from tutor.text.refusals import Refused


class ScorePad:
    def __init__(self, context: Context) -> None:
        self._context, self._record = context, context.store.score_sheet
        self._sheet = self._record.get() or ScoreSheet()

    @property
    def names(self) -> list[str]:
        """In the order of play."""
        return [person_name(name, seat) for seat, name in enumerate(self._people)]

    @property
    def _people(self) -> tuple[str, ...]:
        lineup = self._context.store.lineup.get()
        return borrowing(self._sheet.people, lineup.people if lineup else ())

    @property
    def games(self) -> tuple[tuple[int, ...], ...]:
        return self._sheet.games

    @property
    def totals(self) -> list[int]:
        return [sum(game[seat] for game in self.games) for seat in range(len(self.names))]

    @property
    def leaders(self) -> list[int]:
        outcomes = [
            Outcome(tuple(seat for seat, own in enumerate(game) if own == max(game)), game)
            for game in self.games
        ]
        return list(champions(outcomes, self._context.settings.rules))

    @property
    def is_complete(self) -> bool:
        """Each has started a game (K7)."""
        return len(self.games) >= len(self.names)

    @property
    def evenings(self) -> list[Evening]:
        """The latest first."""
        stored = self._context.store.evenings.all()
        return [stored[name] for name in sorted(stored, key=int, reverse=True)]

    @property
    def next_starter(self) -> int:
        return (self._sheet.first_starter + len(self.games)) % len(self.names)

    def seat(self, count: int) -> None:
        """Only before the first game."""
        self._change(
            lambda old: ScoreSheet(with_seats(old.people, count), old.first_starter % count),
            needs_same_games=True,
        )

    def start_with(self, seat: int) -> None:
        self._change(lambda old: old._replace(first_starter=seat))

    def rename(self, seat: int, name: str) -> None:
        self._change(lambda old: old._replace(people=renamed(old.people, seat, name)))

    def note_game(
        self, number: int | None, points: Sequence[int], tiles: dict[int, int], rules: RuleSet
    ) -> None:
        """In place of that game, or after the last. `tiles` is for the seats that are tied."""
        standings = [(own, tiles.get(seat, 0)) for seat, own in enumerate(points)]
        self._put_game(number, (score_of(standings, rules).scores,))

    def remove_game(self, number: int) -> None:
        self._put_game(number, ())

    def finish(self) -> Evening:
        """The match is kept, and the same people can begin another."""
        sheet = self._sheet._replace(people=self._people)
        evening, evenings = (
            Evening(self._context.today(), sheet, tuple(self.leaders)),
            self._context.store.evenings,
        )
        with self._record.database.changing(is_explicit=True):
            self._change(
                lambda old: ScoreSheet(old.people, self.next_starter), needs_same_games=True
            )
            evenings.put(evening, str(next_number(map(int, evenings.names()))))
        return evening

    def _put_game(self, number: int | None, games: tuple[tuple[int, ...], ...]) -> None:
        def put(old: ScoreSheet) -> ScoreSheet:
            at = len(old.games) if number is None else number
            return old._replace(games=old.games[:at] + games + old.games[at + 1 :])

        self._change(put, needs_same_games=number is not None)

    def _change(
        self, change: Callable[[ScoreSheet], ScoreSheet], needs_same_games: bool = False
    ) -> None:
        """Nothing is rubbed out that this window has not shown."""
        with self._record.database.changing(is_explicit=True):
            seen, self._sheet = self._sheet, self._record.get() or ScoreSheet()
            has_other_games = needs_same_games and seen.games != self.games
            if has_other_games or len(seen.people) != len(self.names):
                raise Refused(
                    _("El marcador cambió en otra ventana. Revísalo y vuelve a intentarlo.")
                )
            self._sheet = self._record.change(change, ScoreSheet())

"""The score of a match played with real tiles. Each change is made to the sheet as it is stored,
so that two windows add to it and do not write over each other.
"""

from collections.abc import Callable, Sequence

from tutor.activity.actions import retyped
from tutor.activity.context import Context
from tutor.activity.match.seats import person_name, renamed, with_seats
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import score_of
from tutor.storage.family import ScoreSheet
from tutor.text.prose import literal
from tutor.text.refusals import Refused


class ScorePad:
    def __init__(self, context: Context) -> None:
        self._record = context.store.score_sheet
        self._sheet = self._record.get() or ScoreSheet()

    @property
    def names(self) -> list[str]:
        """In the order of play."""
        return [person_name(name, seat) for seat, name in enumerate(self._sheet.people)]

    @property
    def games(self) -> tuple[tuple[int, ...], ...]:
        return self._sheet.games

    @property
    def totals(self) -> list[int]:
        return [sum(game[seat] for game in self.games) for seat in range(len(self.names))]

    @property
    def leaders(self) -> list[int]:
        totals = self.totals
        return [seat for seat, total in enumerate(totals) if self.games and total == max(totals)]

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

    def add_game(self, points: Sequence[int], tiles: dict[int, int], rules: RuleSet) -> None:
        """From what each rack was left with; `tiles` is for the seats that are tied."""
        if points.count(0) > 1:
            raise Refused(_("Solo una persona puede irse, y hay más de una con 0 puntos."))
        standings = [(own, tiles.get(seat, 0)) for seat, own in enumerate(points)]
        scores = score_of(standings, rules).scores
        self._change(lambda old: old._replace(games=(*old.games, scores)))

    def remove_last_game(self) -> None:
        self._change(lambda old: old._replace(games=old.games[:-1]), needs_same_games=True)

    def clear(self) -> None:
        self._change(lambda old: old._replace(games=()), needs_same_games=True)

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


class GameScoring:
    """Asks each player's points, and then the count of tiles of any who tie."""

    def __init__(self, pad: ScorePad, rules: RuleSet) -> None:
        self.typed = ""
        self.is_done = False
        self._pad, self._rules, self._names = pad, rules, pad.names
        self._answers: list[int] = []

    @property
    def question(self) -> str:
        asked, players = len(self._answers), len(self._names)
        if asked >= players:
            text = _("Hay empate. ¿Cuántas fichas le quedaron a **{name}**?")
            return text.format(name=literal(self._names[self._tied[asked - players]]))
        text = _(
            "¿Cuántos puntos le quedaron en la base a **{name}**?\n\n"
            "Si se fue, anota 0. Cada comodín cuesta {joker}."
        )
        return text.format(name=literal(self._names[asked]), joker=self._rules.joker_in_rack)

    @property
    def can_go_back(self) -> bool:
        return bool(self._answers)

    def press(self, key: str) -> None:
        self.typed = retyped(self.typed, key)

    def go_back(self) -> None:
        self._answers.pop()

    def answer(self) -> None:
        self._answers.append(int(self.typed))
        self.typed, players = "", len(self._names)
        if len(self._answers) == players + len(self._tied):
            tiles = dict(zip(self._tied, self._answers[players:], strict=True))
            points, self._answers = self._answers[:players], []
            try:
                self._pad.add_game(points, tiles, self._rules)
            finally:
                self._names = self._pad.names  # another window may have changed them
            self.is_done = True

    @property
    def _tied(self) -> list[int]:
        """The seats whose count of tiles decides who collects (K6)."""
        points = self._answers[: len(self._names)]
        if len(points) < len(self._names) or not self._rules.winner_collects or not min(points):
            return []
        lowest = [seat for seat, own in enumerate(points) if own == min(points)]
        return lowest if len(lowest) > 1 else []

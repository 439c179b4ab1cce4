"""Entering one game on the score pad: each player's points, then the tiles of any who tie."""

from functools import partial

from tutor.activity.actions import Action, Controls, Keypad, Look, retyped
from tutor.activity.context import Context
from tutor.activity.page import Page
from tutor.activity.referee.score_pad import ScorePad
from tutor.i18n import _
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import BOX, COPIES, JOKER, Tile, Tiles, shared
from tutor.text.prose import literal
from tutor.text.refusals import Refused


class GameScoring(Page):
    def __init__(self, context: Context, pad: ScorePad, number: int | None = None) -> None:
        """With a `number`, it corrects that game, and offers what it has."""
        super().__init__(context)
        self.number = number
        self._pad = pad
        self._rules = context.settings.rules
        self._names = pad.names
        self._prefers_tapping = False
        self._answers: list[int] = []
        self.typed, self._is_offered = "", False
        self.tapped: Tiles = ()
        scores = () if number is None else pad.games[number]
        self._earlier = {seat: max(0, -score) for seat, score in enumerate(scores)}
        self._offer_earlier()

    @property
    def title(self) -> str:
        if self.number is None:
            return _("Anotar partida")
        return _("Corregir la partida {number}").format(number=self.number + 1)

    @property
    def controls(self) -> Controls:
        label = _("Guardar") if self.is_at_the_last else _("Siguiente")
        go_on = Action(label, self.answer, Look.PRIMARY, bool(self.typed))
        can_go_back = bool(self.so_far)
        back = Action(_("Anterior"), self._ask_again, is_enabled=can_go_back, icon="chevron-left")
        other_way = _("Escribir el número") if self.is_tapping else _("Tocar las fichas")
        switch = partial(setattr, self, "_prefers_tapping", not self.is_tapping)
        return self._offering(
            go_on, tools=[back, Action(other_way, switch, is_enabled=self.asks_for_points)]
        )

    @property
    def switches(self) -> list[Action]:
        """Beside the palette. With nothing tapped, taking one back leaves 0."""
        joker = Action(_("★ Comodín"), partial(self.tap, (JOKER,)))
        if self.tapped:
            return [joker, Action(_("Deshacer"), self.untap, repeats=True)]
        return [joker, Action(_("Se fue"), self.untap)]

    @property
    def is_tapping(self) -> bool:
        return self._prefers_tapping and self.asks_for_points

    @property
    def keypad(self) -> Keypad:
        return Keypad(self.typed, self.press)

    def press_key(self, name: str) -> bool:
        return self.keypad.take_key(name)

    def can_tap(self, tile: Tile) -> bool:
        return self.tapped.count(tile) < COPIES

    @property
    def name(self) -> str:
        asked, players = len(self._answers), len(self._names)
        return literal(self._names[asked if asked < players else self._tied[asked - players]])

    @property
    def question(self) -> str:
        if not self.asks_for_points:
            return _("Hay empate. ¿Cuántas fichas le quedaron?")
        text = _(
            "¿Cuántos puntos le quedaron en la base? Si no le quedó nada, son 0. El comodín "
            "cuesta {joker}."
        )
        return text.format(joker=self._rules.joker_in_rack)

    @property
    def so_far(self) -> list[tuple[str, int]]:
        return list(zip(self._names, self._answers, strict=False))

    @property
    def asks_for_points(self) -> bool:
        return len(self._answers) < len(self._names)

    @property
    def is_at_the_last(self) -> bool:
        return len(self._answers) + 1 == len(self._names) + len(self._tied)

    def press(self, key: str) -> None:
        """A digit replaces a number that was only offered."""
        self.typed = retyped("" if self._is_offered and key.isdigit() else self.typed, key)
        self.tapped, self._is_offered = (), False

    def tap(self, tiles: Tiles) -> None:
        """Leftover tiles, which it adds up."""
        self._sum(shared(self.tapped + tiles, BOX))

    def untap(self) -> None:
        self._sum(self.tapped[:-1])

    def _ask_again(self) -> None:
        last = self._answers.pop()
        self._earlier[len(self._answers)] = last
        self._offer_earlier()

    def answer(self) -> None:
        value, players = int(self.typed), len(self._names)
        if self.asks_for_points and not value and 0 in self._answers and self._rules.joker_in_rack:
            text = _("Solo una persona puede irse, y **{name}** ya tiene 0 puntos.")
            raise Refused(text.format(name=literal(self._names[self._answers.index(0)])))
        self._answers.append(value)
        if len(self._answers) == players + len(self._tied):
            tiles = dict(zip(self._tied, self._answers[players:], strict=True))
            points, self._answers = self._answers[:players], []
            self._earlier = dict(enumerate(points))
            try:
                self._pad.note_game(self.number, points, tiles, self._rules)
            finally:
                self._names = self._pad.names  # another window may have changed them
                self._offer_earlier()
            self.go_back()
        self._offer_earlier()

    def _offer_earlier(self) -> None:
        self.typed, self._is_offered = str(self._earlier.get(len(self._answers), "")), True
        self.tapped = ()

    def _sum(self, tiles: Tiles) -> None:
        self.tapped, self.typed = tiles, str(rack_points(tiles, self._rules))

    @property
    def _tied(self) -> list[int]:
        """The seats whose count of tiles decides who collects (K6)."""
        points = self._answers[: len(self._names)]
        if len(points) < len(self._names) or not self._rules.winner_collects or not min(points):
            return []
        lowest = [seat for seat, own in enumerate(points) if own == min(points)]
        return lowest if len(lowest) > 1 else []

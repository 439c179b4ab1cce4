"""Entering one game's points: as numbers, or by tapping the leftover tiles."""

from functools import partial

from tutor.activity.actions import Action, Keypad, Look, is_keypad_key
from tutor.activity.referee.game_scoring import GameScoring
from tutor.activity.referee.score_pad import ScorePad
from tutor.i18n import _
from tutor.rules.tiles import COPIES, JOKER, Tile
from tutor.text.prose import literal, shortened
from tutor.ui import theme
from tutor.ui.scale import is_phone, px, sized
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, column, flow, inner_width, on_felt
from tutor.ui.widgets.buttons import least_side
from tutor.ui.widgets.keypad import keypad
from tutor.ui.widgets.palette import Palette, palette_size
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style


class PointsScreen(Screen):
    def __init__(self, navigator: Navigator, pad: ScorePad, number: int | None = None) -> None:
        super().__init__(navigator)
        self._scoring = GameScoring(pad, self.context.settings.rules, number)
        self._is_tapping = False

    def build(self) -> None:
        scoring = self._scoring
        is_tapping = self._is_tapping and scoring.asks_for_points
        label = _("Guardar") if scoring.is_at_the_last else _("Siguiente")
        go_on = Action(label, self.doing(self._answer), Look.PRIMARY, bool(scoring.typed))
        switch = self.doing(partial(setattr, self, "_is_tapping", not is_tapping))
        tools = [
            Action(
                _("Anterior"),
                self.doing(scoring.go_back),
                is_enabled=bool(scoring.so_far),
                icon="chevron-left",
            ),
            Action(
                _("Escribir el número") if is_tapping else _("Tocar las fichas"),
                switch,
                is_enabled=scoring.asks_for_points,
            ),
        ]
        if is_tapping:
            joker = Action(_("★ Comodín"), self.doing(partial(scoring.tap, (JOKER,))))
            untap = self.doing(scoring.untap)  # which leaves 0 if nothing is tapped
            undo = Action(_("Deshacer"), untap, icon="undo-2", repeats=True)
            tools += [joker, undo if scoring.tapped else Action(_("Se fue"), untap)]
        title = _("Anotar partida")
        if scoring.number is not None:
            title = _("Corregir la partida {number}").format(number=scoring.number + 1)
        area = self.footer(self.header(title), tools, [go_on])
        if is_tapping and is_phone() and not self.is_portrait:
            place, area = area.cut_right(area.width * 0.6, px(8))
        else:
            place, area = area.cut_bottom(
                palette_size(area)[1] if is_tapping else 2 * least_side() + px(6), px(10)
            )
        if is_tapping:
            size = palette_size(place)[0], place.height
            self.page.put_centered(Palette(self._can_tap, self.doing(scoring.tap), *size), place)
        else:
            self.page.put(keypad(Keypad(scoring.typed, self.press_key), place.width), *place.pos)
        self.fill(area, partial(self._question, area.height))

    def press_key(self, name: str) -> bool:
        if is_keypad_key(name):
            self._scoring.press(name)
            self.refresh()
        return is_keypad_key(name)

    def _can_tap(self, tile: Tile) -> bool:
        return self._scoring.tapped.count(tile) < COPIES

    def _question(self, height: float, width: float) -> Box:
        scoring, room, style = self._scoring, inner_width(width), Style(theme.LARGE, theme.CARD)
        name = Text(shortened(scoring.name, 20), Style(theme.TITLE, theme.AMBER, True), room)
        parts: list[Box] = [name, Text(scoring.question, style, room)]
        if so_far := " · ".join(f"{shortened(literal(who), 14)}: {n}" for who, n in scoring.so_far):
            parts.insert(0, Text(so_far, style._replace(size=theme.SMALL), room))
        if self._is_tapping and scoring.typed:
            strips: list[Box] = [TileStrip((tile,), sized(44, 26)) for tile in scoring.tapped]
            total = Text(f" = **{scoring.typed}**", style._replace(size=theme.HEADING))
            parts.append(flow([*strips, total], room, 2))
        return on_felt(column(parts, 8), width, height, align=0.5)

    def _answer(self) -> None:
        self._scoring.answer()
        if self._scoring.is_done:
            self.navigator.back()

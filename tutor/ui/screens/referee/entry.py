"""Copying a position from a real table, by tapping tiles in a palette."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.context import Activity
from tutor.activity.referee.entry import Entry
from tutor.i18n import _
from tutor.rules.tiles import COLORS, JOKER, SUITS, Color
from tutor.ui.board import marks
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.action_bar import action_bar
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.choices import option, options
from tutor.ui.widgets.palette import palette


class EntryScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        title: str,
        entry: Entry,
        way_on: Action,
        has_table: bool = True,
        has_rack: bool = True,
        activity: Activity | None = None,
    ) -> None:
        super().__init__(navigator, activity)
        self._title, self._entry, self._way_on = title, entry, way_on
        self._has_table, self._has_rack = has_table, has_rack
        self._color = COLORS[0]
        entry.fills_rack = not has_table or (has_rack and bool(entry.rack))

    def build(self) -> None:
        entry = self._entry
        way_on = self._way_on._replace(run=self.doing(self._way_on.run), look=Look.PRIMARY)
        if is_phone() and not self.is_portrait:
            stage = self._controls_at_the_side(self.header(self._title, [way_on]))
        else:
            area = self.footer(self.header(self._title), self._tools(), [way_on])
            controls = column(
                [action_bar(self._colors(), [], area.width), self._keys(area.width)], 4
            )
            self.page.put(controls, *area.pos)
            stage = area.cut_bottom(controls.height, px(8))[1]
        self.the_board().show(
            entry.scene(self._has_table, self._has_rack),
            stage,
            on_tap=self.doing(entry.remove),
            measures=marks.measures(has_foot=True)._replace(widest=64),
        )

    def _controls_at_the_side(self, area: Rect) -> Rect:
        side, stage = area.cut_right(max(px(350), area.width * 0.48), px(8))

        def controls(width: float) -> Box:
            colors, tools = (
                action_bar(each, [], width) for each in (self._colors(), self._tools())
            )
            return column([colors, self._keys(width), tools], 6)

        self.fill(side, controls)
        return stage

    def _keys(self, width: float) -> Box:
        return palette(self._color, self._entry.can_add, self.doing(self._entry.add), width)

    def _colors(self) -> list[Action]:
        def choose(color: Color) -> None:
            self._color = color

        names = _("Rojo"), _("Azul"), _("Negro"), _("Verde")
        actions = [
            Action(
                f"{SUITS[color]} {name}",
                self.doing(partial(choose, color)),
                Look.CHOSEN if color is self._color else Look.PLAIN,
            )
            for color, name in zip(COLORS, names, strict=True)
        ]
        joker = self.doing(partial(self._entry.add, JOKER))
        return [*actions, Action(_("★ Comodín"), joker, is_enabled=self._entry.can_add(JOKER))]

    def _tools(self) -> list[Action]:
        entry, tools = self._entry, []
        if self._has_table and self._has_rack:
            fill = self.doing(partial(setattr, entry, "fills_rack"))
            tools += options({False: _("Mesa"), True: _("Base")}, entry.fills_rack, fill)
        if self._has_table:
            tools.append(
                Action(_("Otro juego"), self.doing(entry.begin_row), is_enabled=entry.is_in_a_row)
            )
        if self._has_table and self._has_rack:
            toggle = self.doing(entry.toggle_opened)
            tools.append(option(_("Ya se bajó"), entry.opened, toggle))
        text = _("¿Borrar todas las fichas que pusiste aquí?")
        clear = self.doing(partial(entry.clear, self._has_table, self._has_rack))
        ask = partial(ConfirmScreen, text=text, label=_("Sí, borrar"), run=clear)
        return [*tools, Action(_("Borrar todo"), self.opening(ask))]

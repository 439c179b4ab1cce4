"""Copying a position from a real table, with a palette."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.context import Activity
from tutor.activity.referee.entry import Entry
from tutor.i18n import _
from tutor.rules.tiles import JOKER
from tutor.ui.board import marks
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px, text_px
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.choices import option, options
from tutor.ui.widgets.palette import Palette, palette_size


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
        entry.fills_rack = not has_table or (has_rack and bool(entry.rack))

    def build(self) -> None:
        entry = self._entry
        way_on = self._way_on._replace(run=self.doing(self._way_on.run), look=Look.PRIMARY)
        if is_phone() and not self.is_portrait:
            side, stage = self.header(self._title, [way_on]).cut_right(
                self.area.width * 0.56, px(8)
            )
            self._put_palette(self.footer(side, self._tools(), []), fills_it=True)
        else:
            tools, area = self._tools(), self.header(self._title)
            is_narrow = area.width < text_px(900) and len(tools) > 4
            area = self.footer(area, tools[4:] if is_narrow else tools, [way_on])
            stage = self._put_palette(self.footer(area, tools[:4], []) if is_narrow else area)
        self.the_board().show(
            entry.scene(self._has_table, self._has_rack),
            stage,
            on_tap=self.doing(entry.remove),
            on_send=self.doing(entry.send) if self._has_table and self._has_rack else None,
            measures=marks.measures(has_foot=True)._replace(widest=64),
        )

    def _put_palette(self, area: Rect, fills_it: bool = False) -> Rect:
        """Returns what is left above it."""
        width, height = area.size if fills_it else palette_size(area)
        band, rest = area.cut_bottom(height, px(8))
        self.page.put_centered(
            Palette(self._entry.can_add, self.doing(self._entry.add), width, height), band
        )
        return rest

    def _tools(self) -> list[Action]:
        entry = self._entry
        tools = [
            Action(
                _("★ Comodín"),
                self.doing(partial(entry.add, (JOKER,))),
                is_enabled=entry.can_add(JOKER),
            )
        ]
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

"""Copying tiles from a real table, with a palette."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, Look, option, options
from tutor.activity.board.scene import Scene
from tutor.activity.context import Context
from tutor.activity.dialogs import Confirmation
from tutor.activity.page import Page
from tutor.activity.referee.entry import Entry
from tutor.i18n import _
from tutor.rules.tiles import JOKER


class Copying(Page):
    def __init__(
        self,
        context: Context,
        title: str,
        entry: Entry,
        way_on: tuple[str, Callable[[], object]],
        has_table: bool = True,
        has_rack: bool = True,
    ) -> None:
        super().__init__(context)
        self.title = title
        self.entry = entry
        self.has_both = self.asks_if_opened = has_table and has_rack
        self._way_on = Action(*way_on, Look.PRIMARY)
        self._shown = has_table, has_rack
        entry.fills_rack = not has_table or (has_rack and bool(entry.rack))

    @property
    def controls(self) -> Controls:
        question = _("¿Borrar todas las fichas que pusiste aquí?")
        clear = partial(self.entry.clear, *self._shown)
        ask = self._opening(Confirmation, question, _("Sí, borrar"), clear)
        return self._offering(self._way_on, tools=[Action(_("Borrar todo"), ask, icon="trash-2")])

    @property
    def switches(self) -> list[Action]:
        """Beside the palette."""
        entry, (has_table, _has_rack) = self.entry, self._shown
        joker = partial(entry.add, (JOKER,))
        actions = [Action(_("★ Comodín"), joker, is_enabled=entry.can_add(JOKER))]
        if self.has_both:
            where = {False: _("Mesa"), True: _("Base")}
            actions += options(where, entry.fills_rack, partial(setattr, entry, "fills_rack"))
        if has_table:
            actions.append(Action(_("Otro juego"), entry.begin_row, is_enabled=entry.is_in_a_row))
        if self.asks_if_opened:
            actions.append(option(_("Ya me bajé"), entry.opened, entry.toggle_opened))
        return actions

    def scene(self) -> Scene:
        return self.entry.scene(*self._shown)

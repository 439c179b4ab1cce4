"""The evenings that have ended: their list, and each one whole."""

from tutor.activity.actions import Action, Controls, Item
from tutor.activity.context import Context
from tutor.activity.pad.score_grid import grid_of, names_on, verdict
from tutor.activity.pad.score_pad import past_evenings
from tutor.activity.page import Page, Pager
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.evenings import Evening

_ON_A_PAGE = 12


class PastEvenings(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._evenings = past_evenings(context)
        self._pager = Pager(_ON_A_PAGE)

    @property
    def controls(self) -> Controls:
        return self._offering(tools=self._pager.turning(len(self._evenings)))

    @property
    def items(self) -> list[Item]:
        return [*map(self._item, self._evenings[self._pager.part(len(self._evenings))])]

    def _item(self, evening: Evening) -> Item:
        day, sheet, champions = evening
        who = ngettext(
            "{names}, en una partida", "{names}, en {count} partidas", len(sheet.games)
        ).format(names=all_of(names_on(sheet)), count=len(sheet.games))
        show = Action(_("Ver el marcador"), self._opening(PastEvening, evening))
        return Item(long_date(day), f"{verdict(sheet, champions)}\n{who}", [show])


class PastEvening(Page):
    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        day, sheet, champions = evening
        grid = grid_of(sheet, champions)
        self.title = verdict(sheet, champions)
        self.grid = grid._replace(remark=f"**{long_date(day)}.** {grid.remark}")

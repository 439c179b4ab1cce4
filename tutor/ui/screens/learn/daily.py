"""The day's puzzle, and those of the days before."""

from datetime import date
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.learn.challenges import Challenges, Mark
from tutor.i18n import _, long_date, weekday_name
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, across
from tutor.ui.widgets.cards import menu_cards
from tutor.ui.widgets.text import fitted_text
from tutor.ui.widgets.typesetting import Style, line_height

_SIGNS = {Mark.ALONE: "✓", Mark.HELPED: "·"}


class DailyScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._challenges, self._weeks_ago = Challenges(navigator.context), 0
        super().__init__(navigator, self._challenges)

    def advice(self) -> str:
        return _("Es fácil el lunes y difícil el domingo. Si un día faltas, no pierdes nada.")

    def build(self) -> None:
        weeks = [
            Action(_("Antes"), partial(self._turn, 1), icon="chevron-left"),
            Action(
                _("Después"),
                partial(self._turn, -1),
                is_enabled=self._weeks_ago > 0,
                icon="chevron-right",
            ),
        ]
        day = self._challenges.today
        today = Action(_("Resolver el de hoy"), partial(self._take, day), Look.PRIMARY)
        if self._challenges.week()[day] is Mark.ALONE:
            today = Action(_("Repetir el de hoy"), today.run)
        self.fill(self.footer(self.header(_("El reto de hoy")), weeks, [today]), self._days)

    def _days(self, width: float) -> Box:
        states = {
            Mark.ALONE: _("✓ Resuelto"),
            Mark.HELPED: _("Pediste pistas"),
            Mark.OPEN: _("Sin resolver"),
        }
        week = self._challenges.week(self._weeks_ago).items()
        entries = [
            (
                _("Hoy") if day == self._challenges.today else weekday_name(day).capitalize(),
                f"{long_date(day)}\n**{states[mark]}**",
                partial(self._take, day),
            )
            for day, mark in reversed(week)
            if mark in states
        ]
        return menu_cards(entries, width, across(width, 260, 4))

    def _take(self, day: date) -> None:
        self._challenges.take_daily(day, opening_steps(self))

    def _turn(self, weeks: int) -> None:
        self._weeks_ago += weeks
        self.refresh()


def week_strip(challenges: Challenges, width: float, height: float) -> Box:
    each = width / 7
    side, letters = min(each - px(5), height * 0.5, px(36)), Style(theme.TINY, theme.SOFT_INK)
    strip = Box(width, min(height, side + line_height(letters) + px(2)))
    for index, (day, mark) in enumerate(challenges.week().items()):
        disc, above = Rect(index * each, 0, each, strip.height).cut_bottom(side)
        color = theme.AMBER if day == challenges.today else theme.SAND
        with strip.canvas.before:
            paint.circle(disc.centered(side, side), theme.FELT_CENTER if mark in _SIGNS else color)
        strip.put_centered(fitted_text(weekday_name(day)[0].upper(), letters, *above.size), above)
        if mark in _SIGNS:
            strip.put_centered(
                fitted_text(_SIGNS[mark], Style(theme.SMALL, theme.CARD, True), side, side), disc
            )
    return strip

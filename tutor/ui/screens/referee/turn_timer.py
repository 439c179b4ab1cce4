"""Whose turn it is at the family's table, and how long they have."""

from tutor.activity.actions import Action, Look
from tutor.activity.referee.turn_timer import TurnTimer
from tutor.i18n import _
from tutor.rules.tiles import Color
from tutor.text.prose import literal, shortened
from tutor.ui import theme
from tutor.ui.platform.sounds import Sound
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.action_bar import gap, put_buttons
from tutor.ui.widgets.buttons import bar_height
from tutor.ui.widgets.choices import options
from tutor.ui.widgets.text import fitted_text
from tutor.ui.widgets.typesetting import Style


class TimerScreen(Screen):
    def __init__(self, navigator: Navigator, names: list[str], first: int) -> None:
        self._timer = TurnTimer(navigator.context, names, first)
        super().__init__(navigator, self._timer)

    def words(self) -> list[str]:
        return [self._whose]

    @property
    def _whose(self) -> str:
        text = (
            _("¡Se acabó el tiempo, {name}!") if self._timer.is_up else _("Le toca a **{name}**.")
        )
        return text.format(name=shortened(literal(self._timer.name), 20))

    def build(self) -> None:
        timer = self._timer
        lengths = options(
            {60: _("1 min"), 120: _("2 min"), 180: _("3 min")}, timer.seconds, timer.choose
        )
        go_on = Action(
            _("Siguiente turno") if timer.is_running else _("Empezar"), timer.go_on, Look.PRIMARY
        )
        band, area = self.header(_("Reloj")).cut_bottom(bar_height(), gap())
        label = _("Seguir") if timer.is_held else _("Pausa")
        hold = Action(label, timer.toggle_hold, is_enabled=timer.is_running and not timer.is_up)
        put_buttons(self.page, band, [hold], [go_on], self.button)
        band, area = area.cut_bottom(bar_height(), gap())
        put_buttons(self.page, band, lengths, [], self.button)
        top, rest = area.cut_top(area.height * 0.3)
        color = theme.TILE_INKS[Color.RED] if timer.is_up else theme.INK
        self.page.put_centered(fitted_text(self._whose, Style(theme.TITLE, color), *top.size), top)
        self.page.put_centered(
            fitted_text(timer.clock.reading, Style(110, color, True), *rest.size), rest
        )

    def _changed(self) -> None:
        self.refresh()
        if self._timer.is_up:
            self.play(Sound.AGAIN)

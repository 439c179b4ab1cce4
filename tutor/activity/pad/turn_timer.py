"""A clock for the turns of a game that is played with real tiles."""

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.device import Sound
from tutor.activity.match.clock import TurnClock, clock_lengths
from tutor.activity.pad.score_grid import names_on
from tutor.activity.page import Page
from tutor.activity.settings import TIMER_SECONDS
from tutor.i18n import _
from tutor.storage.evenings import PAD_SEATS, ScoreSheet
from tutor.text.prose import shortened


class TurnTimer(Page):
    def __init__(self, context: Context, sheet: ScoreSheet) -> None:
        """It names the people on that sheet, if it has any."""
        super().__init__(context)
        self._names = names_on(sheet) if len(sheet.people) in PAD_SEATS else []
        self._turn = sheet.next_starter if self._names else 0
        self._set(context.settings[TIMER_SECONDS])

    @property
    def has_a_running_clock(self) -> bool:
        return self.clock.is_running

    @property
    def whose(self) -> str:
        if not self._names:
            return _("¡Se acabó el tiempo!") if self.is_up else ""
        text = _("¡Se acabó el tiempo, {name}!") if self.is_up else _("Le toca a **{name}**")
        return text.format(name=shortened(self._names[self._turn % len(self._names)], 20))

    @property
    def lengths(self) -> list[Action]:
        return clock_lengths(self._context, (15, 30, 60, 120), self._seconds, self._choose)

    @property
    def controls(self) -> Controls:
        may_hold = self._is_started and not self.is_up
        hold = Action(_("Seguir") if self._is_held else _("Pausa"), self._hold, is_enabled=may_hold)
        label = _("Siguiente turno") if self._is_started else _("Empezar")
        return self._offering(Action(label, self._go_on, Look.PRIMARY), tools=[hold])

    def resume(self) -> None:
        self.clock.run(self._is_started and not (self.is_up or self._is_held))

    def pause(self) -> None:
        self.clock.run(False)

    def _choose(self, seconds: int) -> None:
        self._context.settings[TIMER_SECONDS] = seconds
        self._set(seconds)

    def _set(self, seconds: int) -> None:
        self.jobs.close()
        self._seconds = seconds
        self._is_started = self._is_held = self.is_up = False
        self.clock = TurnClock(self.jobs, seconds, lambda: self.on_change(), self._ring)

    def _go_on(self) -> None:
        """Starts it, or passes the turn."""
        self._turn += self._is_started
        self._is_started = True
        self.is_up = self._is_held = False
        self.clock.reset()
        self.resume()

    def _hold(self) -> None:
        self._is_held = not self._is_held
        self.resume()

    def _ring(self) -> None:
        self.is_up = True
        self._context.device.play(Sound.AGAIN)
        self.on_change()

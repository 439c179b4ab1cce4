"""A clock for the turns of a game that is played with real tiles."""

from tutor.activity.actions import Action, Controls, Look, options
from tutor.activity.context import Context
from tutor.activity.device import Sound
from tutor.activity.match.clock import TurnClock
from tutor.activity.page import Page
from tutor.activity.referee.score_pad import ScorePad
from tutor.i18n import _
from tutor.text.prose import literal, shortened


class TurnTimer(Page):
    def __init__(self, context: Context) -> None:
        """It is for the people on the score pad."""
        super().__init__(context)
        pad = ScorePad(context)
        self._names = pad.names
        self._seat = pad.next_starter
        self._set(60)

    @property
    def has_a_running_clock(self) -> bool:
        return self.clock.is_running

    @property
    def whose(self) -> str:
        text = _("¡Se acabó el tiempo, {name}!") if self.is_up else _("Le toca a **{name}**.")
        return text.format(name=shortened(literal(self._names[self._seat]), 20))

    @property
    def lengths(self) -> list[Action]:
        return options({60: _("1 min"), 120: _("2 min"), 180: _("3 min")}, self._seconds, self._set)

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

    def _set(self, seconds: int) -> None:
        self.jobs.close()
        self._seconds = seconds
        self._is_started = self._is_held = self.is_up = False
        self.clock = TurnClock(self.jobs, seconds, lambda: self.on_change(), self._ring)

    def _go_on(self) -> None:
        """Starts it, or passes the turn."""
        self._seat = (self._seat + self._is_started) % len(self._names)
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

"""A clock for the turns of a game that is played with real tiles."""

from tutor.activity.context import Activity, Context
from tutor.activity.match.clock import TurnClock


class TurnTimer(Activity):
    def __init__(self, context: Context, names: list[str], first: int) -> None:
        super().__init__(context)
        self._names, self._seat = names, first
        self.is_running = self.is_held = False
        self.set(60)

    @property
    def name(self) -> str:
        return self._names[self._seat]

    @property
    def has_a_running_clock(self) -> bool:
        return self.clock.is_running

    def set(self, seconds: int) -> None:
        self.seconds, self.is_up = seconds, False
        self.clock = TurnClock(self._context, seconds, lambda: self.on_change(), self._ring)

    def choose(self, seconds: int) -> None:
        self.pause()
        self.is_running = self.is_held = False
        self.set(seconds)
        self.on_change()

    def go_on(self) -> None:
        """Starts it, or passes the turn."""
        self._seat = (self._seat + self.is_running) % len(self._names)
        self.is_running, self.is_up, self.is_held = True, False, False
        self.clock.reset()
        self.resume()

    def toggle_hold(self) -> None:
        self.is_held = not self.is_held
        self.resume()

    def resume(self) -> None:
        self.clock.run(self.is_running and not (self.is_up or self.is_held))
        self.on_change()

    def pause(self) -> None:
        self.clock.run(False)

    def _ring(self) -> None:
        self.is_up = True
        self.on_change()

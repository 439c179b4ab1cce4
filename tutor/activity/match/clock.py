"""The optional clock of a person's turn. It stands still while the game is not on show."""

from collections.abc import Callable, Sequence

from tutor.activity.actions import Action, options
from tutor.activity.context import Context
from tutor.activity.dialogs import NumberQuestion
from tutor.activity.settings import TURN_SECONDS
from tutor.activity.worker import Jobs
from tutor.i18n import _


def clock_lengths(
    context: Context, usual: Sequence[int], chosen: int, choose: Callable[[int], object]
) -> list[Action]:
    """In seconds. Any other can be typed."""

    def label(length: int) -> str:
        minutes, seconds = divmod(length, 60)
        parts = {_("{count} min"): minutes, _("{count} s"): seconds}
        words = " ".join(text.format(count=count) for text, count in parts.items() if count)
        return words or _("Sin reloj")

    def ask() -> None:
        title = _("¿Cuántos segundos?")
        context.navigator.open(NumberQuestion(context, title, TURN_SECONDS, choose))

    labels = {length: label(length) for length in sorted({*usual, chosen})}
    return [*options(labels, chosen, choose), Action(_("Otro tiempo"), ask)]


class TurnClock:
    def __init__(
        self,
        jobs: Jobs,
        seconds: int,
        on_tick: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        """With 0 seconds there is no clock."""
        self._jobs, self._seconds, self.left = jobs.branch(), seconds, seconds
        self._on_tick, self._on_end = on_tick, on_end
        self.is_running = False

    @property
    def reading(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}" if self._seconds else ""

    def reset(self, left: int | None = None) -> None:
        self.run(False)
        self.left = left or self._seconds

    def run(self, is_running: bool) -> None:
        self._jobs.cancel()
        self.is_running = is_running and self._seconds > 0
        if self.is_running:
            self._jobs.wait(1, self._tick)

    def _tick(self) -> None:
        self.left -= 1
        self.run(self.left > 0)
        (self._on_tick if self.left else self._on_end)()

"""Thinking on one worker thread, and pauses, both of which can be called off."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from tutor.solver.task import Checkpoint

T = TypeVar("T")
# Runs a function on the main thread after so many seconds. Any thread may call it.
Schedule = Callable[[Callable[[], None], float], None]


class _Cancelled(Exception):
    pass


class Background:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinking")
        self._era = 0

    def think(self, job: Callable[[Checkpoint], T], then: Callable[[T], None]) -> None:
        """`then` runs on the main thread, and so is an error of the job raised there."""
        era = self._era

        def checkpoint() -> None:
            if era != self._era:
                raise _Cancelled
            time.sleep(0)  # lets the main thread draw its frame

        def deliver(future: Future[T]) -> None:
            self._unless_stale(era, 0, lambda: then(future.result()))

        self._worker.submit(job, checkpoint).add_done_callback(deliver)

    def wait(self, seconds: float, then: Callable[[], None]) -> None:
        self._unless_stale(self._era, seconds, then)

    def cancel(self) -> None:
        """Nothing that was asked for before this call will be delivered."""
        self._era += 1

    def finish(self) -> None:
        """Returns when all that was asked for has been thought."""
        self._worker.submit(lambda: None).result()

    def close(self) -> None:
        self.cancel()
        self._worker.shutdown(cancel_futures=True)

    def _unless_stale(self, era: int, seconds: float, action: Callable[[], None]) -> None:
        self._schedule(lambda: action() if era == self._era else None, seconds)

"""A puzzle that is made before it is asked for, so that the learner seldom waits for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from tutor.activity.worker import Job, Jobs, Waiting
from tutor.i18n import _

T = TypeVar("T")

_SECONDS_BETWEEN_CHECKPOINTS = 0.02


def preparing() -> Waiting:
    return Waiting(_("Estoy preparando el ejercicio…"))


class Ahead(Generic[T]):
    """A `key` says which puzzle it is: its day, its seed, or its number in a run."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._making = jobs.branch()
        self._begun: tuple[Hashable, Future[T]] | None = None

    def prepare(self, key: Hashable, make: Callable[[Job], T]) -> Future[T]:
        if self._begun is None or self._begun[0] != key:
            self._making.cancel()
            self._begun = key, self._making.think_aside(make)
        return self._begun[1]

    def take(self, key: Hashable, make: Callable[[Job], T], then: Callable[[T], object]) -> None:
        """At once if it is ready, and else after a wait that the learner may give up."""
        future = self.prepare(key, make)

        def await_it(job: Job) -> T:
            while not wait([future], _SECONDS_BETWEEN_CHECKPOINTS).done:
                job()
            return future.result()

        if future.done():
            then(future.result())
        else:
            self._jobs.think(await_it, then, preparing())

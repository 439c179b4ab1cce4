"""Searches run on a thread, away from the window. Each belongs to a `Jobs`, which cancels it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Runs a function on the main thread after so many seconds. Any thread may call it.
Schedule = Callable[[Callable[[], None], float], None]

_SECONDS_UNTIL_SLOW = 1 / 3


class _Cancelled(Exception):
    pass


class Waiting(NamedTuple):
    """What the user is told of a job that takes long."""

    text: str
    may_stop: bool = True
    on_stop: Callable[[], None] = lambda: None


class Job:
    """The search calls it as its checkpoint."""

    def __init__(self, waiting: Waiting | None) -> None:
        self.waiting = waiting
        self.is_slow = False
        self.is_cancelled = False
        self.progress: tuple[int, int] | None = None  # parts done, and of how many

    def __call__(self) -> None:
        if self.is_cancelled:
            raise _Cancelled
        time.sleep(0)  # lets the main thread draw its frame

    def report(self, done: int, total: int) -> None:
        self.progress = done, total
        self()


class Worker:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinking")
        # For what nobody has asked for yet, which must not keep the rest waiting.
        self.spare_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="ahead")
        self.unfinished: set[Job] = set()

    def close(self) -> None:
        for job in self.unfinished:
            job.is_cancelled = True
        for thread in (self.thread, self.spare_thread):
            thread.shutdown(cancel_futures=True)


class Jobs:
    """One owner's searches and pauses."""

    def __init__(self, worker: Worker) -> None:
        self.on_waiting: Callable[[], None] = lambda: None  # `slow` has changed, or moved on
        self._worker = worker
        self._own: list[Job] = []
        self._branches: list[Jobs] = []

    def branch(self) -> "Jobs":
        """Jobs that go on when these are cancelled, but not when they are closed."""
        self._branches.append(Jobs(self._worker))
        return self._branches[-1]

    @property
    def is_awaited(self) -> bool:
        return any(job.waiting for job in self._own)

    @property
    def slow(self) -> Job | None:
        """The job to tell the user about."""
        return next((job for job in self._own if job.is_slow), None)

    def think(
        self, work: Callable[[Job], T], then: Callable[[T], object], waiting: Waiting | None = None
    ) -> None:
        """`then` runs on the main thread, and an error of the work is raised there.

        A job with `waiting` takes the place of any other that the user was waiting for.
        """
        if waiting:
            self._drop([job for job in self._own if job.waiting])
        job = self._begin(waiting)

        def run() -> T:
            job()
            return work(job)

        def deliver(future: Future[T]) -> None:
            self._end(job, 0, lambda: then(future.result()))

        self._worker.thread.submit(run).add_done_callback(deliver)
        if waiting:
            self._watch(job)

    def think_aside(self, work: Callable[[Job], T]) -> Future[T]:
        job = self._begin(None)
        future = self._worker.spare_thread.submit(work, job)
        future.add_done_callback(lambda _future: self._end(job, 0, lambda: None))
        return future

    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        self._end(self._begin(None), seconds, then)

    def cancel(self) -> None:
        """Nothing that this owner has asked for will be delivered."""
        self._drop(list(self._own))

    def close(self) -> None:
        self.cancel()
        for branch in self._branches:
            branch.close()

    def stop(self) -> None:
        """The user will not wait."""
        for job in list(self._own):
            if job.waiting:
                self._drop([job])
                job.waiting.on_stop()

    def _begin(self, waiting: Waiting | None) -> Job:
        job = Job(waiting)
        self._own.append(job)
        self._worker.unfinished.add(job)
        return job

    def _end(self, job: Job, seconds: float, action: Callable[[], object]) -> None:
        def finish() -> None:
            if not job.is_cancelled:
                self._drop([job])
                action()

        self._worker.schedule(finish, seconds)

    def _watch(self, job: Job) -> None:
        def look() -> None:
            if not job.is_cancelled:
                job.is_slow = True
                self.on_waiting()
                self._watch(job)

        self._worker.schedule(look, _SECONDS_UNTIL_SLOW)

    def _drop(self, jobs: list[Job]) -> None:
        for job in jobs:
            job.is_cancelled = True
            self._own.remove(job)
            self._worker.unfinished.discard(job)
        if any(job.is_slow for job in jobs):
            self.on_waiting()

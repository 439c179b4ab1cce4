"""What an activity needs, with no screen."""

from random import Random
from unittest.mock import Mock

from tests.support.tiles import tiles
from tutor.activity.author.binder import Binder
from tutor.activity.author.step_editor import StepEditor
from tutor.activity.context import Context
from tutor.activity.home.sections import home
from tutor.activity.settings import Settings
from tutor.activity.worker import Worker
from tutor.storage.profiles import Profiles


class HandWorker(Worker):
    """Its answers are delivered, and its pauses end, only when the test says so."""

    def __init__(self):
        self.due = []
        super().__init__(lambda action, seconds: self.due.append((seconds, action)))

    def settle(self):
        for _round in range(1000):
            for thread in (self.spare_thread, self.thread):
                thread.submit(int).result()
            if not self.due:
                return
            self.tick()
        raise AssertionError("it never came to rest")

    def tick(self):
        for _seconds, action in sorted([self.due.pop(0) for _each in [*self.due]], key=_first):
            action()


def _first(pair):
    return pair[0]


def context_in(database):
    settings = Settings(Profiles(database).last_used())
    return Context(settings, HandWorker(), Random(0), Mock(), home)


def delivered(context, start):
    """What `start` hands to its callback, once the worker is done."""
    answers = []
    start(lambda *answer: answers.append(answer[0] if len(answer) == 1 else answer))
    context.worker.settle()
    (answer,) = answers
    return answer


def play_in_editor(context, lesson=""):
    """A new one, with its tiles and its solution."""
    editor = StepEditor(context, Binder(context, lesson), "jugada")
    entry = editor.draft.entry
    entry.clear(table=True, rack=True)
    entry.add(tiles("3-7A"))
    entry.send(None, to_rack=True)
    entry.add(tiles("5A"))
    editor.resume()
    context.worker.settle()
    return editor

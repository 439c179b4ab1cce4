"""Finds the screen of any activity."""

from functools import singledispatch

from tutor.activity.board.scene import Tone
from tutor.activity.context import Activity
from tutor.activity.worker import Job
from tutor.i18n import _
from tutor.ui.view import styles
from tutor.ui.view.buttons import button
from tutor.ui.view.cards import beside, card
from tutor.ui.view.frames import waiting
from tutor.ui.view.groups import Column
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Spoken, Text
from tutor.ui.view.pictures import meter
from tutor.ui.view.styles import SNUG, SOFT, STRONG


@singledispatch
def screen_of(activity: Activity) -> Node:
    """Each screen registers itself for the class of its activity."""
    raise NotImplementedError(type(activity).__name__)


def whole_screen(activity: Activity) -> Node:
    """With a card over it while the user waits for a search."""
    screen, job = screen_of(activity), activity.jobs.slow
    return waiting(screen, _waiting_card(activity, job)) if job else screen


def _waiting_card(activity: Activity, job: Job) -> Node:
    parts: list[Node] = [Text(job.waiting.text if job.waiting else "", STRONG)]
    if job.progress:
        done, total = job.progress
        count = Text(_("{done} de {total}").format(done=done, total=total), SOFT)
        parts += [meter(done / total), count]
    said: Node = Column(parts, SNUG)
    if job.waiting and job.waiting.may_stop:
        said = beside(said, button(activity.stopping))
    return Spoken(card(said, styles.TONES[Tone.HINT]))

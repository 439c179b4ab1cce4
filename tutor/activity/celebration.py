"""A page that marks something that the learner has just achieved."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.rules.tiles import Table, Tiles
from tutor.text.prose import sentence


class Tick(NamedTuple):
    tiles: Tiles
    words: str


class Feat(NamedTuple):
    headline: str
    line: str = ""
    ticks: Sequence[Tick] = ()
    picture: Table = ()


def skills_of(lessons: Iterable[Lesson], context: Context) -> list[Tick]:
    """Of those that are finished."""
    progress = context.store.lessons.progress
    finished = (lesson for lesson in lessons if progress(lesson.id).is_finished)
    return [Tick(lesson.cover[:3], sentence(lesson.skill)) for lesson in finished]


class Celebration(Page):
    def __init__(self, context: Context, feat: Feat, leads_to: Section | None = None) -> None:
        super().__init__(context)
        self.feat = feat
        self._leads_to = leads_to
        context.device.celebrate(is_grand=True)

    @property
    def controls(self) -> Controls:
        go_on = partial(self._navigator.visit, self._leads_to) if self._leads_to else self.go_back
        return self._offering(Action(_("Continuar"), go_on, Look.PRIMARY))

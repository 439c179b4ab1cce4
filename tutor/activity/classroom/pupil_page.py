"""One pupil: each lesson begun, their misconceptions, and their profile."""

from collections.abc import Sequence
from functools import partial

from tutor.activity.actions import Action, Item
from tutor.activity.classroom.pupils import Pupil
from tutor.activity.context import Context
from tutor.activity.learn.standing import Standing
from tutor.activity.page import Page
from tutor.activity.people.own import care_of, name_of, profiles_of
from tutor.activity.printing import SheetPreview
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.paper.worksheets import of_misconception
from tutor.text.prose import literal
from tutor.training.misconceptions import MISCONCEPTIONS, Misconception


class PupilPage(Page):
    def __init__(self, context: Context, pupil: Pupil, lessons: Sequence[Lesson]) -> None:
        super().__init__(context)
        self.pupil = pupil
        self.marks = [
            (_with_its_step(lesson, pupil), mark)
            for lesson in lessons
            if (mark := pupil.mark(lesson)).is_begun
        ]
        self._beliefs = [MISCONCEPTIONS[name] for name in pupil.misconceptions(lessons)]

    def resume(self) -> None:
        profile = profiles_of(self._context).get(self.pupil.profile.id)
        self.pupil = self.pupil._replace(profile=profile)

    @property
    def name(self) -> str:
        return name_of(self.pupil.profile)

    @property
    def last_seen(self) -> str:
        return _("Última vez: {when}").format(
            when=self.pupil.last_seen(self._context.today()).lower()
        )

    @property
    def items(self) -> list[Item]:
        context, profile = self._context, self.pupil.profile
        items = [
            Item(
                _("Su error: {mistake}").format(mistake=_(each.words)),
                "",
                [review_sheet(context, each)],
            )
            for each in self._beliefs
        ]
        use = Action(_("Usar este perfil"), partial(context.use_profile, profile.id))
        return [*items, Item(_("Su perfil"), "", [use, *care_of(context, profile, self.go_back)])]


def review_sheet(context: Context, belief: Misconception) -> Action:
    make = partial(of_misconception, belief, context.course)
    return Action(_("Hoja de repaso"), lambda: context.navigator.open(SheetPreview(context, make)))


def _with_its_step(lesson: Lesson, pupil: Pupil) -> str:
    where = Standing(lesson, pupil.progress[lesson.id])
    if where.progress.is_finished or where.step is None:
        return literal(lesson.title)
    text = _("{lesson}, paso {step} de {steps}")
    return text.format(lesson=literal(lesson.title), step=where.step + 1, steps=len(lesson.steps))

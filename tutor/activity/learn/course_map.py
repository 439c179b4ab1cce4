"""The course as paths, a chapter to each, with where the learner stands on them."""

from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.actions import Action
from tutor.activity.context import Context
from tutor.activity.learn.exam import EXAM_COVER, ExamHall
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.learn.standing import Milestone, Standing, has_diploma, standing, what_is_next
from tutor.activity.match.guide import GUIDED_SEATS, has_been_guided
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.page import Page
from tutor.course.lesson import Lesson
from tutor.i18n import _, ngettext
from tutor.rules.tiles import Tiles


class Reached(Enum):
    DONE = auto()
    NEXT = auto()
    AHEAD = auto()


class Signpost(NamedTuple):
    reached: Reached
    status: str
    stars: int | None = None  # they take the place of the status
    cover: Tiles = ()
    face: str | None = None  # where there is no cover


class Waypoint(NamedTuple):
    action: Action
    sign: Signpost


class Chapter(NamedTuple):
    title: str
    number: str  # in words
    waypoints: list[Waypoint]


class CourseMap(Page):
    @property
    def chapters(self) -> list[Chapter]:
        following, units = what_is_next(self._context), self._context.course.units
        return [chapter(self._context, index, following) for index in range(len(units))]


def chapter(context: Context, index: int, following: Standing | Milestone) -> Chapter:
    units, navigator = context.course.units, context.navigator
    current = following.lesson if isinstance(following, Standing) else None
    waypoints = [_lesson(context, lesson, lesson is current) for lesson in units[index].required]
    if index == 0:
        play = Action(_("Tu partida"), lambda: navigator.open(DrawForStarter(context)))
        reached = _reached(following is Milestone.FIRST_GAME, has_been_guided(context))
        waypoints.append(Waypoint(play, Signpost(reached, _("Guiada"), face=GUIDED_SEATS[1].bot)))
    if units[index].has_exam:
        sit = Action(_("Examen"), lambda: navigator.open(ExamHall(context)))
        reached = _reached(following is Milestone.EXAM, has_diploma(context))
        status = _("✓ Aprobado") if has_diploma(context) else _("Con diploma")
        waypoints.append(Waypoint(sit, Signpost(reached, status, cover=EXAM_COVER)))
    waypoints += [_lesson(context, lesson, lesson is current) for lesson in units[index].extras]
    number = _("Capítulo {number} de {count}").format(number=index + 1, count=len(units))
    return Chapter(units[index].title, number, waypoints)


def how_far(where: Standing) -> str:
    lesson = where.lesson
    if _is_half_way(where):
        text = _("Paso {step} de {steps}")
        return text.format(step=(where.step or 0) + 1, steps=len(lesson.steps))
    text = ngettext("{count} minuto", "{count} minutos", lesson.minutes)
    return text.format(count=lesson.minutes)


def _lesson(context: Context, lesson: Lesson, is_next: bool) -> Waypoint:
    where = standing(lesson, context)
    is_finished = where.progress.is_finished
    take = Action(lesson.title, lambda: context.navigator.open(LessonRun(context, lesson)))
    stars = where.stars if is_finished and not _is_half_way(where) else None
    reached = _reached(is_next, is_finished)
    return Waypoint(take, Signpost(reached, how_far(where), stars, lesson.cover))


def _is_half_way(where: Standing) -> bool:
    return where.step is not None and (where.step > 0 or not where.progress.is_finished)


def _reached(is_next: bool, is_done: bool) -> Reached:
    return Reached.NEXT if is_next else Reached.DONE if is_done else Reached.AHEAD

"""Aprender: the next thing in the course, and the chapter that it is in."""

from functools import partial

from tutor.activity.actions import Action, Door, Look
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.learn.course_map import Chapter, CourseMap, chapter, how_far
from tutor.activity.learn.daily import DailyPuzzles
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.learn.standing import Milestone, Standing, has_diploma, is_new, what_is_next
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.navigation import Section
from tutor.activity.reference import all_the_rules
from tutor.i18n import _
from tutor.text.prose import literal, shortened


class LearnPage(HomePage):
    section = Section.LEARN

    @property
    def next_up(self) -> tuple[Invitation, Chapter]:
        following = what_is_next(self._context)
        if isinstance(following, Standing):
            (lead, title, go), detail = self._lesson(following), how_far(following)
        else:
            (lead, title, go), detail = self._milestone(following), ""
        actions = [go._replace(look=Look.PRIMARY, icon="play"), self._listening([lead, title])]
        shown = chapter(self._context, self._unit_of(following), following)
        return Invitation(lead, title, detail, actions), shown

    @property
    def whole_course(self) -> Action:
        return Action(_("Todo el curso"), self._opening(CourseMap), icon="list")

    @property
    def doors(self) -> list[Door]:
        menu = ExerciseMenu(self._context, self.jobs)
        doors = [Door(all_the_rules(self._context), _("Todas en una hoja, para consultar"))]
        if is_new(self._context) or menu.placement_left:
            doors.append(menu.level_test(self._open_if_still_here))
        return doors

    def _lesson(self, where: Standing) -> tuple[str, str, Action]:
        lesson, lessons = where.lesson, self._context.course.lessons
        take = Action(_("Continuar"), self._opening(LessonRun, lesson))
        if lesson not in lessons:
            return _("Dejaste una lección a medias"), shortened(literal(lesson.title), 30), take
        number = lessons.index(lesson) + 1
        if where.step is not None:
            lead = _("Te quedaste en la lección {number}").format(number=number)
        elif number == 1:
            lead = _("¿Nunca has jugado? Empieza aquí") if is_new(self._context) else _("El curso")
            take = take._replace(label=_("Empezar"))
        else:
            lead = _("Sigue la lección {number}").format(number=number)
        return lead, lesson.title, take

    def _milestone(self, milestone: Milestone) -> tuple[str, str, Action]:
        go_on = partial(Action, _("Continuar"))
        if milestone is Milestone.FIRST_GAME:
            play = go_on(self._opening(DrawForStarter))
            return _("Ya conoces las reglas"), _("Tu primera partida"), play
        if milestone is Milestone.EXAM:
            return _("Ya terminaste las lecciones"), _("Examen"), go_on(self._opening(ExamHall))
        if milestone is Milestone.DAILY:
            return _("Ya sabes jugar"), _("Un reto para hoy"), go_on(self._opening(DailyPuzzles))
        lead = _("Ya tienes tu diploma") if has_diploma(self._context) else _("Ya sabes jugar")
        choose = Action(_("Elegir rival"), partial(self._navigator.visit, Section.PLAY))
        return lead, _("A jugar"), choose

    def _unit_of(self, following: Standing | Milestone) -> int:
        units = list(enumerate(self._context.course.units))
        if isinstance(following, Standing):
            return next((index for index, unit in units if following.lesson in unit.lessons), 0)
        is_the_exam = following is Milestone.EXAM
        return next((index for index, unit in units if unit.has_exam and is_the_exam), 0)

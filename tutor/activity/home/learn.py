"""Aprender: the next thing in the course, and the chapter that it is in."""

from functools import partial

from tutor.activity.actions import Action, Door, Look
from tutor.activity.author.shelf import Shelf
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.learn.course_map import Chapter, CourseMap, chapter, how_far
from tutor.activity.learn.daily import DailyPuzzles
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.learn.standing import Milestone, Standing, has_diploma, is_new, what_is_next
from tutor.activity.learn.todays_practice import TodaysPractice
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.navigation import Section
from tutor.activity.people.own import own_profile
from tutor.activity.reference import all_the_rules
from tutor.activity.settings import READ_ALOUD
from tutor.i18n import _
from tutor.storage.own_lessons import OwnLessons
from tutor.text.prose import literal, shortened

_MORNING, _AFTERNOON = range(5, 12), range(12, 19)  # hours
_LONGEST_NAME = 16
_MOST_DOORS = 3


class LearnPage(HomePage):
    section = Section.LEARN

    @property
    def next_up(self) -> tuple[Invitation, Chapter]:
        following = what_is_next(self._context)
        if isinstance(following, Standing):
            (title, go), detail = self._lesson(following), how_far(following)
        else:
            (title, go), detail = self._milestone(following), ""
        actions = [go._replace(look=Look.PRIMARY, icon="play")]
        if is_new(self._context):
            actions.append(self._reading)
        shown = chapter(self._context, self._unit_of(following), following)
        return Invitation(self._greeting, title, detail, actions), shown

    @property
    def unasked_words(self) -> str:
        """Whoever cannot read cannot read the offer either."""
        text = _(
            "Hola, soy Doña Meche. Si quieres que te lea todo, toca el botón de la bocina. Para "
            "empezar, toca el botón amarillo."
        )
        return text if is_new(self._context) else ""

    @property
    def whole_course(self) -> Action:
        return Action(_("Todo el curso"), self._opening(CourseMap), icon="list")

    @property
    def doors(self) -> list[Door]:
        menu = ExerciseMenu(self._context, self.jobs)
        doors = [Door(all_the_rules(self._context), _("Todas en una hoja, para consultar"))]
        practice = TodaysPractice(self._context, self.jobs, self._open_if_still_here)
        if practice.is_on_offer:
            doors.insert(0, practice.door)
        if is_new(self._context) or menu.placement_left:
            doors.append(menu.level_test(self._open_if_still_here))
        if len(doors) < _MOST_DOORS and OwnLessons(self._context.store.database).has_any:
            own = Action(_("Mis lecciones"), self._opening(Shelf), icon="pencil")
            doors.append(Door(own, _("Las que prepararon para ti")))
        return doors

    @property
    def _greeting(self) -> str:
        if is_new(self._context):
            return _("Hola, soy Doña Meche. Yo te enseño a jugar Rummy.")
        hour = self._context.hour()
        hello = _("Buenos días") if hour in _MORNING else _("Buenas noches")
        hello = _("Buenas tardes") if hour in _AFTERNOON else hello
        if name := own_profile(self._context).name:
            hello = f"{hello}, {shortened(literal(name.split()[0]), _LONGEST_NAME)}"
        return f"{hello}. {self._what_they_can_do}".strip()

    @property
    def _what_they_can_do(self) -> str:
        if has_diploma(self._context):
            return _("Ya tienes tu diploma.")
        lessons, progress = self._context.course.lessons, self._context.store.lessons.progress
        skill = next((x.skill for x in reversed(lessons) if progress(x.id).is_finished), "")
        return _("Ya sabes {skill}.").format(skill=skill) if skill else ""

    @property
    def _reading(self) -> Action:
        settings = self._context.settings
        is_on, labels = settings[READ_ALOUD], (_("Léeme todo"), _("✓ Te leo todo"))
        toggle = partial(settings.__setitem__, READ_ALOUD, not is_on)
        look, has_voice = Look.CHOSEN if is_on else Look.PLAIN, self._context.device.has_voice
        return Action(labels[is_on], toggle, look, has_voice, labels, icon="volume-2")

    def _lesson(self, where: Standing) -> tuple[str, Action]:
        lesson = where.lesson
        take = Action(_("Continuar"), self._opening(LessonRun, lesson))
        if lesson not in self._context.course.lessons:
            return _next(shortened(literal(lesson.title), 30)), take
        if lesson is self._context.course.lessons[0] and where.step is None:
            return _("Empieza aquí"), take._replace(label=_("Empezar"))
        return _next(lesson.title[:1].lower() + lesson.title[1:]), take

    def _milestone(self, milestone: Milestone) -> tuple[str, Action]:
        if milestone is Milestone.FREE_PLAY:
            choose = partial(self._navigator.visit, Section.PLAY)
            return _("¿Jugamos?"), Action(_("Elegir rival"), choose)
        what, page = {
            Milestone.FIRST_GAME: (_("tu primera partida"), self._opening(DrawForStarter)),
            Milestone.EXAM: (_("el examen"), self._opening(ExamHall)),
            Milestone.DAILY: (_("el reto de hoy"), self._opening(DailyPuzzles)),
        }[milestone]
        return _next(what), Action(_("Continuar"), page)

    def _unit_of(self, following: Standing | Milestone) -> int:
        units = list(enumerate(self._context.course.units))
        if isinstance(following, Standing):
            return next((index for index, unit in units if following.lesson in unit.lessons), 0)
        is_the_exam = following is Milestone.EXAM
        return next((index for index, unit in units if unit.has_exam and is_the_exam), 0)


def _next(what: str) -> str:
    return _("Sigue: {what}").format(what=what)

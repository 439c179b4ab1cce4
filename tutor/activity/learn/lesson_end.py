"""The end of a lesson: its stars, what to remember, and the way on."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Activity, Context
from tutor.activity.learn.standing import leads_to_first_game, standing
from tutor.activity.match.guide import has_been_guided
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.coach.editions import how_they_differ
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO


class LessonEnd(Page):
    def __init__(
        self, context: Context, lesson: Lesson, run: Callable[[Context, Lesson], Activity]
    ) -> None:
        super().__init__(context)
        self.lesson = lesson
        self.stars = standing(lesson, context).stars
        self._run = run
        context.device.celebrate(is_grand=True)

    @property
    def controls(self) -> Controls:
        again = Action(_("Repetir la lección"), partial(self._take, self.lesson))
        return self._offering(*self._ways_on, tools=[again], corner=[self._listening()])

    @property
    def house_rules(self) -> Note | None:
        """Where those that the family chose differ from what was taught."""
        steps = [step for step in self.lesson.steps if step.edition is REGLAMENTO]
        taught = {rule for step in steps for rule in step.rules}
        remark = how_they_differ(self._context.settings.rules, taught)
        lead = _("**En tus partidas, con las reglas que elegiste:**")
        return Note(Tone.HINT, remark, lead) if remark else None

    @property
    def _ways_on(self) -> list[Action]:
        course, lesson = self._context.course, self.lesson
        following = course.after(lesson)
        is_before_exam = any(unit.has_exam and lesson in unit.lessons[-1:] for unit in course.units)
        if following is None or is_before_exam:
            return [Action(_("Continuar"), self.go_back, Look.PRIMARY)]
        go_on = Action(_("Siguiente lección"), partial(self._take, following))
        if leads_to_first_game(lesson, course):
            return [go_on, Action(_("Jugar una partida"), self._play, Look.PRIMARY)]
        return [go_on._replace(look=Look.PRIMARY)]

    def _take(self, lesson: Lesson) -> None:
        self._navigator.replace(self._run(self._context, lesson))

    def _play(self) -> None:
        if has_been_guided(self._context):
            self._navigator.visit(Section.PLAY)
        else:
            self._navigator.replace(DrawForStarter(self._context))

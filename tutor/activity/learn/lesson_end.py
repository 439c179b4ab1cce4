"""The end of a lesson: its stars, what to remember, and the way on."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.celebration import Celebration, Feat, skills_of
from tutor.activity.context import Activity, Context
from tutor.activity.learn.standing import leads_to_first_game, standing
from tutor.activity.match.guide import has_been_guided
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.navigation import Section
from tutor.activity.page import Page
from tutor.coach.editions import how_they_differ
from tutor.coach.patterns import pattern_article
from tutor.coach.reference import Example
from tutor.course.catalog import Unit
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO


class LessonEnd(Page):
    def __init__(
        self,
        context: Context,
        lesson: Lesson,
        run: Callable[[Context, Lesson], Activity],
        is_the_first_time: bool,
    ) -> None:
        super().__init__(context)
        self.lesson = lesson
        self.stars = standing(lesson, context).stars
        self._run = run
        self._is_the_first_time = is_the_first_time
        context.device.celebrate(is_grand=True)

    @property
    def controls(self) -> Controls:
        again = Action(_("Repetir la lección"), partial(self._take, self.lesson))
        return self._offering(self._way_on._replace(look=Look.PRIMARY), tools=[again])

    @property
    def example(self) -> Example | None:
        return pattern_article(self.lesson.pattern).example if self.lesson.pattern else None

    @property
    def house_rules(self) -> Note | None:
        """Where those that the family chose differ from what was taught."""
        steps = [step for step in self.lesson.steps if step.edition is REGLAMENTO]
        taught = {rule for step in steps for rule in step.rules}
        remark = how_they_differ(self._context.settings.rules, taught)
        lead = _("**En tus partidas, con las reglas que elegiste:**")
        return Note(Tone.HINT, remark, lead) if remark else None

    @property
    def _way_on(self) -> Action:
        course, lesson = self._context.course, self.lesson
        unit, following = course.unit_of(lesson), course.after(lesson)
        if unit and self._ends(unit):
            return Action(_("Continuar"), partial(self._celebrate, unit))
        if unit is None or following is None or following in unit.extras:
            return Action(_("Continuar"), self.go_back)
        if leads_to_first_game(lesson, course) and not has_been_guided(self._context):
            return Action(_("Jugar una partida"), self._play)
        return Action(_("Siguiente lección"), partial(self._take, following))

    def _ends(self, unit: Unit) -> bool:
        """It was the last one left of its chapter. The first chapter ends with a game instead."""
        is_required = self.lesson in unit.required and unit is not self._context.course.units[0]
        is_whole = len(skills_of(unit.required, self._context)) == len(unit.required)
        return self._is_the_first_time and is_required and is_whole

    def _celebrate(self, unit: Unit) -> None:
        line = _("Terminaste el capítulo «{title}».").format(title=unit.title)
        feat = Feat(unit.feat, line, skills_of(unit.required, self._context))
        self._navigator.replace(Celebration(self._context, feat, Section.LEARN))

    def _take(self, lesson: Lesson) -> None:
        self._navigator.replace(self._run(self._context, lesson))

    def _play(self) -> None:
        self._navigator.replace(DrawForStarter(self._context))

"""A lesson, and its end: the stars, what to remember, and the way on."""

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.learn.standing import leads_to_first_game, standing
from tutor.activity.match.guide import has_been_guided
from tutor.coach.editions import how_they_differ
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.lessons import MOST_STARS
from tutor.text.prose import literal
from tutor.ui import theme
from tutor.ui.scale import px, sized
from tutor.ui.screens.learn.steps import StepScreen
from tutor.ui.screens.match.setup import SetupScreen
from tutor.ui.screens.match.starter import StarterScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, card, column, inner_width, on_felt
from tutor.ui.widgets.cards import note_card, stars
from tutor.ui.widgets.text import LARGE, TITLE, Text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style


def lesson_screen(navigator: Navigator, lesson: Lesson) -> Screen:
    def end() -> None:
        navigator.replace(LessonEndScreen(navigator, lesson))

    return StepScreen(navigator, LessonRun(navigator.context, lesson), _("Lecciones"), end)


class LessonEndScreen(Screen):
    def __init__(self, navigator: Navigator, lesson: Lesson) -> None:
        super().__init__(navigator)
        self._lesson = lesson
        self._has_cheered = False

    def enter(self) -> None:
        if not self._has_cheered:
            self._has_cheered = True
            self.celebrate((self.width / 2, self.height * 0.65), is_grand=True)

    def build(self) -> None:
        area = self.header(literal(self._lesson.title), [self.listening()], _("Lecciones"))
        again = Action(_("Repetir la lección"), lambda: self._take(self._lesson))
        area = self.footer(area, [again], self._ways_on())
        self.fill(area, lambda width: self._summary(width, area.height))

    def _summary(self, width: float, height: float) -> Box:
        lesson, room = self._lesson, min(inner_width(width), px(860))
        count = standing(lesson, self.context).stars
        parts = [
            Text(_("¡Lección terminada!"), TITLE._replace(color=theme.CARD), room),
            stars(count, 48, theme.STAR_ON_FELT),
        ]
        if lesson.cover and height > px(520):
            parts.insert(0, TileStrip(lesson.cover, sized(72, 44)))
        if lesson.summary:
            summary = _("**Para recordar.** {summary}").format(summary=lesson.summary)
            parts.append(card(Text(summary, LARGE, inner_width(room)), room))
        taught = {
            rule for step in lesson.steps if step.edition is REGLAMENTO for rule in step.rules
        }
        if remark := how_they_differ(self.context.settings.rules, taught):
            note = Note(Tone.HINT, remark, _("**En tus partidas, con las reglas que elegiste:**"))
            parts.append(note_card(note, room))
        if count < MOST_STARS:
            advice = _("Si quieres más estrellas, repítela sin pistas.")
            parts.append(Text(advice, Style(theme.BODY, theme.CARD), room))
        return on_felt(column(parts, 14, align=0.5), width, height, align=0.5)

    def _ways_on(self) -> list[Action]:
        course, lesson = self.context.course, self._lesson
        following = course.after(lesson)
        is_before_exam = any(unit.has_exam and lesson in unit.lessons[-1:] for unit in course.units)
        if following is None or is_before_exam:
            return [Action(_("Continuar"), self.navigator.back, Look.PRIMARY)]
        go_on = Action(_("Siguiente lección"), lambda: self._take(following))
        if leads_to_first_game(lesson, course):
            return [go_on, Action(_("Jugar una partida"), self._play, Look.PRIMARY)]
        return [go_on._replace(look=Look.PRIMARY)]

    def _take(self, lesson: Lesson) -> None:
        self.navigator.replace(lesson_screen(self.navigator, lesson))

    def _play(self) -> None:
        is_first = not has_been_guided(self.context)
        self.navigator.replace((StarterScreen if is_first else SetupScreen)(self.navigator))

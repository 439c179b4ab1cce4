"""After a lesson: its stars, what to remember, and the way on."""

from collections.abc import Callable

from tutor.activity.lesson_run import LessonRun
from tutor.activity.standing import MOST_STARS, standing
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.screens.setup import SetupScreen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, card, column, inner_width
from tutor.ui.widgets.buttons import Action, Look
from tutor.ui.widgets.cards import stars
from tutor.ui.widgets.text import LARGE, TITLE, Text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style


class LessonEndScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        lesson: Lesson,
        lesson_screen: Callable[[Navigator, LessonRun], Screen],
    ) -> None:
        super().__init__(navigator)
        self._lesson = lesson
        self._lesson_screen = lesson_screen
        self._has_cheered = False

    def enter(self) -> None:
        if not self._has_cheered:
            self._has_cheered = True
            self.celebrate((self.width / 2, self.height * 0.65), is_grand=True)

    def build(self) -> None:
        area = self.header(self._lesson.title, back=_("Lecciones"))
        again = Action(_("Repetir la lección"), lambda: self._take(self._lesson))
        area = self.footer(area, [again], [self._way_on()])
        self.fill(area, lambda width: self._summary(width, area.height))

    def _summary(self, width: float, height: float) -> Box:
        lesson, room = self._lesson, min(width - px(48), px(860))
        count = standing(lesson, self.context.store).stars
        parts = [
            Text(_("¡Lección terminada!"), TITLE._replace(color=theme.CARD), room),
            stars(count, 48, theme.STAR_ON_FELT),
        ]
        if lesson.cover and height > px(520):
            parts.insert(0, TileStrip(lesson.cover, px(72)))
        if lesson.summary:
            summary = _("**Para recordar.** {summary}").format(summary=lesson.summary)
            parts.append(card(Text(summary, LARGE, inner_width(room)), room))
        if count < MOST_STARS:
            advice = _("Si quieres más estrellas, repítela sin pistas.")
            parts.append(Text(advice, Style(theme.BODY, theme.CARD), room))
        content = column(parts, 14, align=0.5)
        felt = Box(width, max(int(height), content.height + px(32)))
        with felt.canvas.before:
            paint.felt(felt.inside)
        return felt.put_centered(content, felt.inside)

    def _way_on(self) -> Action:
        course = self.context.course
        if following := course.after(self._lesson):
            return Action(_("Siguiente lección"), lambda: self._take(following), Look.PRIMARY)
        if self._lesson not in course.lessons:
            return Action(_("Ir al inicio"), self.navigator.back, Look.PRIMARY)
        return Action(_("Jugar una partida"), self._play, Look.PRIMARY)

    def _take(self, lesson: Lesson) -> None:
        run = LessonRun(lesson, self.context.store)
        self.navigator.replace(self._lesson_screen(self.navigator, run))

    def _play(self) -> None:
        self.navigator.replace(SetupScreen(self.navigator))

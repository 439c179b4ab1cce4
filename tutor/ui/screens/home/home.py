"""The first screen: what to do next, the lessons, and a game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.learn.challenges import Challenges
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.standing import (
    Milestone,
    Standing,
    has_diploma,
    is_new,
    standing,
    what_is_next,
)
from tutor.activity.match.unfinished import UnfinishedMatches, who_plays
from tutor.activity.profiles import Household
from tutor.course.lesson import Lesson
from tutor.i18n import _, ngettext
from tutor.storage.matches import SavedMatch
from tutor.text.prose import literal, shortened
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px, sized, text_px
from tutor.ui.screens.author.own_lessons import OwnLessonsScreen
from tutor.ui.screens.home.path import PathStop, Reached, path
from tutor.ui.screens.home.ways_in import daily_card, exercises_card, playing_card
from tutor.ui.screens.learn.daily import DailyScreen
from tutor.ui.screens.learn.exam import EXAM_COVER, ExamScreen
from tutor.ui.screens.learn.exercises import ExercisesScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.match.history import HistoryScreen
from tutor.ui.screens.match.setup import SetupScreen
from tutor.ui.screens.match.starter import StarterScreen
from tutor.ui.screens.match.unfinished import UnfinishedScreen, resume_match
from tutor.ui.screens.referee.questions import RefereeScreen
from tutor.ui.screens.referee.score_pad import ScorePadScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.screens.settings.profiles import ProfilesScreen, shown
from tutor.ui.widgets.action_bar import action_bar
from tutor.ui.widgets.boxes import (
    GAP,
    Box,
    column,
    flow,
    inner_width,
    on_felt,
    row,
    share_of,
    spread,
)
from tutor.ui.widgets.buttons import Button, bar_height
from tutor.ui.widgets.cards import note_card, star_marks
from tutor.ui.widgets.faces import TEACHER, Portrait
from tutor.ui.widgets.text import TITLE, Text, fitted_text
from tutor.ui.widgets.typesetting import Style


class _Invitation(NamedTuple):
    lead: str
    title: str
    label: str
    run: Callable[[], None]


class HomeScreen(Screen):
    _unit: int | None = None  # the tab that was chosen; else that of what comes next

    def __init__(self, navigator: Navigator) -> None:
        self._menu = ExerciseMenu(navigator.context)
        super().__init__(navigator, self._menu)

    def build(self) -> None:
        self._next = what_is_next(self.context)
        area = self._top_bar()
        if self.width > px(1000) and not self.is_portrait and not is_phone():
            side, area = area.cut_right(area.width * 0.31, px(20))
            self.page.put(
                column(self._ways_in(side.width, (side.height - 2 * px(GAP)) // 3)), *side.pos
            )
            self.fill(area, partial(self._course, area.height, has_ways_in=False))
        else:
            self.fill(area, partial(self._course, area.height, has_ways_in=True))

    def _top_bar(self) -> Rect:
        name = shortened(shown(Household(self.context).own_name), 12)
        actions = [
            Action(name, self.opening(ProfilesScreen), icon="user"),
            self.rules_action(),
            Action(_("Ajustes"), self.navigator.open_preferences, icon="settings"),
        ]
        band, rest = self.area.cut_top(bar_height(), sized(12, 8))
        buttons = row([Button(action, most_width=band.width * 0.21) for action in actions], 6)
        title = fitted_text(
            _("Aprende Rummy"),
            TITLE._replace(size=30),
            band.width - buttons.width - px(GAP),
            band.height,
        )
        self.page.put_left(title, band).put_right(buttons, band)
        return rest

    def _course(self, height: float, width: float, has_ways_in: bool) -> Box:
        above = [self._hero(width)]
        if Household(self.context).has_unsaved_work:
            above.insert(0, _unsaved_warning(width))
        if is_new(self.context) or self._menu.placement_left:
            knowing = Action(
                self._menu.placement_left or _("Ya sé jugar: ubícame con seis ejercicios"),
                partial(self._menu.get_placed, opening_steps(self)),
            )
            above.append(Button(knowing, width))
        if has_ways_in:
            each = share_of(width, 3 if width > px(600) else 2)
            cards = self._ways_in(each, sized(210, 150), each if width > px(600) else width)
            above.append(flow(cards, width))
        above.append(self._tabs(width))
        below = self._others(width)
        room = height - sum(part.height + px(GAP) for part in (*above, below))
        return column([*above, path(self._stops(), width, room), below])

    def _hero(self, width: float) -> Box:
        invitation, is_tall = self._invitation(), self.height > px(700) and not is_phone()
        action = Action(invitation.label, invitation.run, Look.PRIMARY)
        is_narrow, face = width < text_px(600), Portrait(TEACHER, px(92 if is_tall else 60))
        button = Button(action, inner_width(width) if is_narrow else 0, sized(64, 52), theme.LARGE)
        room = (
            inner_width(width) - face.width - px(16) - (0 if is_narrow else button.width + px(GAP))
        )
        lead = Text(invitation.lead, Style(theme.SMALL, theme.FELT_SOFT_INK), room)
        title = Text(invitation.title, Style(30 if is_tall else 24, theme.CARD, True), room)
        said = row([face, column([lead, title], 0)], 16)
        return on_felt(
            column([said, button], 10) if is_narrow else spread(said, button, inner_width(width)),
            width,
        )

    def _ways_in(self, width: float, height: float, daily_width: float = 0) -> list[Box]:
        menu, challenges = self._menu, Challenges(self.context)
        return [
            daily_card(self.opening(DailyScreen), challenges, daily_width or width, height),
            playing_card(self.opening(SetupScreen), width, height),
            exercises_card(self.opening(ExercisesScreen), menu, width, height),
        ]

    def _invitation(self) -> _Invitation:
        following = self._next
        if following is Milestone.FIRST_GAME:
            lead, title = _("Ya conoces las reglas"), _("Tu primera partida")
            return _Invitation(lead, title, _("Jugar"), self.opening(StarterScreen))
        if following is Milestone.EXAM:
            lead, title = _("Ya terminaste las lecciones"), _("Examen")
            return _Invitation(lead, title, _("Continuar"), self.opening(ExamScreen))
        if following is Milestone.DAILY:
            lead, title = _("Ya sabes jugar"), _("Un reto para hoy")
            return _Invitation(lead, title, _("Continuar"), self.opening(DailyScreen))
        if isinstance(following, Milestone):
            lead = _("Ya tienes tu diploma") if has_diploma(self.context) else _("Ya sabes jugar")
            return _Invitation(lead, _("A jugar"), _("Jugar"), self.opening(SetupScreen))
        if isinstance(following, SavedMatch):
            lead, title = (
                _("Dejaste una partida a medias"),
                shortened(who_plays(following.seats, following.is_guided), 30),
            )
            resume = partial(resume_match, self.navigator, following)
            return _Invitation(lead, title, _("Continuar"), resume)
        lesson, label, course = following.lesson, _("Continuar"), self.context.course
        if lesson not in course.lessons:
            lead, title = _("Dejaste una lección a medias"), shortened(literal(lesson.title), 30)
            return _Invitation(lead, title, label, partial(self._take, lesson))
        number = course.lessons.index(lesson) + 1
        if following.step is not None:
            lead = _("Te quedaste en la lección {number}").format(number=number)
        elif number == 1:
            lead = _("¿Nunca has jugado? Empieza aquí") if is_new(self.context) else _("El curso")
            label = _("Empezar")
        else:
            lead = _("Sigue la lección {number}").format(number=number)
        return _Invitation(lead, lesson.title, label, partial(self._take, lesson))

    @property
    def _unit_on_show(self) -> int:
        units, following = self.context.course.units, self._next
        if self._unit is not None:
            return self._unit
        if isinstance(following, Standing):
            return next((i for i, unit in enumerate(units) if following.lesson in unit.lessons), 0)
        return (
            next(i for i, u in enumerate(units) if u.has_exam) if following is Milestone.EXAM else 0
        )

    def _tabs(self, width: float) -> Box:
        tabs = [
            Action(
                unit.title,
                self.doing(partial(setattr, self, "_unit", index)),
                Look.CHOSEN if index == self._unit_on_show else Look.PLAIN,
            )
            for index, unit in enumerate(self.context.course.units)
        ]
        return action_bar(tabs, [], width)

    def _stops(self) -> list[PathStop]:
        course = self.context.course
        unit, following = course.units[self._unit_on_show], self._next
        current, stops = following.lesson if isinstance(following, Standing) else None, []
        for lesson in unit.lessons:
            where = standing(lesson, self.context)
            reached = _reached(lesson is current, where.progress.is_finished)
            status, take = _status(where), partial(self._take, lesson)
            stops.append(
                PathStop(
                    lesson.title,
                    lesson.cover,
                    status,
                    reached,
                    take,
                    status == star_marks(where.stars),
                )
            )
        if unit.has_exam:
            is_passed = ExamHall(self.context).diploma is not None
            status = _("✓ Aprobado") if is_passed else _("Con diploma")
            reached = _reached(following is Milestone.EXAM, is_passed)
            stops.append(
                PathStop(_("Examen"), EXAM_COVER, status, reached, self.opening(ExamScreen))
            )
        return stops

    def _others(self, width: float) -> Box:
        offers = [
            Action(_("¿Se vale?"), self.opening(RefereeScreen)),
            Action(_("Marcador"), self.opening(ScorePadScreen)),
            Action(_("Mis lecciones"), self.opening(OwnLessonsScreen)),
        ]
        matches = UnfinishedMatches(self.context)
        offers.insert(0, Action(_("Mis partidas"), self.opening(HistoryScreen)))
        if matches.count > 1:
            offers.insert(0, Action(_("Partidas a medias"), self.opening(UnfinishedScreen)))
        elif not isinstance(self._next, SavedMatch) and (page := matches.page(0, 1)):
            resume = partial(resume_match, self.navigator, page[0][0])
            offers.insert(0, Action(_("Seguir mi partida"), resume))
        each = share_of(width, 2 if width < px(600) else len(offers), 8)
        return flow([Button(offer, each, bar_height()) for offer in offers], width, 8)

    def _take(self, lesson: Lesson) -> None:
        self._unit = None
        self.navigator.open(lesson_screen(self.navigator, lesson))


def _unsaved_warning(width: float) -> Box:
    text = _("Libera espacio antes de cerrar la aplicación; lo guardo en cuanto se pueda.")
    return note_card(Note(Tone.WRONG, text, _("**Hay avance sin guardar.**")), width)


def _reached(is_next: bool, is_done: bool) -> Reached:
    return Reached.NEXT if is_next else Reached.DONE if is_done else Reached.AHEAD


def _status(where: Standing) -> str:
    lesson = where.lesson
    if where.step is not None and (where.step or not where.progress.is_finished):
        return _("Paso {step} de {steps}").format(step=where.step + 1, steps=len(lesson.steps))
    if where.progress.is_finished:
        return star_marks(where.stars)
    return ngettext("{count} minuto", "{count} minutos", lesson.minutes).format(
        count=lesson.minutes
    )

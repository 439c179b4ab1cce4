"""The first screen: what to do next, the lessons, and a game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.standing import Milestone, Standing, standing, what_is_next
from tutor.activity.match.unfinished import UnfinishedMatches, who_plays
from tutor.activity.profiles import Household
from tutor.course.lesson import Lesson
from tutor.i18n import _, ngettext
from tutor.rules.notation import parse_tiles
from tutor.rules.tiles import Tiles
from tutor.storage.matches import SavedMatch
from tutor.text.prose import literal, shortened
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.screens.author.own_lessons import OwnLessonsScreen
from tutor.ui.screens.learn.exam import EXAM_COVER, ExamScreen
from tutor.ui.screens.learn.exercises import ExercisesScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.match.setup import SetupScreen
from tutor.ui.screens.match.starter import StarterScreen
from tutor.ui.screens.match.unfinished import UnfinishedScreen, resume_match
from tutor.ui.screens.referee.questions import RefereeScreen
from tutor.ui.screens.screen import Screen
from tutor.ui.screens.settings.profiles import ProfilesScreen, shown
from tutor.ui.widgets import paint
from tutor.ui.widgets.action_bar import action_bar
from tutor.ui.widgets.boxes import GAP, Box, across, column, flow, inner_width, row, share_of
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import menu_cards, note_card, pressable_cards, stars
from tutor.ui.widgets.text import SOFT, STRONG, TITLE, Text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style

_GAME_COVER = parse_tiles("11R 12R 13R")


class _Invitation(NamedTuple):
    cover: Tiles
    lead: str
    title: str
    label: str
    run: Callable[[], None]


class HomeScreen(Screen):
    _unit: int | None = None  # the tab that was chosen; else that of what comes next

    def build(self) -> None:
        household = Household(self.context)
        self._next = what_is_next(self.context)
        name = shortened(shown(household.own_name), 12)
        actions = [
            Action(f"{name} ▾", self.opening(ProfilesScreen)),
            Action(_("Reglas"), self.navigator.open_rules),
            Action(_("Ajustes"), self.navigator.open_preferences),
        ]
        buttons, area = row([*map(Button, actions)], 10), self.area.grown(-px(4))
        title = Text(_("Aprende Rummy"), TITLE)
        if title.width > area.width - buttons.width - px(GAP):
            title = Text(_("Aprende Rummy"), STRONG, area.width - buttons.width - px(GAP))
        band, rest = area.cut_top(max(title.height, buttons.height), px(GAP))
        self.page.put_left(title, band).put_right(buttons, band)
        parts = [self._hero, self._tabs, self._lessons, self._games]
        if household.has_unsaved_work:
            parts.insert(0, _unsaved_warning)
        self.fill(
            rest,
            lambda width: column(
                [part(width) for part in parts], 16 if self.height > px(700) else GAP
            ),
        )

    def _hero(self, width: float) -> Box:
        invitation, is_tall = self._invitation(), self.height > px(700)
        button = Button(
            Action(invitation.label, invitation.run, Look.PRIMARY), 0, px(68), theme.HEADING
        )
        cover = TileStrip(invitation.cover, px(64 if is_tall and not self.is_portrait else 46))
        room = width - button.width - cover.width - px(104)
        is_cramped = room < text_px(280)
        room += cover.width * is_cramped
        lead = Text(invitation.lead, Style(theme.BODY, theme.CARD), room)
        words = column([lead, Text(invitation.title, TITLE._replace(color=theme.CARD), room)], 0)
        hero = Box(width, max(px(156 if is_tall else 96), words.height + px(24)))
        with hero.canvas.before:
            paint.felt(hero.inside)
        inside = hero.inside.grown(-px(30))
        hero.put_left(words if is_cramped else row([cover, words], 28), inside)
        return hero.put_right(button, inside)

    def _invitation(self) -> _Invitation:
        following = self._next
        if following is Milestone.FIRST_GAME:
            lead, title = _("Ya conoces las reglas"), _("Tu primera partida")
            return _Invitation(_GAME_COVER, lead, title, _("Jugar"), self.opening(StarterScreen))
        if following is Milestone.EXAM:
            lead, title = _("Ya terminaste las lecciones"), _("Examen")
            return _Invitation(EXAM_COVER, lead, title, _("Continuar"), self.opening(ExamScreen))
        if isinstance(following, Milestone):
            lead, title = _("Ya tienes tu diploma"), _("A jugar")
            return _Invitation(_GAME_COVER, lead, title, _("Jugar"), self.opening(SetupScreen))
        if isinstance(following, SavedMatch):
            lead, title = _("Dejaste una partida a medias"), shortened(who_plays(following), 30)
            resume = partial(resume_match, self.navigator, following)
            return _Invitation(_GAME_COVER, lead, title, _("Continuar"), resume)
        lesson, label, course = following.lesson, _("Continuar"), self.context.course
        if lesson not in course.lessons:
            lead, title = _("Dejaste una lección a medias"), shortened(literal(lesson.title), 30)
            return _Invitation(_GAME_COVER, lead, title, label, partial(self._take, lesson))
        number = course.lessons.index(lesson) + 1
        if following.step is not None:
            lead = _("Te quedaste en la lección {number}").format(number=number)
        elif number == 1:
            lead, label = _("¿Nunca has jugado? Empieza aquí"), _("Empezar")
        else:
            lead = _("Sigue la lección {number}").format(number=number)
        return _Invitation(lesson.cover, lead, lesson.title, label, partial(self._take, lesson))

    @property
    def _unit_on_show(self) -> int:
        units, following = self.context.course.units, self._next
        if self._unit is not None:
            return self._unit
        if isinstance(following, Standing):
            return next((i for i, unit in enumerate(units) if following.lesson in unit.lessons), 0)
        return len(units) - 1 if following is Milestone.EXAM else 0

    def _tabs(self, width: float) -> Box:
        tabs = [
            Action(
                unit.title,
                self.doing(partial(setattr, self, "_unit", index)),
                Look.CHOSEN if index == self._unit_on_show else Look.PLAIN,
            )
            for index, unit in enumerate(self.context.course.units)
        ]
        return action_bar(tabs, [Action(_("Mis lecciones"), self.opening(OwnLessonsScreen))], width)

    def _lessons(self, width: float) -> Box:
        course = self.context.course
        each = share_of(width, 4 if across(width, 250, 4) == 4 else 2)
        unit, room = course.units[self._unit_on_show], inner_width(each)

        def content(cover: Tiles, title: str, status: Box) -> Box:
            picture = TileStrip(cover, px(42 if self.height > px(700) else 32))
            return column([picture, Text(title, STRONG._replace(size=20), room), status], 5)

        entries: list[tuple[str, Box, Callable[[], None]]] = []
        for lesson in unit.lessons:
            title = f"{course.lessons.index(lesson) + 1}. {lesson.title}"
            status = _status(standing(lesson, self.context), room)
            entries.append(
                (lesson.title, content(lesson.cover, title, status), partial(self._take, lesson))
            )
        if unit is course.units[-1]:
            status = Text(
                _("✓ Aprobado") if ExamHall(self.context).diploma else _("Con diploma"), SOFT, room
            )
            entries.append(
                (_("Examen"), content(EXAM_COVER, _("Examen"), status), self.opening(ExamScreen))
            )
        current = self._next.lesson if isinstance(self._next, Standing) else None
        marked = [index for index, lesson in enumerate(unit.lessons) if lesson is current]
        return flow(pressable_cards(entries, each, marked), width)

    def _games(self, width: float) -> Box:
        offers = [
            (_("Ejercicios"), _("A tu nivel, sin fin"), self.opening(ExercisesScreen)),
            (
                _("Jugar una partida"),
                _("Contra la máquina o en familia"),
                self.opening(SetupScreen),
            ),
            (_("¿Se vale?"), _("Árbitro para tus fichas de verdad"), self.opening(RefereeScreen)),
        ]
        matches = UnfinishedMatches(self.context)
        if (count := matches.count) > 1:
            detail = _("Tienes {count} guardadas").format(count=count)
            offers.insert(1, (_("Partidas a medias"), detail, self.opening(UnfinishedScreen)))
        elif not isinstance(self._next, SavedMatch) and (page := matches.page(0, 1)):
            resume = partial(resume_match, self.navigator, page[0][0])
            offers.insert(1, (_("Seguir mi partida"), _("Está tal como la dejaste"), resume))
        fits = across(width, 230, len(offers)) == len(offers)
        return menu_cards(offers, width, len(offers) if fits else 2)

    def _take(self, lesson: Lesson) -> None:
        self._unit = None
        self.navigator.open(lesson_screen(self.navigator, lesson))


def _unsaved_warning(width: float) -> Box:
    text = _("Libera espacio antes de cerrar la aplicación; lo guardo en cuanto se pueda.")
    return note_card(Note(Tone.WRONG, text, _("**Hay avance sin guardar.**")), width)


def _status(where: Standing, width: float) -> Box:
    lesson = where.lesson
    if where.step is not None and (where.step or not where.stars):
        text = _("Paso {step} de {steps}").format(step=where.step + 1, steps=len(lesson.steps))
    elif where.stars:
        return stars(where.stars, theme.BODY)
    else:
        text = ngettext("{count} minuto", "{count} minutos", lesson.minutes)
        text = text.format(count=lesson.minutes)
    return Text(text, SOFT, width)

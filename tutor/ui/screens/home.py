"""The first screen: what to do next, the lessons, and a game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.activity.lesson_run import LessonRun
from tutor.activity.match_run import MatchRun
from tutor.activity.standing import Standing, standing, unfinished_match, what_is_next
from tutor.course.lesson import Lesson
from tutor.i18n import _, ngettext
from tutor.rules.notation import parse_tiles
from tutor.rules.tiles import Tiles
from tutor.storage.store import SavedMatch
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.screens.game import GameScreen
from tutor.ui.screens.lesson import LessonScreen
from tutor.ui.screens.screen import Screen
from tutor.ui.screens.setup import SetupScreen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import GAP, Box, column, flow, inner_width, row, share_of
from tutor.ui.widgets.buttons import Action, Button, Look
from tutor.ui.widgets.cards import pressable_cards, stars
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
    def build(self) -> None:
        self._next = what_is_next(self.context.course, self.context.store)
        preferences = Button(Action(_("Ajustes"), self.navigator.open_preferences))
        buttons = row([self.rules_button(), preferences])
        area = self.area.grown(-px(4))
        title = Text(_("Aprende Rummy"), TITLE, area.width - buttons.width)
        band, rest = area.cut_top(max(title.height, buttons.height), px(GAP))
        self.page.put_left(title, band).put_right(buttons, band)
        self.fill(rest, lambda w: column([self._hero(w), self._lessons(w), self._games(w)], 16))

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
        hero = Box(width, max(px(164 if is_tall else 96), words.height + px(24)))
        with hero.canvas.before:
            paint.felt(hero.inside)
        inside = hero.inside.grown(-px(30))
        hero.put_left(words if is_cramped else row([cover, words], 28), inside)
        return hero.put_right(button, inside)

    def _invitation(self) -> _Invitation:
        following = self._next
        if following is None:
            lead, title = _("Ya terminaste las lecciones"), _("A jugar")
            return _Invitation(_GAME_COVER, lead, title, _("Jugar"), self._new_match)
        if isinstance(following, SavedMatch):
            lead, title = _("Dejaste un juego a medias"), _("Tu partida")
            resume = partial(self._resume_match, following)
            return _Invitation(_GAME_COVER, lead, title, _("Continuar"), resume)
        lesson, label = following.lesson, _("Continuar")
        number = self.context.course.lessons.index(lesson) + 1
        if following.step is not None:
            lead = _("Te quedaste en la lección {number}").format(number=number)
        elif number == 1:
            lead, label = _("¿Nunca has jugado? Empieza aquí"), _("Empezar")
        else:
            lead = _("Sigue la lección {number}").format(number=number)
        return _Invitation(lesson.cover, lead, lesson.title, label, partial(self._take, lesson))

    def _lessons(self, width: float) -> Box:
        each = share_of(width, 4 if width >= 4 * text_px(250) else 2, 16)
        lessons, entries = self.context.course.lessons, []
        for number, lesson in enumerate(lessons, 1):
            title = Text(f"{number}. {lesson.title}", STRONG._replace(size=20), inner_width(each))
            status = _status(standing(lesson, self.context.store), inner_width(each))
            cover = TileStrip(lesson.cover, px(42 if self.height > px(700) else 32))
            entries.append(
                (lesson.title, column([cover, title, status], 5), partial(self._take, lesson))
            )
        current = self._next.lesson if isinstance(self._next, Standing) else None
        marked = [lessons.index(current)] if current else []
        return flow(pressable_cards(entries, each, marked), width, 16)

    def _games(self, width: float) -> Box:
        offers = [(_("Jugar una partida"), _("Practica contra la máquina"), self._new_match)]
        if saved := unfinished_match(self.context.store):
            resume = partial(self._resume_match, saved)
            offers.insert(0, (_("Seguir mi partida"), _("Está tal como la dejaste"), resume))
        each = share_of(width, len(offers), 16)
        room = inner_width(each)
        entries = [
            (title, column([Text(title, STRONG, room), Text(line, SOFT, room)], 2), run)
            for title, line, run in offers
        ]
        return row(pressable_cards(entries, each), 16)

    def _take(self, lesson: Lesson) -> None:
        self.navigator.open(LessonScreen(self.navigator, LessonRun(lesson, self.context.store)))

    def _new_match(self) -> None:
        self.navigator.open(SetupScreen(self.navigator))

    def _resume_match(self, saved: SavedMatch) -> None:
        self.navigator.open(GameScreen(self.navigator, MatchRun(self.context, saved)))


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

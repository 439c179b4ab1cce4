"""The way into the exam, how the last one went, and the diploma."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.learn.exam import ExamHall
from tutor.activity.profiles import Household
from tutor.i18n import _, ngettext
from tutor.paper.sheets import diploma, diploma_words
from tutor.rules.notation import parse_tiles
from tutor.storage.exams import Diploma, Sitting
from tutor.text.files import slug
from tutor.text.prose import literal
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, column, inner_width, on_felt
from tutor.ui.widgets.cards import menu_cards
from tutor.ui.widgets.text import LARGE, STRONG, TITLE, Text
from tutor.ui.widgets.tiles import TileStrip

EXAM_COVER = parse_tiles("13R 13A 13N 13V")


class ExamScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._hall = ExamHall(navigator.context)
        super().__init__(navigator, self._hall)

    def advice(self) -> str:
        return _("Puedes repetir el examen cuantas veces quieras: las fichas cambian.")

    def build(self) -> None:
        sitting = self._hall.sitting
        if sitting is None:
            take = Action(_("Empezar el examen"), self._take)
        else:
            again = _("Otro examen") if sitting.is_passed else _("Intentar lo que falta")
            take = Action(again if sitting.is_over else _("Continuar"), self._take)
        ways_on = [take]
        if best := self._hall.diploma:
            ways_on.append(Action(_("Ver mi diploma"), partial(self._show_diploma, best)))
        ways_on[-1] = ways_on[-1]._replace(look=Look.PRIMARY)
        area = self.footer(self.header(_("Examen")), [], ways_on)
        if sitting and sitting.is_over:
            self.fill(area, partial(self._result, sitting))
        else:
            self.fill(area, partial(_introduction, area.height))

    def _result(self, sitting: Sitting, width: float) -> Box:
        title = _("¡Aprobaste!") if sitting.is_passed else _("Todavía falta para el diploma")
        marks = _("Acertaste {right} de {asked}.").format(right=sitting.right, asked=sitting.asked)
        parts = [on_felt(_heading(title, marks, inner_width(width)), width)]
        entries = [
            (
                lesson.title,
                ngettext("Fallaste una pregunta", "Fallaste {count} preguntas", count).format(
                    count=count
                ),
                self.opening(partial(lesson_screen, lesson=lesson)),
            )
            for lesson, count in self._hall.to_revisit(sitting)
        ]
        if entries:
            parts.append(Text(_("Lecciones para repasar"), STRONG, width))
            parts.append(menu_cards(entries, width, across(width, 300, 3)))
        return column(parts)

    def _take(self) -> None:
        self._hall.sit(opening_steps(self))

    def _show_diploma(self, earned: Diploma) -> None:
        navigator, household = self.navigator, Household(self.context)
        screen = DiplomaScreen(navigator, earned)
        if household.own_name:
            navigator.open(screen)
        else:
            title, then = _("Tu nombre, para el diploma"), partial(navigator.replace, screen)
            navigator.open(AskTextScreen(navigator, title, "", household.rename, then))


class DiplomaScreen(Screen):
    def __init__(self, navigator: Navigator, earned: Diploma) -> None:
        super().__init__(navigator)
        self._earned = earned
        self._has_cheered = False

    @property
    def _name(self) -> str:
        return Household(self.context).own_name

    def enter(self) -> None:
        if not self._has_cheered:
            self._has_cheered = True
            self.celebrate((self.width / 2, self.height * 0.6), is_grand=True)

    def build(self) -> None:
        save = Action(_("Guardar para imprimir"), self._save, Look.PRIMARY)
        area = self.footer(self.header(_("Diploma")), [], [save])
        self.fill(area, partial(self._diploma, area.height))

    def _diploma(self, height: float, width: float) -> Box:
        room, style = inner_width(width), LARGE._replace(color=theme.CARD, align="center")
        before, *after = (Text(words, style, room) for words in diploma_words(*self._earned))
        name = Text(literal(self._name), style._replace(size=52, is_bold=True), room)
        parts = [TileStrip(EXAM_COVER, px(64)), before, name, *after]
        return on_felt(column(parts, 14, align=0.5), width, height, align=0.5)

    def _save(self) -> None:
        file_name = slug(f"diploma {self._name}") + ".html"
        self.navigator.files.save(file_name, diploma(self._name, *self._earned))


def _introduction(height: float, width: float) -> Box:
    text = _(
        "Preguntas de todo el curso, sin pistas ni reloj. Si fallas una regla, la repasamos y te "
        "la vuelvo a preguntar con otras fichas.\n\nCon todas las reglas bien, ganas tu diploma. "
        "Puedes salir y seguir después."
    )
    words = _heading(_("¿Cuánto aprendiste?"), text, min(inner_width(width), px(760)))
    return on_felt(column([TileStrip(EXAM_COVER, px(64)), words], 20), width, height, align=0.5)


def _heading(title: str, text: str, width: float) -> Box:
    styles = (style._replace(color=theme.CARD) for style in (TITLE, LARGE))
    return column([*map(Text, (title, text), styles, (width, width))], 6)

"""What the learner has mastered, and the way into exercises."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.coach.techniques import technique_name
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.notation import parse_tiles
from tutor.training.exercise import LEVELS
from tutor.training.skills import Skills
from tutor.ui.scale import sized
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, column, flow, inner_width, share_of
from tutor.ui.widgets.cards import meter, pressable_cards
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.text import BODY, SOFT, STRONG, Text
from tutor.ui.widgets.tiles import TileStrip

# In the order in which they are learned.
_COVERS = {
    Technique.ADD: "10-13N",
    Technique.NEW: "7R 7A 7V",
    Technique.OPEN: "8-10R",
    Technique.TAKE: "5R 5A 5N 5V",
    Technique.SHIFT: "4-7A",
    Technique.SPLIT: "4N 5N 5N 6N",
    Technique.JOKER: "5V C 7V",
    Technique.REBUILD: "2R 3A 4N",
}


class ExercisesScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._menu = ExerciseMenu(navigator.context)
        super().__init__(navigator, self._menu)

    def advice(self) -> str:
        return _("Unos cuantos ejercicios al día enseñan más que muchos de una vez.")

    def build(self) -> None:
        sheet = Action(_("Hoja para imprimir"), self._save_worksheet)
        practise = Action(_("Practicar de todo"), partial(self._practise, None), Look.PRIMARY)
        self.fill(self.footer(self.header(_("Ejercicios")), [sheet], [practise]), self._progress)

    def _progress(self, width: float) -> Box:
        skills, each = (
            self._menu.skills,
            share_of(width, 4 if across(width, 230, 4) == 4 else across(width, 180, 2)),
        )
        advice = _("Cada barra se llena al resolver sin pistas. Te conviene seguir con **{name}**.")
        advice = advice.format(name=technique_name(skills.to_work_on()))
        if self._menu.has_comebacks:
            advice += " " + _("Hoy también regresan algunos ejercicios para repasar.")
        entries = [
            (
                technique_name(t),
                self._skill(t, skills, inner_width(each)),
                partial(self._practise, t),
            )
            for t in _COVERS
        ]
        cards = pressable_cards(entries, each, [list(_COVERS).index(skills.to_work_on())])
        labels = {level: str(level or _("El mío")) for level in (None, *LEVELS)}
        levels = options(
            labels, self._menu.level, self.doing(partial(setattr, self._menu, "level"))
        )
        detail = _("Cuanto más alto, más juegos hay que mover.")
        return column(
            [
                Text(advice, BODY, width),
                flow(cards, width),
                action_card(_("Nivel"), detail, levels, width),
            ]
        )

    def _skill(self, technique: Technique, skills: Skills, width: float) -> Box:
        mastery = skills.mastery(technique)
        if mastery == 1:
            status = _("✓ Lo dominas")
        else:
            status = _("En camino") if skills.attempts(technique) else _("Sin empezar")
        cover = TileStrip(parse_tiles(_COVERS[technique]), sized(38, 30))
        name = Text(technique_name(technique), STRONG._replace(size=20), width)
        return column([cover, name, meter(mastery, width, 14), Text(status, SOFT, width)], 6)

    def _practise(self, technique: Technique | None) -> None:
        self._menu.practise(technique, opening_steps(self))

    def _save_worksheet(self) -> None:
        self._menu.make_worksheet(self.at_the_front(self.navigator.files.save))

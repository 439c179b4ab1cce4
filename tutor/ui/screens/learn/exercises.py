"""What the learner has mastered, and the way into exercises."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.learn.challenges import Challenges
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.coach.techniques import technique_name
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.notation import parse_tiles
from tutor.training.asks import LEVELS
from tutor.training.exercise import Exercise
from tutor.training.techniques import Grasp
from tutor.ui.scale import px, sized
from tutor.ui.screens.learn.steps import opening_steps
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, card, column, flow, inner_width, share_of, spread
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import graph, menu_cards, meter, pressable_cards
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.text import BODY, SOFT, STRONG, TITLE, Text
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
        self._challenges = Challenges(navigator.context)
        self._challenges.jobs = self._menu.jobs  # whose waiting this screen shows
        super().__init__(navigator, self._menu)

    def advice(self) -> str:
        return _("Unos cuantos ejercicios al día enseñan más que muchos de una vez.")

    def build(self) -> None:
        sheet = Action(_("Hoja para imprimir"), self._save_worksheet)
        practise = Action(_("Practicar de todo"), partial(self._practise, None), Look.PRIMARY)
        self.fill(self.footer(self.header(_("Ejercicios")), [sheet], [practise]), self._progress)

    def _progress(self, width: float) -> Box:
        grasps = self._menu.grasps
        each = share_of(width, 4 if across(width, 230, 4) == 4 else across(width, 180, 2))
        due = self._menu.to_work_on(grasps)
        advice = _("Cada barra se llena al resolver sin pistas. Te conviene seguir con **{name}**.")
        advice = advice.format(name=technique_name(due))
        entries = [
            (
                technique_name(t),
                _technique(t, grasps[t], inner_width(each)),
                partial(self._practise, t),
            )
            for t in _COVERS
        ]
        cards = pressable_cards(entries, each, [list(_COVERS).index(due)])
        labels = {level: str(level or _("El mío")) for level in (None, *LEVELS)}
        levels = options(
            labels, self._menu.level, self.doing(partial(setattr, self._menu, "level"))
        )
        detail = _("Cuanto más alto, más juegos hay que mover.")
        return column(
            [
                self._rating(width),
                self._ways(width),
                Text(advice, BODY, width),
                flow(cards, width),
                action_card(_("Nivel"), detail, levels, width),
            ]
        )

    def _rating(self, width: float) -> Box:
        rating, room = self._menu.rating, inner_width(width)
        get_placed = partial(self._menu.get_placed, opening_steps(self))
        if rating is None:
            placing = Action(_("Ya sé jugar"), get_placed)
            return action_card(
                _("Tu puntaje"),
                _("Empieza con tu primer ejercicio. Si ya sabes jugar, con seis sé tu nivel."),
                [placing],
                width,
            )
        words = column([Text(_("Tu puntaje"), SOFT), Text(str(rating.points), TITLE)], 0)
        line = graph(self._menu.points(), room - words.width - px(24), words.height)
        figure = card(spread(words, line, room), width)
        if label := self._menu.placement_left:
            return column([figure, Button(Action(label, get_placed), width)])
        return figure

    def _ways(self, width: float) -> Box:
        challenges, missed = self._challenges, len(self._menu.missed)
        best = _("Sigue hasta que falles. Récord: {best}").format(best=challenges.best_streak)
        entries: list[tuple[str, str, Callable[[], None]]] = [
            (_("Racha"), best, partial(challenges.take_streak, opening_steps(self))),
            (
                _("Finales"),
                _("Gana una partida en tres turnos"),
                partial(challenges.take_ending, opening_steps(self)),
            ),
            (
                _("Para repasar"),
                _("Pendientes: {count}").format(count=missed),
                self.opening(MissedScreen),
            ),
        ]
        return menu_cards(entries, width, 3 if across(width, 200, 3) == 3 else 1)

    def _practise(self, technique: Technique | None) -> None:
        self._menu.practise(technique, opening_steps(self))

    def _save_worksheet(self) -> None:
        self._menu.make_worksheet(self.at_the_front(self.navigator.files.save))


class MissedScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._menu = ExerciseMenu(navigator.context)

    def advice(self) -> str:
        return _("Aquí esperan los ejercicios que fallaste y las jugadas que se te fueron.")

    def build(self) -> None:
        self.fill(self.header(_("Para repasar")), self._cards)

    def _cards(self, width: float) -> Box:
        missed = self._menu.missed
        entries = [
            (
                _("De una partida tuya")
                if each.is_from_a_game
                else _("Ejercicio de nivel {level}").format(level=each.level),
                each.prompt,
                partial(self._try_again, each),
            )
            for each in missed
        ]
        if not entries:
            return Text(_("No tienes nada pendiente."), BODY, width)
        return menu_cards(
            entries, width, across(width, 320, 3), [e.position.rack[:5] for e in missed]
        )

    def _try_again(self, exercise: Exercise) -> None:
        opening_steps(self)(self._menu.try_again(exercise))


def _technique(technique: Technique, grasp: Grasp, width: float) -> Box:
    status = _("Sin ayuda: {solved} de {tried}").format(solved=grasp.solved, tried=grasp.tried)
    if grasp.mastery == 1 or not grasp.tried:
        status = _("✓ Lo dominas") if grasp.tried else _("Sin empezar")
    cover = TileStrip(parse_tiles(_COVERS[technique]), sized(38, 30))
    name = Text(technique_name(technique), STRONG._replace(size=20), width)
    return column([cover, name, meter(grasp.mastery, width, 14), Text(status, SOFT, width)], 6)

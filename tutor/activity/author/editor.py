"""A teacher's puzzle in the making."""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Item, Look, options
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.page import Page
from tutor.activity.worker import Waiting
from tutor.coach.techniques import technique_name
from tutor.course import writer
from tutor.course.goals import Goal, find_solution, is_met
from tutor.course.reader import read_stored_lesson, read_unproven
from tutor.course.steps.puzzle import Puzzle
from tutor.i18n import _, all_of
from tutor.moves.finding import simplest_play
from tutor.rules.melds import Kind
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.storage.entries import SavedPuzzle
from tutor.storage.own_lessons import OwnLesson, OwnLessons
from tutor.text.files import first_free, slug
from tutor.text.prose import literal, mistyped_tiles, shortened
from tutor.text.refusals import Refused, checked_name, quoted
from tutor.training import asks
from tutor.training.exercise import Exercise

LONGEST_PROMPT = 400


class Solvability(Enum):
    THINKING = auto()
    YES = auto()
    NO = auto()
    UNKNOWN = auto()  # the search was stopped


class _Proof(NamedTuple):
    solvability: Solvability
    solution: Table = ()  # empty where the goal is to draw


class Editor(Page):
    def __init__(
        self, context: Context, position: Position, done: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(context)
        self._done = done
        self.position = position
        self._shelf, self._record = OwnLessons(context.store.database), context.store.puzzle
        goal_name, self.typed_prompt = self._record.get() or SavedPuzzle()
        usual = Goal(empty_rack=True) if position.opened else Goal(open=True)
        self.choose(next((goal for goal in self.goals if _name_of(goal) == goal_name), usual))

    @property
    def controls(self) -> Controls:
        title = _("Título de la lección")
        ask = self._opening(TextQuestion, title, "", self.save_in_new_lesson, self._done)
        label = _("Guardar en una lección nueva")
        return self._offering(Action(label, ask, Look.PRIMARY, self.is_solvable))

    @property
    def choice_of_goal(self) -> Item:
        names = {goal: name for goal, (name, _prompt) in self.goals.items()}
        return Item(_("La meta"), "", options(names, self.goal, self.choose))

    @property
    def items(self) -> list[Item]:
        title = _("La instrucción")
        write = self._opening(
            TextQuestion, title, self.typed_prompt, self.write_prompt, on_typing=self.type_prompt
        )
        items = [Item(title, self.prompt, [Action(_("Cambiar el texto"), write)])]
        lessons = [
            Action(
                shortened(literal(own.lesson.title), 24),
                partial(self.save_in, own),
                is_enabled=self.is_solvable,
            )
            for own in self._shelf.all()
            if own.lesson
        ]
        return [*items, Item(_("Agregarlo a una lección"), "", lessons)] if lessons else items

    @property
    def is_solvable(self) -> bool:
        return self._proof.solvability is Solvability.YES

    @property
    def goals(self) -> dict[Goal, tuple[str, str]]:
        """Each with its name, and the prompt that it suggests."""
        decide = _("Si tienes jugada, **hazla**; si no, **toma del montón**.")
        goals = {
            Goal(open=True): (_("Bajarse"), asks.OPEN.prompt(self.position)),
            Goal(empty_rack=True): (_("Vaciar la base"), asks.EMPTY_RACK.prompt(self.position)),
            Goal(maximum=True): (_("Bajar lo más posible"), asks.MAXIMUM.prompt(self.position)),
            Goal(at_least=1): (_("Bajar algo"), _("**Baja al menos una ficha.**")),
            Goal(new_kind=Kind.GROUP): (_("Formar una tercia"), _("**Forma una tercia.**")),
            Goal(new_kind=Kind.RUN): (_("Formar una corrida"), _("**Forma una corrida.**")),
            Goal(draw=True): (_("Tomar del montón"), decide),
        }
        return {g: words for g, words in goals.items() if not (g.open and self.position.opened)}

    @property
    def prompt(self) -> str:
        with suppress(Refused):
            return _checked_prompt(self.typed_prompt)
        return self.goals[self.goal][1]

    def type_prompt(self, text: str) -> None:
        """Letter by letter, so that leaving loses none."""
        self.typed_prompt = text
        self._save()

    def write_prompt(self, text: str) -> None:
        self.type_prompt(_checked_prompt(text))

    def choose(self, goal: Goal) -> None:
        self.goal, self._proof = goal, _Proof(Solvability.THINKING)
        self._save()
        stopped = partial(self._learn, _Proof(Solvability.UNKNOWN))
        waiting = Waiting(_("Estoy buscando una solución…"), on_stop=stopped)
        self.jobs.think(partial(_prove, goal, self.position), self._learn, waiting)

    @property
    def verdict(self) -> Note:
        solvability, solution = self._proof
        if solvability is Solvability.THINKING:
            return Note(Tone.PLAIN, _("Estoy buscando una solución…"))
        if solvability is Solvability.UNKNOWN:
            text = _("Dejé de buscar antes de terminar. Toca la meta para buscar otra vez.")
            return Note(Tone.HINT, text, _("**No sé si tiene solución.**"))
        if solvability is Solvability.NO:
            text = _("Elige otra meta o vuelve para cambiar las fichas.")
            if self.goal.new_kind:
                text = (
                    _("Debe quedar un juego más de esa clase; alargar uno no cuenta.") + " " + text
                )
            if self.goal.draw:
                text = _("Sí hay jugada, así que no hace falta tomar.") + " " + text
            return Note(Tone.WRONG, text, _("**No tiene solución.**"))
        if not solution:
            return Note(Tone.RIGHT, _("No hay ninguna jugada."), _("**✓ Tiene solución.**"))
        exercise = Exercise(self.position, asks.MAXIMUM, solution)
        # The search for the simplest solution has a budget, so no more than this is claimed.
        text = _("La más sencilla que encontré es de nivel {level} de 5. Técnicas: {techniques}.")
        names = all_of(technique_name(each).lower() for each in exercise.techniques)
        text = text.format(level=exercise.level, techniques=names)
        return Note(Tone.RIGHT, text, _("**✓ Tiene solución.**"))

    def save_in_new_lesson(self, title: str) -> None:
        title = checked_name(title)
        with self._shelf.editing():
            lesson_id = first_free(slug(title) or "leccion", self._shelf.source_of)
            self._append(lesson_id, writer.new_lesson(lesson_id, title))

    def save_in(self, own: OwnLesson) -> None:
        with self._shelf.editing():
            # Another window may have added to the lesson since it was listed.
            self._append(own.key, self._shelf.source_of(own.key) or own.source)
        self._done()

    def _learn(self, proof: _Proof) -> None:
        self._proof = proof
        self.on_change()

    def _save(self) -> None:
        self._record.put(SavedPuzzle(_name_of(self.goal), self.typed_prompt))

    def _append(self, key: str, source: bytes) -> None:
        before = read_stored_lesson(source)
        taken = {step.id for step in before.steps} if before else set()
        step_id = next(each for n in count(1) if (each := f"ejercicio-{n}") not in taken)
        puzzle = Puzzle(
            id=step_id,
            text=self.prompt,
            position=self.position,
            goal=self.goal,
            given_solution=self._proof.solution,
        )
        longer = writer.with_puzzle(source, puzzle)
        if mistakes := read_unproven(longer).mistakes:
            raise Refused(_("No pude agregarlo. {why}").format(why=literal(mistakes[0].message)))
        self._shelf.keep(key, longer)
        self._record.delete()


def _checked_prompt(text: str) -> str:
    if mistyped := mistyped_tiles(text):
        message = _("{text} no es una ficha. Entre llaves va una sola, como 7R.")
        raise Refused(message.format(text=literal(quoted(mistyped[0]))))
    return checked_name(text, LONGEST_PROMPT)


def _prove(goal: Goal, position: Position, checkpoint: Checkpoint) -> _Proof:
    simplest = simplest_play(position, checkpoint)
    if goal.draw:
        return _Proof(Solvability.NO if simplest else Solvability.YES)
    if simplest and is_met(goal, position, simplest, checkpoint):
        return _Proof(Solvability.YES, simplest)
    found = find_solution(goal, position, checkpoint)
    return _Proof(Solvability.YES, found) if found else _Proof(Solvability.NO)


def _name_of(goal: Goal) -> str:
    """As it is stored."""
    return ", ".join(
        f"{key} = {json.dumps(value)}" for key, value in writer.goal_keys(goal).items()
    )

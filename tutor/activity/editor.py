"""A teacher's puzzle in the making."""

from contextlib import suppress
from itertools import count

from tutor.activity.scene import Note, Tone
from tutor.coach.refusals import Refused, checked_name
from tutor.coach.techniques import technique_name
from tutor.course import writer
from tutor.course.goals import Goal, TooHardToProve, find_solution, is_met
from tutor.course.reader import read_lesson
from tutor.i18n import _, all_of
from tutor.moves.finding import simplest_play
from tutor.rules.melds import Kind
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.best import best_play
from tutor.storage.entries import SavedPuzzle
from tutor.storage.own_lessons import OwnLesson, OwnLessons
from tutor.storage.store import Store
from tutor.training.exercise import Ask, Exercise

LONGEST_PROMPT = 400


def begin_puzzle(store: Store) -> None:
    store.puzzle.change(lambda kept: kept, SavedPuzzle())


def has_puzzle_in_the_making(store: Store) -> bool:
    entry = store.entries.get("editor")
    return store.puzzle.get() is not None and bool(entry and (entry.table or entry.rack))


class Editor:
    def __init__(self, store: Store, position: Position) -> None:
        self.position = position
        self._shelf, self._record = OwnLessons(store.database), store.puzzle
        goal_name, self.typed_prompt = self._record.get() or SavedPuzzle()
        usual = Goal(empty_rack=True) if position.opened else Goal(open=True)
        self.choose(next((g for g in self.goals if writer.goal_keys(g) == goal_name), usual))

    @property
    def goals(self) -> dict[Goal, tuple[str, str]]:
        """Each with its name, and the prompt that it suggests."""
        decide = _("Si tienes jugada, **hazla**; si no, **toma del montón**.")
        goals = {
            Goal(open=True): (_("Bajarse"), Ask.OPEN.prompt),
            Goal(empty_rack=True): (_("Vaciar la base"), Ask.EMPTY_RACK.prompt),
            Goal(maximum=True): (_("Bajar lo más posible"), Ask.MAXIMUM.prompt),
            Goal(at_least=1): (_("Bajar algo"), _("**Baja al menos una ficha.**")),
            Goal(new_kind=Kind.GROUP): (_("Formar una tercia"), _("**Forma una tercia.**")),
            Goal(new_kind=Kind.RUN): (_("Formar una corrida"), _("**Forma una corrida.**")),
            Goal(draw=True): (_("Tomar del montón"), decide),
        }
        return {g: words for g, words in goals.items() if not (g.open and self.position.opened)}

    @property
    def prompt(self) -> str:
        with suppress(Refused):
            return checked_name(self.typed_prompt, LONGEST_PROMPT)
        return self.goals[self.goal][1]

    def type_prompt(self, text: str) -> None:
        """Letter by letter, so that leaving loses none."""
        self.typed_prompt = text
        self._save()

    def write_prompt(self, text: str) -> None:
        self.type_prompt(checked_name(text, LONGEST_PROMPT))

    def choose(self, goal: Goal) -> None:
        self.goal, self._solution = goal, self._solve(goal)
        self._save()
        self.is_solvable = (
            not best_play(self.position, tidy=False) if goal.draw else bool(self._solution)
        )

    @property
    def verdict(self) -> Note:
        if not self.is_solvable:
            why = _("Sí hay jugada, así que no hace falta tomar.") * self.goal.draw
            advice = _("Cambia la meta, o vuelve y cambia las fichas.")
            return Note(Tone.WRONG, f"{why} {advice}".strip(), _("**No tiene solución.**"))
        if self._solution is None:
            return Note(Tone.RIGHT, _("No hay ninguna jugada."), _("**✓ Tiene solución.**"))
        exercise = Exercise(self.position, Ask.MAXIMUM, self._solution)
        text = _("Nivel {level} de 5. Técnicas: {techniques}.").format(
            level=exercise.level,
            techniques=all_of(technique_name(each).lower() for each in exercise.techniques),
        )
        return Note(Tone.RIGHT, text, _("**✓ Tiene solución.**"))

    def save_in_new_lesson(self, title: str) -> None:
        title = checked_name(title)
        stem = writer.slug(title) or "leccion"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        with self._shelf.editing():
            lesson_id = next(each for each in ids if self._shelf.source_of(each) is None)
            self._append(lesson_id, writer.new_lesson(lesson_id, title))

    def save_in(self, own: OwnLesson) -> None:
        with self._shelf.editing():
            # Another window may have added to the lesson since it was listed.
            self._append(own.key, self._shelf.source_of(own.key) or own.source)

    def _save(self) -> None:
        self._record.put(SavedPuzzle(writer.goal_keys(self.goal), self.typed_prompt))

    def _append(self, key: str, source: bytes) -> None:
        taken = {step.id for step in read_lesson(source, proves=False).lesson.steps}
        step_id = next(each for n in count(1) if (each := f"ejercicio-{n}") not in taken)
        longer = writer.with_puzzle(
            source, step_id, self.prompt, self.position, self.goal, self._solution
        )
        if mistakes := read_lesson(longer, proves=False).mistakes:
            raise Refused(_("No pude agregarlo. {why}").format(why=mistakes[0].message))
        self._shelf.keep(key, longer)
        self._record.delete()

    def _solve(self, goal: Goal) -> Table | None:
        try:
            found = find_solution(goal, self.position)
        except TooHardToProve:
            return None
        # Its level is that of the simplest solution that is known.
        simplest = simplest_play(self.position)
        return simplest if found and simplest and is_met(goal, self.position, simplest) else found

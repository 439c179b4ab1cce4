"""A teacher's puzzle in the making."""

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
from tutor.storage.own_lessons import OwnLessons
from tutor.training.exercise import Ask, Exercise

LONGEST_PROMPT = 400


class Editor:
    def __init__(self, shelf: OwnLessons, position: Position) -> None:
        self.position = position
        self._shelf = shelf
        self.own_prompt = ""
        self.choose(Goal(empty_rack=True) if position.opened else Goal(open=True))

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
        return self.own_prompt or self.goals[self.goal][1]

    def write_prompt(self, text: str) -> None:
        self.own_prompt = checked_name(text, LONGEST_PROMPT)

    def choose(self, goal: Goal) -> None:
        self.goal, self._solution = goal, self._solve(goal)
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
        lesson_id = next(each for each in ids if self._shelf.source_of(each) is None)
        self.save_in(lesson_id, writer.new_lesson(lesson_id, title))

    def save_in(self, key: str, source: bytes) -> None:
        taken = {step.id for step in read_lesson(source, proves=False).lesson.steps}
        step_id = next(each for n in count(1) if (each := f"ejercicio-{n}") not in taken)
        longer = writer.with_puzzle(
            source, step_id, self.prompt, self.position, self.goal, self._solution
        )
        if mistakes := read_lesson(longer, proves=False).mistakes:
            raise Refused(_("No pude agregarlo. {why}").format(why=mistakes[0].message))
        self._shelf.keep(key, longer)

    def _solve(self, goal: Goal) -> Table | None:
        try:
            found = find_solution(goal, self.position)
        except TooHardToProve:
            return None
        # Its level is that of the simplest solution that is known.
        simplest = simplest_play(self.position)
        return simplest if found and simplest and is_met(goal, self.position, simplest) else found

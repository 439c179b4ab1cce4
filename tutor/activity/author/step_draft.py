"""A step in the making: what it was, what it is now, and the keys of its file that differ."""

from itertools import count
from typing import Any

from tutor.activity.author.binder import Binder, entry_name
from tutor.activity.author.proving import GoalOnOffer, goals_for
from tutor.activity.context import Context
from tutor.activity.referee.entry import Entry
from tutor.course.fields import LONGEST_TEXT
from tutor.course.goals import Goal
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.writer import Manuscript, goal_keys
from tutor.i18n import _
from tutor.rules.notation import format_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.storage.entries import SavedEntry, SavedOption, SavedStep
from tutor.text.prose import literal, mistyped_tiles
from tutor.text.refusals import Refused, checked_name, quoted


class StepDraft:
    def __init__(self, context: Context, binder: Binder, kind: str, step_id: str) -> None:
        """With no `step_id` it is a new one."""
        self.name = binder.draft_name(kind, step_id)
        self.is_a_play = kind == Puzzle.name
        self._kind, self._id = kind, step_id
        self._record = context.store.step_drafts
        whole = binder.manuscript
        ids = whole.ids
        self._step = step = whole.step(ids.index(step_id)) if step_id in ids else None
        # A question on a turn, or on the seats, has options that mean more than the editor knows.
        is_plain = not (step and (step.staging or (isinstance(step, Question) and step.proposal)))
        self.has_options = is_plain and kind == Question.name
        self.has_tiles = is_plain and kind in (Puzzle.name, Question.name, Explanation.name)
        self.is_answered = step.is_interactive if step else kind != Explanation.name
        self._first_tiles, self._first = SavedEntry(), SavedStep()
        if step:
            opened = step.position.opened if isinstance(step, Puzzle) else True
            options = step.options if isinstance(step, Question) else ()
            self._first_tiles = SavedEntry(step.table, step.rack, opened)
            self._first = SavedStep(
                prompt=step.text,
                hint="".join(step.hints[:1]),
                success=step.success,
                options=tuple(SavedOption(*option[:3]) for option in options),
            )
        self.words = self._record.get(self.name) or self._first
        self.entry = Entry(context, entry_name(self.name), self.is_a_play, self._first_tiles)
        self.entry.on_change = self.change

    @property
    def is_changed(self) -> bool:
        return self.words != self._first or self._has_other_tiles

    def change(self, **fields: Any) -> None:
        """Letter by letter, so that leaving loses none."""
        self.words = self.words._replace(**fields)
        if self.is_changed:
            self._record.put(self.words, self.name)
        else:
            self._record.delete(self.name)

    @property
    def position(self) -> Position:
        """Raises `Refused` if the tiles are none that a play can start from."""
        return self.entry.position(self._step.edition if self._step else REGLAMENTO)

    @property
    def goals(self) -> dict[str, GoalOnOffer]:
        """The first is the one in force until another is chosen."""
        offers = goals_for(Position((), (), self.entry.opened))
        if not isinstance(step := self._step, Puzzle):
            return offers
        same = {name: each for name, each in offers.items() if each.goal == step.goal}
        return (same or {"": GoalOnOffer(step.goal, _("La que ya tenía"), step.text)}) | offers

    @property
    def goal_name(self) -> str:
        return self.words.goal if self.words.goal in self.goals else next(iter(self.goals))

    @property
    def goal(self) -> Goal:
        return self.goals[self.goal_name].goal

    @property
    def prompt(self) -> str:
        """A play has its goal's until one is typed."""
        suggested = self.goals[self.goal_name].prompt if self.is_a_play else ""
        return self.words.prompt.strip() or suggested

    def written_into(self, whole: Manuscript, solution: Table) -> tuple[Manuscript, int]:
        """And its place there. Raises `Refused` for what is missing."""
        ids = whole.ids
        if self._id in ids:
            index = ids.index(self._id)
            return whole.with_keys(index, self._changes(solution)), index
        if self._step:
            raise Refused(_("Este paso se borró en otra ventana."))
        step_id = next(each for n in count(1) if (each := f"paso-{n}") not in ids)
        keys = {"id": step_id, "tipo": self._kind, **self._changes(solution)}
        return whole.with_keys(len(whole.steps), keys), len(whole.steps)

    @property
    def _has_other_tiles(self) -> bool:
        table, rack, opened, _open_row = self._first_tiles
        entry = self.entry
        return (entry.table, sorted(entry.rack), entry.opened) != (table, sorted(rack), opened)

    def _changes(self, solution: Table) -> dict[str, object]:
        first, words, entry, step = self._first, self.words, self.entry, self._step
        if not self.prompt:
            raise Refused(_("Falta el texto que leerá tu alumno."))
        keys: dict[str, object] = {}
        if self.prompt != first.prompt:
            keys["texto"] = checked_prose(self.prompt)
        if self._has_other_tiles:
            keys["mesa"] = [*map(format_tiles, entry.table)] or None
            keys["base"] = format_tiles(entry.rack) or None
        if self.is_a_play:
            has_other_goal = not isinstance(step, Puzzle) or step.goal != self.goal
            keys |= {"bajado": entry.opened} if self._has_other_tiles else {}
            keys |= {"meta": goal_keys(self.goal)} if has_other_goal else {}
            if has_other_goal or self._has_other_tiles:
                keys["solucion"] = [*map(format_tiles, solution)] or None
        if words.hint != first.hint:
            later = step.hints[1:] if step else ()
            keys["pistas"] = [*filter(None, [checked_prose(words.hint)]), *later] or None
        if words.success != first.success:
            keys["exito"] = checked_prose(words.success) or None
        if self.has_options and (words.options != first.options or not step):
            keys["opciones"] = _option_keys(words.options)
        return keys


def checked_prose(text: str) -> str:
    """It may be blank, and keeps its lines."""
    if mistyped := mistyped_tiles(text):
        message = _("{text} no es una ficha. Entre llaves va una sola, como 7R.")
        raise Refused(message.format(text=literal(quoted(mistyped[0]))))
    if text.strip():
        checked_name(text, LONGEST_TEXT)
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())


def _option_keys(options: tuple[SavedOption, ...]) -> list[dict[str, object]]:
    if len(options) < 2:
        raise Refused(_("Una pregunta necesita dos respuestas por lo menos."))
    if not any(option.is_right for option in options):
        raise Refused(_("Falta marcar cuál respuesta es la correcta."))
    keys = ({"texto": text, "correcta": is_right, "porque": why} for text, is_right, why in options)
    return [{key: value for key, value in each.items() if value} for each in keys]

"""The goals that the editor offers for a play, and whether the one chosen can be met."""

import json
from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.board.scene import Note, Tone
from tutor.coach.techniques import technique_name
from tutor.course.goals import Goal, find_solution, is_met
from tutor.course.writer import goal_keys
from tutor.i18n import _, all_of
from tutor.moves.finding import simplest_play
from tutor.rules.melds import Kind
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.training import asks
from tutor.training.exercise import Exercise


class GoalOnOffer(NamedTuple):
    goal: Goal
    label: str
    prompt: str  # that it suggests


class Solvability(Enum):
    THINKING = auto()
    YES = auto()
    NO = auto()
    UNKNOWN = auto()  # the search was stopped


class Proof(NamedTuple):
    solvability: Solvability
    solution: Table = ()  # empty where the goal is to draw


def goals_for(position: Position) -> dict[str, GoalOnOffer]:
    """By the name that each is stored under. The usual one comes first."""
    decide = _("Si tienes jugada, **hazla**; si no, **toma del montón**.")
    goals = [
        GoalOnOffer(Goal(open=True), _("Bajarse"), asks.OPEN.prompt(position)),
        GoalOnOffer(Goal(maximum=True), _("Bajar lo más posible"), asks.MAXIMUM.prompt(position)),
        GoalOnOffer(Goal(empty_rack=True), _("Vaciar la base"), asks.EMPTY_RACK.prompt(position)),
        GoalOnOffer(Goal(at_least=1), _("Bajar algo"), _("**Baja al menos una ficha.**")),
        GoalOnOffer(Goal(new_kind=Kind.GROUP), _("Formar una tercia"), _("**Forma una tercia.**")),
        GoalOnOffer(Goal(new_kind=Kind.RUN), _("Formar una corrida"), _("**Forma una corrida.**")),
        GoalOnOffer(Goal(draw=True), _("Tomar del montón"), decide),
    ]
    return {_name_of(each.goal): each for each in goals[position.opened :]}


def prove(goal: Goal, position: Position, checkpoint: Checkpoint) -> Proof:
    simplest = simplest_play(goal.within(position), checkpoint)
    if goal.draw:
        return Proof(Solvability.NO if simplest else Solvability.YES)
    if simplest and is_met(goal, position, simplest, checkpoint):
        return Proof(Solvability.YES, simplest)
    found = find_solution(goal, position, checkpoint)
    return Proof(Solvability.YES, found) if found else Proof(Solvability.NO)


def verdict_on(proof: Proof, goal: Goal, position: Position) -> Note:
    solvability, solution = proof
    if solvability is Solvability.THINKING:
        return Note(Tone.PLAIN, _("Estoy buscando una solución…"))
    if solvability is Solvability.UNKNOWN:
        text = _("Dejé de buscar antes de terminar. Toca la meta para buscar otra vez.")
        return Note(Tone.HINT, text, _("**No sé si tiene solución.**"))
    if solvability is Solvability.NO:
        text = _("Elige otra meta o cambia las fichas.")
        if goal.new_kind:
            text = _("Debe quedar un juego más de esa clase; alargar uno no cuenta.") + " " + text
        if goal.draw:
            text = _("Sí hay jugada, así que no hace falta tomar.") + " " + text
        return Note(Tone.WRONG, text, _("**No tiene solución.**"))
    if not solution:
        return Note(Tone.RIGHT, _("No hay ninguna jugada."), _("**✓ Tiene solución.**"))
    exercise = Exercise(position, asks.MAXIMUM, solution)
    # The search for the simplest solution has a budget, so no more than this is claimed.
    text = _("La más sencilla que encontré es de nivel {level} de 5. Técnicas: {techniques}.")
    names = all_of(technique_name(each).lower() for each in exercise.techniques)
    return Note(
        Tone.RIGHT, text.format(level=exercise.level, techniques=names), _("**✓ Tiene solución.**")
    )


def _name_of(goal: Goal) -> str:
    return ", ".join(f"{key} = {json.dumps(value)}" for key, value in goal_keys(goal).items())

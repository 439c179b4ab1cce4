"""Proves that a step's play can be made."""

from tutor.coach.faults import explain_fault
from tutor.coach.prose import plain
from tutor.course.fields import Fields
from tutor.course.goals import TooHardToProve, shortfalls
from tutor.course.lesson import Demonstration, Play
from tutor.i18n import _
from tutor.rules.notation import format_table
from tutor.rules.turn import judge
from tutor.solver.best import best_play


def prove_solvable(step: Play, fields: Fields) -> None:
    position, goal = step.position, step.goal
    if goal.draw:
        if play := best_play(position):
            text = _("La meta es «tomar», pero sí hay jugada: {play}.")
            fields.complain("meta", text.format(play=format_table(play.table)))
    elif given := step.given_solution:
        faults = [explain_fault(fault, position.rules) for fault in judge(position, given)]
        for reason in faults or shortfalls(goal, position, given):
            fields.complain("solucion", _("La solución no sirve. {why}").format(why=plain(reason)))
    else:
        _seek_solution(step, fields)


def _seek_solution(step: Play, fields: Fields) -> None:
    try:
        if step.solution is None and isinstance(step, Demonstration):
            fields.complain("base", _("Con estas fichas no hay ninguna jugada que mostrar."))
        elif step.solution is None:
            fields.complain("meta", _("La meta no se puede cumplir con estas fichas."))
    except TooHardToProve:
        fields.complain("meta", _("No encontré cómo cumplir la meta. Escribe una «solucion»."))

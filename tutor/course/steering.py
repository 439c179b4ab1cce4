"""The coach mends a turn without knowing a puzzle's goal. This keeps its remedy on course."""

from tutor.coach.correction import Correction
from tutor.course.goals import Goal, find_solution, is_met
from tutor.i18n import ngettext
from tutor.rules.faults import Problem, row_faults
from tutor.rules.melds import is_meld
from tutor.rules.tiles import JOKER, Table, Tiles, contains, flatten
from tutor.rules.turn import Position
from tutor.solver.ordering import melds_left_whole
from tutor.solver.task import Checkpoint
from tutor.text.names import a_few
from tutor.text.prose import sentence


def steered(
    found: Correction, goal: Goal, position: Position, table: Table, checkpoint: Checkpoint
) -> Correction:
    """Only a set that is merely begun, with the rack's own tiles, gets another remedy."""
    rows = tuple(index for index, row in enumerate(table) if not is_meld(row))
    laid, loose = position.laid(table), flatten(table[index] for index in rows)
    problems = {fault.problem for index in rows for fault in row_faults(table[index])}
    if problems != {Problem.TOO_SHORT} or not contains(laid, loose):
        return found
    if not can_be_met_with(laid, goal, position, checkpoint):
        text = ngettext(
            "Con {tiles} no sale lo que buscamos. Regrésalo a tu base.",
            "Con {tiles} no sale lo que buscamos. Regresa esas fichas.",
            len(loose),
        )
        astray = Correction(text.format(tiles=a_few(loose)), "", rows, loose, takes_back=True)
        return found if found.takes_back else astray
    if _leads_astray(found, goal, position, table, checkpoint):
        text = ngettext(
            "{tiles} sí puede bajar, pero necesita compañía: un juego lleva tres fichas o más.",
            "{tiles} sí pueden bajar, pero necesitan compañía: un juego lleva tres fichas o más.",
            len(loose),
        )
        return Correction(sentence(text.format(tiles=a_few(loose))), found.rule, rows, loose)
    return found


def _leads_astray(
    found: Correction, goal: Goal, position: Position, table: Table, checkpoint: Checkpoint
) -> bool:
    """Of a remedy for tiles with which the goal can still be met."""
    if found.takes_back:
        return position.opened  # or else the tiles do have to wait
    mended = None if found.from_rack else found.target
    if mended and not is_met(goal, position, mended, checkpoint):
        is_a_plain_addition = melds_left_whole(position.table, mended) == len(position.table)
        return JOKER in found.tiles or not is_a_plain_addition
    return not can_be_met_with(position.laid(table) + found.from_rack, goal, position, checkpoint)


def can_be_met_with(laid: Tiles, goal: Goal, position: Position, checkpoint: Checkpoint) -> bool:
    wanted = goal.also_laying(laid)
    if not contains(goal.within(position).rack, wanted.lay):
        return False
    return find_solution(wanted, position, checkpoint) is not None

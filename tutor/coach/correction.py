"""One correction for an illegal turn: what the learner nearly has, and the next gesture.

It has 25 words at most, so it names few tiles and leaves the rest to be pointed at.
"""

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from tutor.coach.faults import any_meld_opens, broken_rule, main_fault
from tutor.i18n import _, ngettext
from tutor.moves.gestures import Gesture, gestures
from tutor.moves.mending import misfits, nearest_table
from tutor.rules.faults import Fault, Problem, row_faults
from tutor.rules.melds import SHORTEST, Kind, is_meld, kinds
from tutor.rules.opening import total_opening_points
from tutor.rules.tiles import JOKER, Table, Tiles, contains, flatten, shared, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import a_few, a_meld, in_a_word, mention, the_row
from tutor.text.prose import sentence


class Correction(NamedTuple):
    text: str
    rule: str
    rows: tuple[int, ...] = ()  # to look at, by their indexes
    tiles: Tiles = ()  # of those rows
    mended: Table | None = None
    takes_back: bool = False  # those tiles; with none, the whole turn
    halfway: Table | None = None  # all melds, but still short of the opening


def correction(
    position: Position, table: Table, checkpoint: Checkpoint = carry_on
) -> Correction | None:
    """None if the turn is legal."""
    faults = {fault.problem: fault for fault in reversed(judge(position, table))}
    if not faults:
        return None
    for problem in (Problem.TAKEN_FROM_TABLE, Problem.NOT_IN_RACK, Problem.NOTHING_LAID):
        if problem in faults:
            return _of_the_tiles_used(faults[problem], table)
    if position.table and not all(map(is_meld, table)) and _is_locked(position, table):
        return _of_the_own_rows(position, table, checkpoint)
    if mended := nearest_table(position, table, checkpoint):
        return _toward(mended, table, judge(position, table)[0].rule)
    if left := misfits(position, table, checkpoint):
        return _of_misfits(left, position, table)
    is_muddled = not all(map(is_meld, table))
    if is_muddled and (melds := nearest_table(replace(position, opened=True), table, checkpoint)):
        return _toward(melds, table, "K3")._replace(mended=None, halfway=melds)
    return _of_the_opening(faults, position, table, checkpoint)


def _is_locked(position: Position, table: Table) -> bool:
    """Whether the sets that were there are still whole, and may not be used yet."""
    if position.opened or rows_not_in(position.table, table):
        return False
    points = total_opening_points(rows_not_in(table, position.table), position.rules)
    return points < position.rules.points_to_open or not position.rules.table_in_opening_turn


def _of_the_own_rows(position: Position, table: Table, checkpoint: Checkpoint) -> Correction | None:
    """As if the table were empty, so that it advises nothing that would be refused."""
    kept, indexes = [*map(sorted, position.table)], []
    for index, row in enumerate(table):
        if sorted(row) in kept:
            kept.remove(sorted(row))
        else:
            indexes.append(index)
    own = tuple(table[index] for index in indexes)
    found = correction(replace(position, table=()), own, checkpoint)
    return found and found._replace(
        rows=tuple(indexes[index] for index in found.rows),
        mended=found.mended and position.table + found.mended,
        halfway=found.halfway and position.table + found.halfway,
    )


def _of_the_tiles_used(fault: Fault, table: Table) -> Correction:
    if fault.problem is Problem.NOTHING_LAID:
        text = _("Todavía no bajas ninguna ficha. Lleva a la mesa al menos una de tu base.")
        return Correction(text, fault.rule, takes_back=not all(map(is_meld, table)))
    if fault.problem is Problem.NOT_IN_RACK:
        text = ngettext(
            "{tiles} no estaba en tu base: quítalo de la jugada.",
            "{tiles} no estaban en tu base: quítalos de la jugada.",
            len(fault.tiles),
        )
    else:
        text = ngettext(
            "{tiles} ya estaba en la mesa, y ahí se queda: ponlo en algún juego.",
            "{tiles} ya estaban en la mesa, y ahí se quedan: ponlos en algún juego.",
            len(fault.tiles),
        )
    return Correction(sentence(text.format(tiles=a_few(fault.tiles))), fault.rule)


def _toward(mended: Table, table: Table, rule: str) -> Correction:
    broken = {index for index, row in enumerate(table) if not is_meld(row)}
    needed = gestures(table, mended)
    first = min(needed, key=lambda each: (each.source not in broken, each.onto not in broken))
    rows = tuple(index for index in (first.source, first.onto) if index is not None)
    parts = {*rows, *(each.source for each in needed if each.goal is first.goal)}
    scattered = tuple(index for index in sorted(broken) if index in parts)
    if len(scattered) > 1 and sorted(flatten(table[i] for i in scattered)) == sorted(first.goal):
        return Correction(_gather(first.goal), rule, scattered, first.goal, mended)
    return Correction(sentence(_carry(first, table)), rule, rows, first.tiles, mended)


def _gather(meld: Tiles) -> str:
    if kinds(meld) == {Kind.GROUP} and JOKER not in meld:
        return _("Junta {tiles} en una sola fila.").format(tiles=in_a_word(meld))
    return _("Junta esas fichas en una sola fila: forman {meld}.").format(meld=a_meld(meld))


def _carry(gesture: Gesture, table: Table) -> str:
    tiles, source, onto, goal = gesture
    rest = without(table[source], tiles) if source is not None else ()
    if onto is None and is_meld(tiles) and is_meld(rest):
        both = kinds(tiles) & kinds(rest)
        if not both:
            text = _("Son una tercia y una corrida: sepáralas.")
        elif Kind.GROUP in both:
            text = _("Son dos tercias: sepáralas.")
        else:
            text = _("Son dos corridas: sepáralas.")
        return f"{text} " + _("Pon aparte {row}.").format(row=the_row(tiles))
    if onto is None:
        text = _("Pon aparte {tiles}, para formar {meld}.")
    elif is_meld(table[onto]):
        text = ngettext(
            "{tiles} va en {row}: pásalo ahí.", "{tiles} van en {row}: pásalos ahí.", len(tiles)
        )
        return text.format(tiles=a_few(tiles), row=the_row(table[onto]))
    else:
        text = _("Completa {meld}: pásale {tiles}.")
    return text.format(tiles=a_few(tiles), meld=a_meld(goal))


def _of_misfits(left: Tiles, position: Position, table: Table) -> Correction:
    broken = [index for index, row in enumerate(table) if not is_meld(row)]
    index = max(broken, key=lambda each: _blame(table[each], left))
    row, own = table[index], shared(table[index], left)
    fault = main_fault(row)
    unlaid = without(position.rack, position.laid(table))
    needed = combinations(sorted(unlaid), max(1, SHORTEST - len(row)))
    fitting = next((tiles for tiles in needed if is_meld(row + tiles)), ())
    if not own and fitting:
        text = _("La fila marcada todavía no forma un juego.")
        return Correction(f"{text} {_to_add(fitting)}", fault.rule, (index,))
    if not own:
        text = _("No hay lugar para {own}: la fila marcada no forma un juego. Reinicia tu jugada.")
        text = text.format(own=a_few(left))
        return Correction(text, "K3", (index,), takes_back=True)
    if fault.problem is Problem.TOO_SHORT:
        text = ngettext("{tiles} no basta:", "{tiles} no bastan:", len(own))
    else:
        own = _spoiler(own, row) or own
        text = ngettext("{tiles} no cabe ahí:", "{tiles} no caben ahí:", len(own))
    if fitting:
        advice = _to_add(fitting)
    else:
        advice = ngettext("Regrésalo a tu base.", "Regresa esas fichas.", len(own))
    text = f"{sentence(text.format(tiles=a_few(own)))} {broken_rule(fault)}. {advice}"
    return Correction(text, fault.rule, (index,), own, takes_back=not fitting)


def _to_add(tiles: Tiles) -> str:
    advice = ngettext("Agrega tu {tile}.", "Agrega dos de tu base.", len(tiles))
    return advice.format(tile=mention(tiles[0]))


def _blame(row: Tiles, left: Tiles) -> tuple[bool, bool]:
    own = shared(row, left)
    return bool(own), contains(own, row) or is_meld(without(row, own))


def _spoiler(own: Tiles, row: Tiles) -> Tiles:
    """The one without which the row is well begun: with no hole, if there is a choice."""
    rests = {tile: without(row, [tile]) for tile in own}
    whole = [tile for tile, rest in rests.items() if _is_only_short(rest)]
    with_a_hole = [tile for tile, rest in rests.items() if is_meld((*rest, JOKER))]
    return (*whole, *with_a_hole)[:1]


def _is_only_short(row: Tiles) -> bool:
    return all(fault.problem is Problem.TOO_SHORT for fault in row_faults(row))


def _of_the_opening(
    faults: dict[Problem, Fault], position: Position, table: Table, checkpoint: Checkpoint
) -> Correction:
    minimum, short = position.rules.opening_minimum, faults.get(Problem.OPENING_TOO_SMALL)
    if short is None:
        text = _(
            "Con estas reglas, en el turno en que te bajas no se toca la mesa. Regresa tus fichas."
        )
        return Correction(text, "R12", takes_back=True)
    if not minimum:
        return Correction(any_meld_opens(), "R10", takes_back=True)
    if Problem.TABLE_BEFORE_OPENING in faults:
        text = _(
            "Para bajarte solo cuentan juegos de puras fichas tuyas: llevas {points} de "
            "{minimum} puntos. Regresa tus fichas."
        )
        return Correction(text.format(points=short.points, minimum=minimum), "R10", takes_back=True)
    text = _("Llevas {points} puntos, y tu bajada debe sumar {minimum} o más.")
    text = text.format(points=short.points, minimum=minimum)
    if best_play(position, including=position.laid(table), tidy=False, checkpoint=checkpoint):
        return Correction(f"{text} " + _("Baja más fichas de tu base."), short.rule)
    advice = _("Así no te alcanza: regresa tus fichas.")
    return Correction(f"{text} {advice}", short.rule, takes_back=True)

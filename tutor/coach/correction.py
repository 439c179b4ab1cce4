"""One correction for an illegal turn: what is right, the one thing that is not, and its remedy.

It has 25 words at most, so it names few tiles and leaves the rest to be pointed at.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from tutor.coach.faults import any_meld_opens, broken_rule, main_fault
from tutor.coach.loans import LoanWords, what_is_right
from tutor.i18n import _, ngettext
from tutor.moves.gestures import Gesture, gestures
from tutor.moves.loans import BadLoan, bad_loan
from tutor.moves.mending import misfits, nearest_table, taken_back
from tutor.rules.faults import Fault, Problem, row_faults
from tutor.rules.melds import SHORTEST, Kind, is_meld, kinds, tidy
from tutor.rules.opening import total_opening_points
from tutor.rules.tiles import JOKER, Table, Tiles, contains, flatten, shared, without
from tutor.rules.turn import Position, indexes_not_in, judge, rows_not_in
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import a_few, a_meld, the_row, those_of, your_tiles
from tutor.text.prose import first_that_fits, sentence

_FEWEST_GESTURES_TO_WARN_OF = 3
_OF_THE_TILES_USED = Problem.TAKEN_FROM_TABLE, Problem.NOT_IN_RACK, Problem.NOTHING_LAID


class Correction(NamedTuple):
    text: str
    rule: str
    rows: tuple[int, ...] = ()  # to look at, by their indexes
    tiles: Tiles = ()  # of those rows
    target: Table | None = None  # what the remedy leads to
    takes_back: bool = False  # those tiles; with none, the whole turn
    from_rack: Tiles = ()  # the tiles that would mend it


def correction(
    position: Position, table: Table, checkpoint: Checkpoint = carry_on
) -> Correction | None:
    """None if the turn is legal."""
    faults = _faults_of(position, table)
    if not faults:
        return None
    for problem in _OF_THE_TILES_USED:
        if problem in faults:
            return _of_the_tiles_used(faults[problem], table)
    is_muddled = not all(map(is_meld, table))
    if position.table and is_muddled and _is_locked(position, table):
        return _of_the_own_rows(position, table, checkpoint)
    mended = nearest_table(position, table, checkpoint)
    if Problem.TABLE_BEFORE_OPENING in faults and not mended:
        return _of_the_opening(faults, position, table, checkpoint)
    if loan := bad_loan(position, table):
        return _of_a_loan(loan, mended, position, table, checkpoint)
    if mended:
        return _toward(mended, table, judge(position, table)[0].rule)
    if left := misfits(position, table, checkpoint):
        return _of_misfits(left, position, table, checkpoint)
    if is_muddled and (melds := nearest_table(replace(position, opened=True), table, checkpoint)):
        return _toward(melds, table, "K3")
    return _of_the_opening(faults, position, table, checkpoint)


def what_is_wrong(position: Position, table: Table) -> Correction | None:
    """With no remedy, for where that would give a puzzle's answer away."""
    faults = _faults_of(position, table)
    broken = [index for index, row in enumerate(table) if not is_meld(row)]
    if not broken or any(problem in faults for problem in _OF_THE_TILES_USED):
        if short := faults.get(Problem.OPENING_TOO_SMALL):
            return Correction(_points_short(short, position), short.rule)
        return correction(position, table)
    if loan := bad_loan(position, table):
        text = LoanWords(loan, position, table).as_it_lies()
        return Correction(text, _rule_of(loan, table), loan.remains)
    fault = main_fault(table[broken[0]])
    text = _("Hay una fila que todavía no es un juego: {rule}.").format(rule=broken_rule(fault))
    return Correction(_after_praise(text, position, table), fault.rule, (broken[0],))


def _faults_of(position: Position, table: Table) -> dict[Problem, Fault]:
    return {fault.problem: fault for fault in reversed(judge(position, table))}


def _is_locked(position: Position, table: Table) -> bool:
    """Whether the sets that were there are still whole, and may not be used yet."""
    if position.opened or rows_not_in(position.table, table):
        return False
    points = total_opening_points(rows_not_in(table, position.table), position.rules)
    return points < position.rules.points_to_open or not position.rules.table_in_opening_turn


def _of_the_own_rows(position: Position, table: Table, checkpoint: Checkpoint) -> Correction | None:
    """As if the table were empty, so that it advises nothing that would be refused."""
    indexes = indexes_not_in(table, position.table)
    found = correction(replace(position, table=()), rows_not_in(table, position.table), checkpoint)
    return found and found._replace(
        rows=tuple(indexes[index] for index in found.rows),
        target=None if found.target is None else position.table + found.target,
    )


def _of_a_loan(
    loan: BadLoan, mended: Table | None, position: Position, table: Table, checkpoint: Checkpoint
) -> Correction:
    """A tile of the rack if one will do, then the table's own tiles, and last, giving it back."""
    words, rule = LoanWords(loan, position, table), _rule_of(loan, table)
    for own in _few_of_the_rack(position, table, (1,) if mended else (1, 2)):
        target = loan.mended_with(own, table)
        if target and not (mended and (JOKER in own or judge(position, target))):
            return Correction(words.add(own), rule, loan.remains, (), target, from_rack=own)
    if mended:
        found, needed = _toward(mended, table, rule), gestures(table, mended)
        if len(needed) == 1 and needed[0].onto in loan.remains:
            return found._replace(text=words.pass_it(found.tiles))
        if stand_in := _in_place_of_the_loan(loan, needed):
            rows = (*loan.remains, *loan.takers)
            if stand_in.source is not None:
                rows += (stand_in.source,)
            return Correction(words.swap_for(stand_in.tiles), rule, rows, stand_in.tiles, mended)
        return found._replace(text=first_that_fits(f"{words.right} {found.text}", found.text))
    own, target = loan.repaid(table, position.laid(table))
    if not all(map(is_meld, target)):  # the set may have borrowed from others too
        target = taken_back(own, loan.takers, position, table, checkpoint) or target
    rows = (*loan.takers, *loan.remains)
    return Correction(words.give_back(), rule, rows, own + loan.missed, target, takes_back=True)


def _in_place_of_the_loan(loan: BadLoan, needed: Sequence[Gesture]) -> Gesture | None:
    """If the tile goes back to its lender, the gesture that keeps the set which had it."""
    if not any(each.tiles == loan.missed and each.onto in loan.remains for each in needed):
        return None
    return next((each for each in needed if each.onto in loan.takers), None)


def _rule_of(loan: BadLoan, table: Table) -> str:
    if len(loan.left(table)) < SHORTEST:
        return "R7" if Kind.RUN in kinds(loan.lender) else "R6"
    return "R7"


def _few_of_the_rack(position: Position, table: Table, counts: tuple[int, ...]) -> list[Tiles]:
    """The fewest first, and a joker last."""
    unlaid = sorted(without(position.rack, position.laid(table)))
    found = dict.fromkeys(tiles for count in counts for tiles in combinations(unlaid, count))
    return sorted(found, key=lambda tiles: (len(tiles), tiles.count(JOKER)))


def _after_praise(text: str, position: Position, table: Table) -> str:
    """With a word for the turn's last good set, where there is one and there is room."""
    laid = position.laid(table)
    good = [row for row in rows_not_in(table, position.table) if is_meld(row) and shared(row, laid)]
    praise = what_is_right(good[-1], position, table) if good else ""
    return first_that_fits(f"{praise} {text}", text)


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
    text = sentence(_carry(first, table))
    if len(needed) >= _FEWEST_GESTURES_TO_WARN_OF:
        text = first_that_fits(_("Sí sale, pero en varios pasos.") + f" {text}", text)
    return Correction(text, rule, rows, first.tiles, mended)


def _gather(meld: Tiles) -> str:
    if kinds(meld) == {Kind.GROUP} and JOKER not in meld:
        return _("Junta {tiles} en una sola fila.").format(tiles=those_of(meld[0].number))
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
    elif is_meld(table[onto]) and not is_meld(table[onto] + tiles):
        text = _("Pasa {tiles} a {row}, y luego completa lo que le falte.")
        return text.format(tiles=a_few(tiles), row=the_row(table[onto]))
    elif is_meld(table[onto]):
        text = ngettext(
            "{tiles} va en {row}: pásalo ahí.", "{tiles} van en {row}: pásalos ahí.", len(tiles)
        )
        return text.format(tiles=a_few(tiles), row=the_row(table[onto]))
    elif is_meld(table[onto] + tiles):
        text = _("Completa {meld}: pásale {tiles}.")
    else:
        text = _("Para formar {meld}, primero trae {tiles} a esa fila.")
    return text.format(tiles=a_few(tiles), meld=a_meld(goal))


def _of_misfits(
    left: Tiles, position: Position, table: Table, checkpoint: Checkpoint
) -> Correction:
    broken = [index for index, row in enumerate(table) if not is_meld(row)]
    index = max(broken, key=lambda each: _blame(table[each], left))
    row, own = table[index], shared(table[index], left)
    fault = main_fault(row)
    needed = _few_of_the_rack(position, table, (max(1, SHORTEST - len(row)),))
    if fitting := next((tiles for tiles in needed if is_meld(row + tiles)), ()):
        text = _("Todavía no es un juego: {rule}. **Agrégale {tiles}.**")
        text = text.format(rule=broken_rule(fault), tiles=your_tiles(fitting))
        whole = (*table[:index], tidy(row + fitting), *table[index + 1 :])
        text = _after_praise(text, position, table)
        return Correction(text, fault.rule, (index,), (), whole, from_rack=fitting)
    if not own:
        return _of_a_dead_end(left, position, table, checkpoint)
    if fault.problem is Problem.TOO_SHORT:
        blamed, text = own, ngettext("{tiles} no basta:", "{tiles} no bastan:", len(own))
    else:
        blamed = _spoiler(own, row) or own
        text = ngettext("{tiles} no cabe ahí:", "{tiles} no caben ahí:", len(blamed))
        rest = without(row, blamed)
        if any(is_meld(rest + tiles) for tiles in _few_of_the_rack(position, table, (0, 1))):
            own = blamed  # or else what it leaves would only be the next correction
    advice = ngettext("Regrésalo a tu base.", "Regresa esas fichas.", len(own))
    if fault.problem is Problem.TOO_SHORT and position.opened and position.table:
        advice = ngettext(  # the table may yet lend what is missing
            "Si no le encuentras compañeras, regrésalo.",
            "Si no les encuentras compañera, regresa esas fichas.",
            len(own),
        )
    text = f"{sentence(text.format(tiles=a_few(blamed)))} {broken_rule(fault)}. {advice}"
    leaves_a_loan = sorted(own) == sorted(left) and not is_meld(without(row, own))
    target = taken_back(own, (index,), position, table, checkpoint) if leaves_a_loan else None
    text = _after_praise(text, position, table)
    return Correction(text, fault.rule, (index,), own, target, takes_back=True)


def _of_a_dead_end(
    left: Tiles, position: Position, table: Table, checkpoint: Checkpoint
) -> Correction:
    """The rack's tiles lie in good sets, but what was moved for them has no place."""
    rows = tuple(i for i in indexes_not_in(table, position.table) if shared(table[i], left))
    text = _("Así no sale: para bajar {own} quedan fichas sueltas en la mesa.")
    advice = ngettext("Regrésalo a tu base.", "Regresa esas fichas.", len(left))
    target = taken_back(left, rows, position, table, checkpoint)
    text = f"{text.format(own=a_few(left))} {advice}"
    return Correction(text, "K3", rows, left, target, takes_back=True)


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


def _points_short(short: Fault, position: Position) -> str:
    if not position.rules.opening_minimum:
        return any_meld_opens()
    text = _("Llevas {points} puntos, y tu bajada debe sumar {minimum} o más.")
    return text.format(points=short.points, minimum=position.rules.opening_minimum)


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
    text = _points_short(short, position)
    if best_play(position, including=position.laid(table), tidy=False, checkpoint=checkpoint):
        return Correction(f"{text} " + _("Baja más fichas de tu base."), short.rule)
    advice = _("Así no te alcanza: regresa tus fichas.")
    return Correction(f"{text} {advice}", short.rule, takes_back=True)

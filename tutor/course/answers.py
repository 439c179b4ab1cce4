"""Judges the answer to each kind of step. A wrong one always comes with its reason."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.coach.faults import explain_fault
from tutor.coach.names import a_meld, the_tiles, tile_count
from tutor.coach.prose import sentence
from tutor.course.goals import shortfalls
from tutor.course.lesson import Choice, Count, Puzzle, Question, Sorting, Step
from tutor.i18n import _, ngettext
from tutor.rules.faults import Fault, row_faults
from tutor.rules.melds import Kind, highest_reading, is_meld, kinds
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import JOKER, Table, Tile, Tiles, contains, without
from tutor.rules.turn import judge


class Verdict(NamedTuple):
    is_right: bool
    text: str


def _wrong(*reasons: str) -> Verdict:
    return Verdict(False, "\n".join(dict.fromkeys(filter(None, reasons))))


def explain_faults(step: Step, faults: Iterable[Fault]) -> list[str]:
    """The engine's reasons, then the step's own advice on those rules."""
    found = list(faults)
    reasons = [explain_fault(fault, step.edition) for fault in found]
    return reasons + [step.advice[fault.rule] for fault in found if fault.rule in step.advice]


def judge_play(step: Puzzle, after: Table) -> Verdict:
    if faults := judge(step.position, after):
        return _wrong(*explain_faults(step, faults))
    if missing := shortfalls(step.goal, step.position, after):
        return _wrong(_("Esa jugada se vale."), *missing, step.retry)
    return Verdict(True, step.success)


def judge_draw(step: Puzzle) -> Verdict:
    if step.goal.draw:
        return Verdict(True, step.success)
    reason = _("Tomar del montón siempre se vale, pero aquí sí tienes jugada. Búscala.")
    return _wrong(reason, step.retry)


def judge_choice(step: Choice, chosen: Tiles) -> Verdict:
    extra, missing = without(chosen, step.answer), without(step.answer, chosen)
    if not extra and not missing:
        return Verdict(True, step.success)
    if not chosen:
        return _wrong(_("Primero toca las fichas que quieras elegir."))
    if not extra:
        text = ngettext(
            "Vas bien, pero te falta una ficha.",
            "Vas bien, pero te faltan {count} fichas.",
            len(missing),
        )
        return _wrong(text.format(count=len(missing)), step.retry)
    if reasons := [step.reasons[tile] for tile in extra if tile in step.reasons]:
        return _wrong(*reasons)
    if not step.retry and is_meld(step.answer) and len(chosen) > 2 and not is_meld(chosen):
        return _wrong(*explain_faults(step, row_faults(chosen)))
    text = ngettext(
        "{tiles} no es de las que buscamos. Tócala otra vez para soltarla.",
        "{tiles} no son de las que buscamos. Tócalas otra vez para soltarlas.",
        len(extra),
    )
    if contains(step.answer, extra):
        text = _("Elegiste dos fichas iguales, y solo va una: {tiles}.")
    return _wrong(sentence(text.format(tiles=the_tiles(extra))), step.retry)


def judge_sorting(step: Sorting, row: Tiles, said: Kind | None) -> Verdict:
    """`said` is None for "no vale". Right or wrong, it tells why."""
    actual = kinds(row)
    if not actual:
        reasons = explain_faults(step, row_faults(row))
        return Verdict(True, "\n".join(reasons)) if said is None else _wrong(*reasons)
    if said in actual:
        return Verdict(True, _("Es {meld}.").format(meld=a_meld(row)) if len(actual) == 1 else "")
    if Kind.GROUP in actual:
        clue = _("Mira bien: son {tiles} del mismo número, y ningún color se repite.")
    else:
        clue = _("Mira bien: son {tiles} del mismo color, con números seguidos.")
    joker = _("El {joker} sustituye a la que falta.").format(joker="{C}") if JOKER in row else ""
    return _wrong(clue.format(tiles=tile_count(len(row))), joker)


def judge_option(step: Question, index: int) -> Verdict:
    option = step.options[index]
    if option.is_right:
        return Verdict(True, " ".join(filter(None, [option.reason, step.success])))
    return _wrong(option.reason or _("Esa no es. Lee otra vez la pregunta y elige otra."))


def judge_count(step: Count, number: int) -> Verdict:
    if number == step.answer:
        return Verdict(True, step.success)
    if number in step.reasons:
        return _wrong(step.reasons[number])
    text = _("Son más de {number}.") if number < step.answer else _("Son menos de {number}.")
    jokers = [worth for tile, worth in _terms(step) if tile.is_joker]
    advice = step.retry
    if not advice and jokers:
        advice = _("Cada ficha cuenta su número, y el {joker} cuenta {points}.").format(
            joker="{C}", points=jokers[0]
        )
    elif not advice and _terms(step):
        advice = _("Cada ficha cuenta su número, sin importar el color.")
    return _wrong(" ".join(filter(None, [text.format(number=number), advice])))


def worked_sum(step: Count) -> str:
    terms = " + ".join(str(worth) for _tile, worth in _terms(step))
    if not terms:
        return _("La respuesta es {answer}.").format(answer=step.answer)
    return f"{terms} = **{step.answer}**."


def _terms(step: Count) -> list[tuple[Tile, int]]:
    terms = [(tile, rack_points([tile], step.edition)) for tile in step.held]
    for reading in filter(None, map(highest_reading, step.opening)):
        for tile, face in zip(reading.tiles, reading.faces, strict=True):
            terms.append((tile, tile.number or step.edition.joker_in_opening or face.number))
    return terms

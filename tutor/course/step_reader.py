"""Reads one `[[paso]]`."""

import re
from collections.abc import Callable
from typing import Any

from tutor.coach.inputs import explain_impossible, quoted
from tutor.course.fields import Fields, likely_mend
from tutor.course.goals import Goal
from tutor.course.lesson import (
    Choice,
    Count,
    Demonstration,
    Explanation,
    Option,
    Play,
    Proposal,
    Puzzle,
    Question,
    Sorting,
    Step,
)
from tutor.course.proving import prove_solvable
from tutor.i18n import _
from tutor.rules.faults import row_faults
from tutor.rules.melds import Kind
from tutor.rules.notation import fold, format_tiles
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import REGLAMENTO, RULE_NUMBERS, RULE_SETS, RuleSet
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import BOX, Table, Tiles, flatten, without
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, beyond_the_box, checked_position

_KINDS = {"tercia": Kind.GROUP, "corrida": Kind.RUN}
_MOST_OPTIONS = 6

_Common = dict[str, Any]


def read_step(fields: Fields, proves: bool) -> Step | None:
    """None if it has mistakes, which are left in `fields`."""
    before = fields.mistake_count
    fields.require("id", "tipo", "texto")
    common = {
        "id": fields.word("id"),
        "text": fields.prose("texto"),
        "hints": fields.proses("pistas"),
        "success": fields.prose("exito"),
        "rules": tuple(_rule(fields, "reglas", rule) for rule in fields.words("reglas")),
        "advice": _advice(fields),
        "aids": fields.flag("ayudas", default=True),
        "edition": _edition(fields),
    }
    kind = fields.word("tipo")
    if fold(kind) not in _READERS:
        if kind:
            text = _("No conozco el tipo {kind}.").format(kind=quoted(kind))
            fields.complain("tipo", f"{text} {likely_mend(fold(kind), _READERS)}")
        return None
    keys_read = fields.mistake_count
    step = _READERS[fold(kind)](fields, common)
    if proves and isinstance(step, Play) and fields.mistake_count == keys_read:
        prove_solvable(step, fields)
    fields.reject_unknown_keys()
    return step if fields.mistake_count == before else None


def _rule(fields: Fields, key: str, number: str) -> str:
    if number.upper() not in RULE_NUMBERS:
        text = _("No existe la regla {rule}: van de R1 a R17 y de K1 a K8.")
        fields.complain(key, text.format(rule=quoted(number)))
    return number.upper()


def _edition(fields: Fields) -> RuleSet:
    name = fields.word("edicion") or REGLAMENTO.name
    if fold(name) not in RULE_SETS:
        text = _("No conozco la edición {name}.").format(name=quoted(name))
        fields.complain("edicion", f"{text} {likely_mend(fold(name), RULE_SETS)}")
    return RULE_SETS.get(fold(name), REGLAMENTO)


def _advice(fields: Fields) -> dict[str, str]:
    advice = fields.nested("errores")
    return {_rule(fields, "errores", rule): advice.prose(rule) for rule in advice.keys}


def _picture(fields: Fields, table: Table, rack: Tiles, key: str = "mesa") -> _Common:
    """Tiles to look at. Their rows need not be melds: a lesson may show what is wrong."""
    _report(fields, key, ImpossiblePosition(beyond_the_box(flatten(table) + rack), []))
    captions = fields.proses("rotulos")
    if captions and table and len(captions) != len(table):
        text = _("Hay {captions} rótulos para {rows} filas: debe haber uno por fila.")
        fields.complain("rotulos", text.format(captions=len(captions), rows=len(table)))
    return {"table": table, "rack": rack, "captions": captions}


def _report(fields: Fields, key: str, error: ImpossiblePosition) -> None:
    for message in explain_impossible(error):
        fields.complain(key if key in fields.keys else "base", message)


def _expect_among(fields: Fields, key: str, wanted: Tiles, tiles: Tiles, where: str) -> None:
    if missing := without(wanted, tiles):
        text = _("{key} pide {tiles}, que no está en {where}.")
        fields.complain(
            key, text.format(key=quoted(key), tiles=quoted(format_tiles(missing)), where=where)
        )


def _explanation(fields: Fields, common: _Common) -> Step:
    before = fields.mistake_count
    table, rack, highlight = fields.table("mesa"), fields.tiles("base"), fields.tiles("resaltar")
    if fields.mistake_count == before:
        _expect_among(fields, "resaltar", highlight, flatten(table) + rack, _("la mesa ni la base"))
    return Explanation(**common, **_picture(fields, table, rack), highlight=highlight)


def _choice(fields: Fields, common: _Common) -> Step:
    before = fields.mistake_count
    fields.require("fichas", "respuesta")
    offered, answer, table = fields.table("fichas"), fields.tiles("respuesta"), fields.table("mesa")
    if fields.mistake_count == before:
        _expect_among(fields, "respuesta", answer, flatten(offered), quoted("fichas"))
    shown = (table, flatten(offered)) if table else (offered, ())
    given = fields.nested("porque")
    reasons = {
        tile: given.prose(key) for key in given.keys for tile in flatten(given.parsed(key, key))
    }
    picture = _picture(fields, *shown, key="fichas")
    return Choice(
        **common, **picture, answer=answer, reasons=reasons, retry=fields.prose("si_falla")
    )


def _sorting(fields: Fields, common: _Common) -> Step:
    fields.require("juegos")
    rows = fields.table("juegos")
    # Each row is an example of its own, so only within it can a tile be one too many.
    for row in rows:
        _report(fields, "juegos", ImpossiblePosition(beyond_the_box(row), []))
    return Sorting(**common, table=rows)


def _question(fields: Fields, common: _Common) -> Step:
    fields.require("opciones")
    options, proposal = [], _proposal(fields, common) if "jugada" in fields else None
    for given in fields.nested_list("opciones"):
        given.require("texto")
        says_legal = given.flag("vale") if "jugada" in fields else None
        if says_legal is None:
            is_right = given.flag("correcta")
        else:
            given.require("vale")
            is_right = proposal is None or says_legal == proposal.is_legal
        options.append(Option(given.prose("texto"), is_right, given.prose("porque"), says_legal))
        given.reject_unknown_keys()
    if options and not any(option.is_right for option in options):
        fields.complain("opciones", _("Ninguna opción tiene correcta = true."))
    if options and not 2 <= len(options) <= _MOST_OPTIONS:
        fields.complain("opciones", _("Una pregunta lleva de dos a seis opciones."))
    picture = _picture(fields, fields.table("mesa"), fields.tiles("base"))
    return Question(**common, **picture, options=tuple(options), proposal=proposal)


def _proposal(fields: Fields, common: _Common) -> Proposal | None:
    position = _position(fields, common)
    after, has_drawn = fields.table("jugada"), fields.flag("tomo")
    return Proposal(position, after, has_drawn) if position else None


def _count(fields: Fields, common: _Common) -> Step:
    sources = [key for key in ("respuesta", "bajada_de", "base_de") if key in fields]
    if len(sources) != 1:
        text = _("Escribe una sola de estas claves: «respuesta», «bajada_de» o «base_de».")
        fields.complain(sources[-1] if sources else "", text)
    fields.require(*sources)
    opening, held = fields.table("bajada_de"), fields.tiles("base_de")
    faults = [fault for row in opening for fault in row_faults(row)]
    _report(fields, "bajada_de", ImpossiblePosition((), faults))
    answer = fields.number("respuesta")
    answer += total_opening_points(opening, common["edition"]) + rack_points(
        held, common["edition"]
    )
    given = fields.nested("porque")
    numbers = [key for key in given.keys if re.fullmatch("[0-9]{1,4}", key)]
    if numbers != given.keys:
        fields.complain("porque", _("Aquí las claves de «porque» son números, como 6."))
    table = fields.table("mesa") + opening + ((held,) if held else ())
    return Count(
        **common,
        **_picture(fields, table, fields.tiles("base"), key=sources[0] if sources else "mesa"),
        answer=answer,
        opening=opening,
        held=held,
        reasons={int(key): given.prose(key) for key in numbers},
        retry=fields.prose("si_falla"),
    )


def _position(fields: Fields, common: _Common) -> Position | None:
    before = fields.mistake_count
    fields.require("base")
    table, rack = fields.table("mesa"), fields.tiles("base")
    try:
        position = checked_position(
            table, rack, fields.flag("bajado", default=True), common["edition"]
        )
    except ImpossiblePosition as error:
        _report(fields, "mesa", error)
        return None
    return position if fields.mistake_count == before else None


def _play(fields: Fields, position: Position) -> _Common:
    given = fields.table("solucion")
    return {
        "table": position.table,
        "rack": position.rack,
        "position": position,
        "given_solution": given,
    }


def _demonstration(fields: Fields, common: _Common) -> Step:
    position = _position(fields, common)
    return Demonstration(**common, **_play(fields, position or Position((), ())))


def _puzzle(fields: Fields, common: _Common) -> Step:
    position = _position(fields, common)
    goal, drawn = _goal(fields, position), fields.tiles("sale")
    position = position or Position((), ())
    in_pool = without(BOX, flatten(position.table) + position.rack)
    _expect_among(fields, "sale", drawn, in_pool, _("el montón"))
    return Puzzle(
        **common,
        **_play(fields, position),
        goal=goal,
        drawn=next(iter(drawn or in_pool), None),
        retry=fields.prose("si_falla"),
    )


def _goal(fields: Fields, position: Position | None) -> Goal:
    before = fields.mistake_count
    fields.require("meta")
    given = fields.nested("meta")
    kind = fold(given.word("juego"))
    if kind and kind not in _KINDS:
        given.complain("juego", _("«juego» debe ser «tercia» o «corrida»."))
    goal = Goal(
        lay=given.tiles("bajar"),
        at_least=given.number("fichas"),
        new_kind=_KINDS.get(kind),
        open=given.flag("abrir"),
        empty_rack=given.flag("vaciar"),
        maximum=given.flag("maximo"),
        draw=given.flag("tomar"),
    )
    given.reject_unknown_keys()
    if goal == Goal() and fields.mistake_count == before:
        fields.complain("meta", _("La meta no pide nada. Prueba con meta = { vaciar = true }."))
    if goal.draw and goal != Goal(draw=True):
        fields.complain("meta", _("«tomar» va sola: quien toma del montón no baja fichas."))
    if position and goal.open and position.opened:
        fields.complain("meta", _("La meta es «abrir», pero falta escribir bajado = false."))
    if position:
        _expect_among(fields, "meta", goal.lay, position.rack, _("la base"))
    return goal


_READERS: dict[str, Callable[[Fields, _Common], Step]] = {
    "explicacion": _explanation,
    "demostracion": _demonstration,
    "elegir": _choice,
    "clasificar": _sorting,
    "jugada": _puzzle,
    "pregunta": _question,
    "numero": _count,
}

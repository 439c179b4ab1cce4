"""Reads the keys that lay tiles out, which several kinds share."""

from tutor.coach.inputs import explain_impossible
from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Staging
from tutor.i18n import _
from tutor.rules.notation import format_tiles
from tutor.rules.tiles import Table, Tiles, flatten, without
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, beyond_the_box, checked_position
from tutor.text.refusals import quoted

SEATS = ("tu", "izquierda", "enfrente", "derecha")  # in the order of play


def picture(fields: Fields, table: Table, rack: Tiles, key: str = "mesa") -> Common:
    """Tiles to look at. Their rows need not be melds: a lesson may show what is wrong."""
    report_impossible(fields, key, ImpossiblePosition(beyond_the_box(flatten(table) + rack), []))
    captions = fields.proses("rotulos")
    staging = fields.choice("escena", {each.value: each for each in Staging})
    if staging is Staging.SUM and not table:
        fields.complain("escena", _("La escena «suma» necesita fichas en «mesa»."))
    elif staging not in (None, Staging.SUM) and (table or rack):
        fields.complain("escena", _("Esta escena ocupa toda la mesa: va sin fichas."))
    elif staging and not table and len(captions) not in (0, len(SEATS)):
        fields.complain("rotulos", _("En una escena van cuatro rótulos, uno por lugar."))
    if captions and table and len(captions) != len(table):
        text = _("Hay {captions} rótulos para {rows} filas: debe haber uno por fila.")
        fields.complain("rotulos", text.format(captions=len(captions), rows=len(table)))
    return {"table": table, "rack": rack, "captions": captions, "staging": staging}


def report_impossible(fields: Fields, key: str, error: ImpossiblePosition) -> None:
    for message in explain_impossible(error):
        fields.complain(key if key in fields.keys else "base", message)


def expect_among(fields: Fields, key: str, wanted: Tiles, tiles: Tiles, where: str) -> None:
    if missing := without(wanted, tiles):
        text = _("{key} pide {tiles}, que no está en {where}.")
        fields.complain(
            key, text.format(key=quoted(key), tiles=quoted(format_tiles(missing)), where=where)
        )


def read_position(fields: Fields, common: Common) -> Position | None:
    before = fields.mistake_count
    fields.require("base")
    table, rack = fields.table("mesa"), fields.tiles("base")
    try:
        position = checked_position(
            table, rack, fields.flag("bajado", default=True), common["edition"]
        )
    except ImpossiblePosition as error:
        report_impossible(fields, "mesa", error)
        return None
    return position if fields.mistake_count == before else None

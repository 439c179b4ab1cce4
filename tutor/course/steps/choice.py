"""`elegir`: tiles to tap."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step
from tutor.course.steps.tiles import expect_among, picture
from tutor.i18n import _
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten
from tutor.text.names import the_tiles
from tutor.text.prose import sentence
from tutor.text.refusals import quoted


@dataclass(frozen=True, kw_only=True)
class Choice(Step):
    """The tiles to choose from are the rack if there is one, else the table."""

    name = "elegir"

    answer: Tiles
    reasons: Mapping[Tile, str] = field(default_factory=dict)
    retry: str = ""
    outcome: Table = ()  # shown once it is answered

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        before = fields.mistake_count
        fields.require_tiles("fichas", "respuesta")
        offered, answer, table = (
            fields.table("fichas"),
            fields.tiles("respuesta"),
            fields.table("mesa"),
        )
        if fields.mistake_count == before:
            expect_among(fields, "respuesta", answer, flatten(offered), quoted("fichas"))
        shown = (table, flatten(offered)) if table else (offered, ())
        given = fields.nested("porque")
        reasons = given.reasons(lambda key: dict.fromkeys(given.tiles_in_key(key)))
        laid_out = picture(fields, *shown, key="fichas")
        outcome, on_show = fields.table("solucion"), flatten(table + offered)
        expect_among(fields, "solucion", flatten(outcome), on_show, _("la mesa ni la base"))
        retry = fields.prose("si_falla")
        return cls(
            **common, **laid_out, answer=answer, reasons=reasons, retry=retry, outcome=outcome
        )

    def objection(self, chosen: Tiles, tile: Tile) -> str:
        """To choosing one more tile; empty if it is part of the answer."""
        if contains(self.answer, (*chosen, tile)):
            return ""
        if tile in self.answer:
            return _("Ya elegiste una igual, y solo va una.")
        text = sentence(_("{tile} no es de las que buscamos.").format(tile=the_tiles([tile])))
        return self.reasons.get(tile) or self.retry or text

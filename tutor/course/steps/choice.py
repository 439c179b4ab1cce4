"""`elegir`: tiles to tap."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step, Verdict, wrong
from tutor.course.steps.tiles import expect_among, picture
from tutor.i18n import _
from tutor.rules.faults import row_faults
from tutor.rules.melds import is_meld
from tutor.rules.tiles import Table, Tile, Tiles, contains, flatten
from tutor.rules.turn import Position, judge
from tutor.text.names import the_tiles
from tutor.text.prose import sentence
from tutor.text.refusals import quoted

_MOST_ROWS_TO_CHOOSE_FROM = 4


@dataclass(frozen=True, kw_only=True)
class Choice(Step):
    name = "elegir"

    answer: Tiles
    is_from_the_rack: bool = False  # or else the tiles are chosen from the table
    reasons: Mapping[Tile, str] = field(default_factory=dict)
    retry: str = ""
    outcome: Table = ()  # shown once it is answered

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        before = fields.mistake_count
        fields.require_tiles("fichas", "respuesta")
        offered = fields.table("fichas")
        answer = fields.tiles("respuesta")
        table = fields.table("mesa")
        rack = fields.tiles("base")
        if table and rack:
            fields.complain("base", _("Con «mesa», la base son las «fichas»: quita «base»."))
        if fields.mistake_count == before:
            expect_among(fields, "respuesta", answer, flatten(offered), quoted("fichas"))
        shown = (table, flatten(offered)) if table else (offered, rack)
        given = fields.nested("porque")
        reasons = given.reasons(lambda key: dict.fromkeys(given.tiles_in_key(key)))
        laid_out = picture(fields, *shown, key="fichas")
        outcome, on_show = fields.table("solucion"), flatten(table + offered) + rack
        expect_among(fields, "solucion", flatten(outcome), on_show, _("la mesa ni la base"))
        return cls(
            **common,
            **laid_out,
            answer=answer,
            is_from_the_rack=bool(table),
            reasons=reasons,
            retry=fields.prose("si_falla"),
            outcome=outcome,
        )

    @property
    def is_among_rows(self) -> bool:
        """One of a few whole rows is to be chosen, and nothing else is on show."""
        is_bare = not (self.rack or self.outcome or self.is_ordered or self.staging)
        are_few = 1 < len(self.table) <= _MOST_ROWS_TO_CHOOSE_FROM
        return is_bare and are_few and any(map(self.is_the_answer, self.table))

    def is_the_answer(self, row: Tiles) -> bool:
        return sorted(row) == sorted(self.answer)

    def judge_row(self, row: Tiles) -> Verdict:
        if self.is_the_answer(row):
            return Verdict(True, self.success)
        reason = next((self.reasons[tile] for tile in row if tile in self.reasons), "")
        verdict = wrong(reason or self.retry or _("Esa no es. Fíjate en las otras."))
        if not is_meld(self.answer):
            return verdict
        opening = Position((), row, opened=False, rules=self.edition)
        return verdict.showing(judge(opening, (row,)) if "R9" in self.rules else row_faults(row))

    def objection(self, chosen: Tiles, tile: Tile) -> str:
        """To choosing one more tile; empty if it is part of the answer."""
        if contains(self.answer, (*chosen, tile)):
            return ""
        if tile in self.answer:
            return _("Ya elegiste una igual, y solo va una.")
        text = sentence(_("{tile} no es de las que buscamos.").format(tile=the_tiles([tile])))
        return self.reasons.get(tile) or self.retry or text

"""`elegir`: tiles to tap."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step, Verdict, wrong
from tutor.course.steps.tiles import expect_among, picture
from tutor.i18n import _, ngettext
from tutor.rules.faults import row_faults
from tutor.rules.melds import is_meld
from tutor.rules.tiles import Tile, Tiles, contains, flatten, without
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
        reasons = given.reasons(lambda key: dict.fromkeys(flatten(given.parsed(key, key))))
        laid_out = picture(fields, *shown, key="fichas")
        return cls(
            **common, **laid_out, answer=answer, reasons=reasons, retry=fields.prose("si_falla")
        )

    def judge(self, chosen: Tiles) -> Verdict:
        extra, missing = without(chosen, self.answer), without(self.answer, chosen)
        if not extra and not missing:
            return Verdict(True, self.success)
        if not chosen:
            return wrong(_("Primero toca las fichas que quieras elegir."))
        if not extra:
            text = ngettext(
                "Vas bien, pero te falta una ficha.",
                "Vas bien, pero te faltan {count} fichas.",
                len(missing),
            )
            return wrong(text.format(count=len(missing)), self.retry)
        if reasons := [self.reasons[tile] for tile in extra if tile in self.reasons]:
            return wrong(*reasons)
        if not self.retry and is_meld(self.answer) and len(chosen) > 2 and not is_meld(chosen):
            return wrong(*self.explain_faults(row_faults(chosen)))
        text = ngettext(
            "{tiles} no es de las que buscamos. Tócala otra vez para soltarla.",
            "{tiles} no son de las que buscamos. Tócalas otra vez para soltarlas.",
            len(extra),
        )
        if contains(self.answer, extra):
            text = _("Elegiste dos fichas iguales, y solo va una: {tiles}.")
        return wrong(sentence(text.format(tiles=the_tiles(extra))), self.retry)

"""`explicacion`: something to read."""

from dataclasses import dataclass

from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step
from tutor.course.steps.tiles import expect_among, picture
from tutor.i18n import _
from tutor.rules.tiles import Tiles, flatten


@dataclass(frozen=True, kw_only=True)
class Explanation(Step):
    name = "explicacion"
    is_interactive = False

    highlight: Tiles = ()

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        before = fields.mistake_count
        table, rack, highlight = (
            fields.table("mesa"),
            fields.tiles("base"),
            fields.tiles("resaltar"),
        )
        if fields.mistake_count == before:
            expect_among(
                fields, "resaltar", highlight, flatten(table) + rack, _("la mesa ni la base")
            )
        return cls(**common, **picture(fields, table, rack), highlight=highlight)

"""`clasificar`: each row is to be called a group, a run or neither."""

from dataclasses import dataclass

from tutor.coach.faults import why_no_meld
from tutor.course.fields import Fields
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.step import Common, Step, Verdict, wrong
from tutor.course.steps.tiles import report_impossible
from tutor.i18n import _
from tutor.rules.faults import row_faults
from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import JOKER, Tiles
from tutor.rules.validation import ImpossiblePosition, beyond_the_box
from tutor.text.names import a_meld


@dataclass(frozen=True, kw_only=True)
class Sorting(Step):
    name = "clasificar"

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        fields.require_tiles("juegos")
        rows = fields.table("juegos")
        # Each row is an example of its own, so only within it can a tile be one too many.
        for row in rows:
            report_impossible(fields, "juegos", ImpossiblePosition(beyond_the_box(row), []))
        if not rows:  # only a stored lesson gets here with no mistake
            return Explanation(**common)
        return cls(**common, table=rows)

    def judge(self, row: Tiles, said: Kind | None) -> Verdict:
        """`said` is None for "no vale". Right or wrong, it tells why."""
        actual = kinds(row)
        if not actual:
            faults = row_faults(row)
            return Verdict(said is None, self.with_advice(why_no_meld(row), faults)).showing(faults)
        if said in actual:
            return Verdict(
                True, _("Es {meld}.").format(meld=a_meld(row)) if len(actual) == 1 else ""
            )
        if Kind.GROUP in actual:
            clue = _("Mira bien: son fichas del mismo número, y ningún color se repite.")
        else:
            clue = _("Mira bien: son números seguidos, todos del mismo color.")
        joker = (
            _("El {joker} sustituye a la que falta.").format(joker="{C}") if JOKER in row else ""
        )
        return wrong(clue, joker)

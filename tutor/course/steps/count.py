"""`numero`: a number to enter."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.coach.counting import unseen
from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step, Verdict, wrong
from tutor.course.steps.tiles import picture, report_impossible
from tutor.i18n import _
from tutor.rules.faults import row_faults
from tutor.rules.melds import highest_reading
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table, Tile, Tiles
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition


@dataclass(frozen=True, kw_only=True)
class Count(Step):
    name = "numero"

    answer: int
    # What the engine added up, if it did.
    opening: Table = ()
    held: Tiles = ()
    reasons: Mapping[int, str] = field(default_factory=dict)
    retry: str = ""

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        sources = [
            key for key in ("respuesta", "bajada_de", "base_de", "por_salir") if key in fields
        ]
        if len(sources) != 1:
            text = _(
                "Escribe solo una de estas: «respuesta», «bajada_de», «base_de» o «por_salir»."
            )
            fields.complain(sources[-1] if sources else "", text)
        fields.require_tiles(*(key for key in sources if key != "respuesta"))
        opening, held = fields.table("bajada_de"), fields.tiles("base_de")
        faults = [fault for row in opening for fault in row_faults(row)]
        report_impossible(fields, "bajada_de", ImpossiblePosition((), faults))
        answer = fields.number("respuesta")
        answer += total_opening_points(opening, common["edition"]) + rack_points(
            held, common["edition"]
        )
        wanted = fields.tiles("por_salir")
        answer += sum(
            tile in wanted for tile in unseen(Position(fields.table("mesa"), fields.tiles("base")))
        )
        given = fields.nested("porque")
        numbers = [key for key in given.keys if re.fullmatch("[0-9]{1,4}", key)]
        if numbers != given.keys:
            fields.complain("porque", _("Aquí las claves de «porque» son números, como 6."))
        table = fields.table("mesa") + opening + ((held,) if held else ())
        return cls(
            **common,
            **picture(fields, table, fields.tiles("base"), key=sources[0] if sources else "mesa"),
            answer=answer,
            opening=opening,
            held=held,
            reasons=given.reasons(lambda key: [int(key)] if key in numbers else []),
            retry=fields.prose("si_falla"),
        )

    def judge(self, number: int) -> Verdict:
        if number == self.answer:
            return Verdict(True, self.success)
        if number in self.reasons:
            return wrong(self.reasons[number])
        text = (
            _("Es un número mayor que {number}.")
            if number < self.answer
            else _("Es un número menor que {number}.")
        )
        jokers = [worth for tile, worth in self.terms if tile.is_joker]
        advice = self.retry
        if not advice and jokers:
            advice = _("Cada ficha cuenta su número, y el {joker} cuenta {points}.").format(
                joker="{C}", points=jokers[0]
            )
        elif not advice and self.terms:
            advice = _("Cada ficha cuenta su número, sin importar el color.")
        return wrong(text.format(number=number), advice)

    def worked_sum(self) -> str:
        terms = " + ".join(str(worth) for _tile, worth in self.terms)
        if not terms:
            return _("La respuesta es {answer}.").format(answer=self.answer)
        return f"{terms} = **{self.answer}**."

    @property
    def terms(self) -> list[tuple[Tile, int]]:
        return terms_of(self.opening, self.held, self.edition)


def terms_of(opening: Table, held: Tiles, rules: RuleSet) -> list[tuple[Tile, int]]:
    """Each tile with what it counts."""
    terms = [(tile, rack_points([tile], rules)) for tile in held]
    for reading in filter(None, map(highest_reading, opening)):
        for tile, face in zip(reading.tiles, reading.faces, strict=True):
            joker = face.number if rules.joker_in_opening is None else rules.joker_in_opening
            terms.append((tile, tile.number or joker))
    return terms

"""`pregunta`: one of a few options to pick."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Staging, Step, Verdict, wrong
from tutor.course.steps.tiles import SEATS, picture, read_position
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.rules.turn import Position, judge
from tutor.text.prose import plain

MOST_OPTIONS = 6


class Option(NamedTuple):
    text: str
    is_right: bool
    reason: str
    says_legal: bool | None = None  # of the question's turn
    seat: int | None = None  # the one to tap for it


class Proposal(NamedTuple):
    """A turn that a question asks about."""

    position: Position
    after: Table
    has_drawn: bool = False

    @property
    def is_legal(self) -> bool:
        return not self.has_drawn and not judge(self.position, self.after)


@dataclass(frozen=True, kw_only=True)
class Question(Step):
    name = "pregunta"

    options: tuple[Option, ...]
    proposal: Proposal | None = None

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        fields.require("opciones")
        options: list[Option] = []
        proposal = _proposal(fields, common) if "jugada" in fields else None
        for given in fields.nested_list("opciones")[: MOST_OPTIONS + 1]:
            given.require("texto")
            says_legal = given.flag("vale") if "jugada" in fields else None
            if says_legal is None:
                is_right = given.flag("correcta")
            else:
                given.require("vale")
                is_right = proposal is None or says_legal == proposal.is_legal
            seat = given.choice("lugar", {name: index for index, name in enumerate(SEATS)})
            options.append(
                Option(given.prose("texto"), is_right, given.prose("porque"), says_legal, seat)
            )
            given.reject_unknown_keys()
            if options[-1].text and _wording(options[-1]) in map(_wording, options[:-1]):
                given.complain_if_strict("texto", _("Otra opción ya dice lo mismo."))
        if options and not any(option.is_right for option in options):
            fields.complain("opciones", _("Ninguna opción tiene correcta = true."))
        if options and not 2 <= len(options) <= MOST_OPTIONS:
            fields.complain("opciones", _("Una pregunta lleva de dos a seis opciones."))
        laid_out = picture(fields, fields.table("mesa"), fields.tiles("base"))
        seats = {option.seat for option in options} - {None}
        has_seats = laid_out["staging"] in (Staging.SEATS, Staging.TURNS)
        if seats and not (has_seats and len(seats) == len(options)):
            text = _(
                "«lugar» va con la escena «lugares» o «turnos», y cada opción lleva uno distinto."
            )
            fields.complain("opciones", text)
        return cls(**common, **laid_out, options=tuple(options), proposal=proposal)

    def judge(self, index: int) -> Verdict:
        option = self.options[index]
        if option.is_right:
            return Verdict(True, " ".join(filter(None, [option.reason, self.success])))
        verdict = wrong(option.reason or _("Esa no es. Lee otra vez la pregunta y elige otra."))
        return verdict.showing(judge(*self.proposal[:2])) if self.proposal else verdict


def _proposal(fields: Fields, common: Common) -> Proposal | None:
    position = read_position(fields, common)
    after, has_drawn = fields.table("jugada"), fields.flag("tomo")
    return Proposal(position, after, has_drawn) if position else None


def _wording(option: Option) -> list[str]:
    return plain(option.text).casefold().split()

"""Every kind of step, and the reading of one `[[paso]]`."""

from tutor.course.fields import Fields, likely_mend
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.short_game import ShortGame
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.rules.notation import fold
from tutor.rules.rulesets import REGLAMENTO, RULE_NUMBERS, RULE_SETS, RuleSet
from tutor.solver.task import Checkpoint
from tutor.text.refusals import quoted

_KINDS: tuple[type[Step], ...] = (
    Explanation,
    Demonstration,
    Choice,
    Sorting,
    Puzzle,
    Question,
    Count,
    ShortGame,
)
KINDS = {kind.name: kind for kind in _KINDS}


def read_step(fields: Fields, checkpoint: Checkpoint | None) -> Step | None:
    """None if it has mistakes, which are left in `fields`. With no checkpoint, it is not proven."""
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
        "is_ordered": fields.flag("ordenada"),
        "is_a_discovery": fields.flag("descubre"),
        "feat": fields.prose("logro"),
    }
    kind = fields.word("tipo")
    if fold(kind) not in KINDS:
        if kind:
            text = _("No conozco el tipo {kind}.").format(kind=quoted(kind))
            fields.complain("tipo", f"{text} {likely_mend(fold(kind), KINDS)}")
        return None
    keys_read = fields.mistake_count
    step = KINDS[fold(kind)].read(fields, common)
    if checkpoint and fields.mistake_count == keys_read:
        step.prove(fields, checkpoint)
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

"""The five ways in which editions differ, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.i18n import _
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO, RuleSet, departures


class Difference(NamedTuple):
    rule: str
    title: str
    in_rulebook: str
    international: str
    remark: str  # for a lesson that teaches the rulebook's way


def differences() -> dict[str, Difference]:
    return {
        "bajada": Difference(
            "R9",
            _("Puntos para bajarse"),
            "25",
            "30",
            _("La bajada inicial pide 30 puntos."),
        ),
        "comodin_en_bajada": Difference(
            "R11",
            _("El comodín, en la bajada inicial"),
            _("Vale 25"),
            _("Vale su número"),
            _("En la bajada inicial, el comodín cuenta el número al que sustituye."),
        ),
        "mesa_al_bajarse": Difference(
            "R12",
            _("Jugar la mesa en el turno en que te bajas"),
            _("Se puede"),
            _("No se puede"),
            _("La mesa se juega a partir del turno que sigue a tu bajada."),
        ),
        "comodin_en_base": Difference(
            "R17",
            _("Lo que cuesta un comodín en la base"),
            "25",
            "30",
            _("Un comodín en la base cuesta 30."),
        ),
        "ganador_cobra": Difference(
            "K7",
            _("Lo que se anota quien gana"),
            _("Cero"),
            _("Lo que pierden los demás"),
            _("Quien gana se anota lo que pierden los demás."),
        ),
    }


def rules_name(rules: RuleSet) -> str:
    names = {REGLAMENTO: _("Del curso"), INTERNACIONAL: _("Internacionales")}
    return names.get(rules, _("De la casa"))


def how_they_differ(rules: RuleSet, taught: Iterable[str]) -> str:
    """From the rulebook, in the rules with those numbers; empty if they do not."""
    return " ".join(
        difference.remark
        for key, difference in differences().items()
        if key in departures(rules) and difference.rule in taught
    )

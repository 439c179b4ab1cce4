"""The ways in which editions and families differ, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.i18n import _
from tutor.rules.house import Value, value_of
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO, RuleSet


class Difference(NamedTuple):
    rule: str
    title: str
    usual: dict[Value, str]
    remark: str  # for rules that leave the rulebook in it


def differences(rules: RuleSet = REGLAMENTO) -> dict[str, Difference]:
    """The words for each of the house rules."""
    return {
        "bajada": Difference(
            "R9",
            _("Puntos para bajarse"),
            {25: "25", 30: "30", 50: "50"},
            _("La bajada inicial pide {value} puntos."),
        ),
        "comodin_en_bajada": Difference(
            "R11",
            _("El comodín, en la bajada inicial"),
            {25: _("Cuenta 25"), None: _("Cuenta lo que sustituye")},
            _("En la bajada inicial, el comodín cuenta el número al que sustituye.")
            if rules.joker_in_opening is None
            else _("En la bajada inicial, el comodín cuenta {value}."),
        ),
        "mesa_al_bajarse": Difference(
            "R12",
            _("Jugar la mesa en el turno en que te bajas"),
            {True: _("Se puede"), False: _("No se puede")},
            _("La mesa se juega a partir del turno que sigue a tu bajada."),
        ),
        "comodin_en_base": Difference(
            "R17",
            _("Lo que cuesta un comodín en la base"),
            {25: "25", 30: "30", 50: "50"},
            _("Un comodín en la base cuesta {value}."),
        ),
        "ganador_cobra": Difference(
            "K7",
            _("Lo que se anota quien gana"),
            {False: _("Cero"), True: _("Lo que pierden los demás")},
            _("Quien gana se anota lo que pierden los demás."),
        ),
        "encuentro": Difference(
            "K7",
            _("Quién gana el encuentro"),
            {False: _("El total más alto"), True: _("Más partidas ganadas")},
            _("El encuentro es de quien gane más partidas."),
        ),
    }


def rules_name(rules: RuleSet) -> str:
    names = {REGLAMENTO: _("Del curso"), INTERNACIONAL: _("Internacionales")}
    return names.get(rules, _("De la casa"))


def not_offered() -> str:
    return _(
        "Aquí no se puede jugar con corridas que pasen del 13 al 1, con un comodín que no se mueva "
        "o que regrese a una base, con tres comodines ni con la caja de 160 fichas."
    )


def how_they_differ(rules: RuleSet, taught: Iterable[str]) -> str:
    """From the rulebook, in the rules with those numbers; empty if they do not."""
    return " ".join(
        difference.remark.format(value=value_of(key, rules))
        for key, difference in differences(rules).items()
        if value_of(key, rules) != value_of(key, REGLAMENTO) and difference.rule in taught
    )

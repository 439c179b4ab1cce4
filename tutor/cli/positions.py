"""Positions given by flags or as the lines of a batch, for `arbitro` and `resolver`."""

import argparse
from typing import Any

from tutor.cli.arguments import OnlyOnce, add_json_flag, add_rules_option
from tutor.coach.inputs import explain_impossible, explain_slip
from tutor.i18n import _, one_of
from tutor.rules.house import (
    HOUSE_RULES,
    BadRuleValue,
    RepeatedHouseRule,
    UnknownHouseRule,
    UnknownRuleSet,
    parse_rules,
)
from tutor.rules.notation import NotationError, check_fourth_color, parse_table, parse_tiles
from tutor.rules.rulesets import REGLAMENTO, RULE_SETS, RuleSet
from tutor.rules.tiles import Table, flatten
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, checked_position
from tutor.text.refusals import Refused, quoted

Request = dict[str, Any]
_MOST_TILES = 1000


def add_position_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mesa", action=OnlyOnce, help=_("los juegos de la mesa, como «10-12N | 7R 7A 7V»")
    )
    parser.add_argument(
        "--base", action=OnlyOnce, help=_("las fichas del jugador, como «13N 2A C»")
    )
    parser.add_argument("--sin-bajar", action="store_true", help=_("el jugador no se ha bajado"))
    add_rules_option(parser)
    parser.add_argument(
        "--lote",
        action=OnlyOnce,
        metavar=_("ARCHIVO"),
        help=_("un objeto JSON por línea; con - se lee la entrada estándar"),
    )
    add_json_flag(parser)


def request_from(options: argparse.Namespace) -> Request:
    given = {key: getattr(options, key, None) for key in ("mesa", "base", "jugada", "reglas")}
    request = {key: value for key, value in given.items() if value is not None}
    return {**request, "bajado": not options.sin_bajar}


def rules_named(name: object) -> RuleSet:
    if name is None:
        return REGLAMENTO
    try:
        return parse_rules(str(name))
    except UnknownRuleSet as error:
        text = _("No conozco las reglas {name}. Pueden ser {known}.")
        raise Refused(
            text.format(name=quoted(error.args[0]), known=one_of(map(quoted, RULE_SETS)))
        ) from error
    except UnknownHouseRule as error:
        text = _("No conozco la regla de la casa {name}. Puede ser {known}.")
        raise Refused(
            text.format(name=quoted(error.args[0]), known=one_of(map(quoted, HOUSE_RULES)))
        ) from error
    except RepeatedHouseRule as error:
        raise Refused(
            _("La regla {name} aparece dos veces.").format(name=quoted(error.args[0]))
        ) from error
    except BadRuleValue as error:
        key, word = error.args
        known = [_("un número del 0 al 99")] if HOUSE_RULES[key].takes_a_number else []
        text = _("En {key} no va {word}: debe ser {known}.")
        known += map(quoted, HOUSE_RULES[key].words)
        raise Refused(
            text.format(key=quoted(key), word=quoted(word), known=one_of(known))
        ) from error


def table_in(request: Request, key: str) -> Table:
    if key not in request:
        raise Refused(_("Falta {key}.").format(key=quoted(key)))
    if not isinstance(request[key], str):
        raise Refused(_("{key} debe ser un texto, como «7R 8R 9R».").format(key=quoted(key)))
    try:
        table = (parse_tiles(request[key]),) if key == "base" else parse_table(request[key])
        check_fourth_color(str(request.get(other, "")) for other in {"mesa", "base", key})
    except NotationError as error:
        raise Refused(_("En {key}: ").format(key=quoted(key)) + explain_slip(error)) from error
    if len(flatten(table)) > _MOST_TILES:
        text = _("{key} tiene más de mil fichas, y la caja trae 106.")
        raise Refused(text.format(key=quoted(key)))
    return table


def position_in(request: Request) -> Position:
    table, rack = table_in({"mesa": "", **request}, "mesa"), flatten(table_in(request, "base"))
    opened = request.get("bajado", True)
    if not isinstance(opened, bool):
        raise Refused(_("«bajado» debe ser true o false, sin comillas."))
    try:
        return checked_position(table, rack, opened, rules_named(request.get("reglas")))
    except ImpossiblePosition as error:
        causes = explain_impossible(error)
        if error.faults and "," in request["mesa"]:
            causes.append(_("La coma no separa juegos: usa |."))
        raise Refused(" ".join(causes)) from error

"""Positions given by flags or as the lines of a batch, for `arbitro` and `resolver`."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, cast

from tutor.cli.arguments import add_json_flag, add_rules_option
from tutor.cli.console import BAD_INPUT, DONE, BadInput, cannot_open, print_error, print_json
from tutor.coach.inputs import explain_impossible, explain_slip, quoted
from tutor.course.source import decode_text, utf16_of
from tutor.i18n import _, one_of
from tutor.rules.notation import NotationError, fold, parse_table
from tutor.rules.rulesets import REGLAMENTO, RULE_SETS, RuleSet
from tutor.rules.tiles import Table, flatten
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, checked_position

Request = dict[str, Any]
LONGEST_LINE = 100_000  # letters; a table of all 106 tiles takes under 2,000
_MOST_TILES = 1000


def add_position_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mesa", help=_("los juegos de la mesa, como «10-12N | 7R 7A 7V»"))
    parser.add_argument("--base", help=_("las fichas del jugador, como «13N 2A C»"))
    parser.add_argument("--sin-bajar", action="store_true", help=_("el jugador no se ha bajado"))
    add_rules_option(parser)
    parser.add_argument(
        "--lote",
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
    if rules := RULE_SETS.get(fold(str(name)).strip()):
        return rules
    text = _("No conozco las reglas {name}. Pueden ser {known}.")
    raise BadInput(text.format(name=quoted(name), known=one_of(map(quoted, RULE_SETS))))


def table_in(request: Request, key: str) -> Table:
    if key not in request:
        raise BadInput(_("Falta {key}.").format(key=quoted(key)))
    if not isinstance(request[key], str):
        raise BadInput(_("{key} debe ser un texto, como «7R 8R 9R».").format(key=quoted(key)))
    try:
        table = parse_table(request[key])
    except NotationError as error:
        raise BadInput(_("En {key}: ").format(key=quoted(key)) + explain_slip(error)) from error
    if len(flatten(table)) > _MOST_TILES:
        text = _("{key} tiene más de mil fichas, y la caja trae 106.")
        raise BadInput(text.format(key=quoted(key)))
    return table


def position_in(request: Request) -> Position:
    table, rack = table_in({"mesa": "", **request}, "mesa"), flatten(table_in(request, "base"))
    opened = request.get("bajado", True)
    if not isinstance(opened, bool):
        raise BadInput(_("«bajado» debe ser true o false, sin comillas."))
    try:
        return checked_position(table, rack, opened, rules_named(request.get("reglas")))
    except ImpossiblePosition as error:
        raise BadInput(" ".join(explain_impossible(error))) from error


def run_batch(options: argparse.Namespace, answer: Callable[[Request], dict[str, Any]]) -> int:
    """`--reglas` and `--sin-bajar` apply to the lines that do not say otherwise."""
    defaults = request_from(options)
    if defaults.keys() & {"mesa", "base", "jugada"}:
        raise BadInput(_("Con --lote, las fichas van en el archivo y no en otras opciones."))
    status = None
    for number, line in enumerate(_lines_of(options.lote), start=1):
        if not line.strip() and len(line) <= LONGEST_LINE:
            continue
        try:
            print_json(answer({**defaults, **_parse_line(line)}))
            status = status or DONE
        except BadInput as error:
            message = _("Línea {number}: {message}").format(number=number, message=error)
            print_json({"error": message})
            print_error(message)
            status = BAD_INPUT
    if status is None:
        raise BadInput(_("El archivo está vacío."))
    return status


def _lines_of(name: str) -> Iterator[str]:
    """Line by line, so that a program can wait for each answer before it asks again.

    Of a line that is too long, only enough is kept to tell that it is.
    """
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            start = cast(io.BufferedReader, file).peek(2)[:2]
            # Latin-1 keeps each byte as it is, for `decode_text` to judge line by line.
            encoding = utf16_of(start) or "latin-1"
            text = io.TextIOWrapper(file, encoding, errors="replace")
            while line := text.readline(LONGEST_LINE + 1):
                yield (
                    decode_text(line.encode(encoding))
                    if encoding == "latin-1" and len(line) <= LONGEST_LINE
                    else line
                )
                while len(line) > LONGEST_LINE and not line.endswith("\n"):
                    line = text.readline(LONGEST_LINE + 1)
    except OSError as error:
        raise cannot_open(name, error) from error


def _parse_line(line: str) -> Request:
    if len(line) > LONGEST_LINE:
        raise BadInput(_("Es demasiado larga: caben {count} letras.").format(count=LONGEST_LINE))
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        example = '{"mesa": "10-12N", "base": "13N"}'
        raise BadInput(
            _("No es un objeto JSON. Esperaba algo como {example}.").format(example=example)
        )
    return request

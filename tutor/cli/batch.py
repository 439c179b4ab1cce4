"""`--lote`: a JSON object a line, each answered as soon as it is read."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

from tutor.cli.console import BAD_INPUT, DONE, cannot_open, print_aside, print_error, print_json
from tutor.cli.positions import Request, request_from
from tutor.course.fields import likely_mend
from tutor.i18n import _
from tutor.rules.notation import fold, without_invisibles
from tutor.text.files import BYTE_WIDE, UTF_16, decode_text, encoding_of, explain_wrapping
from tutor.text.refusals import Refused, quoted

LONGEST_LINE = 100_000  # letters; a table of all 106 tiles takes under 2,000
_ENOUGH_TO_TELL = 64  # bytes, for whether it is UTF-16
# The first line of a list or an object that is spread over many.
_SPREAD_OUT = re.compile(r"\[\s*(\{.*[^]])?|\{")


class Lines(NamedTuple):
    """What a command expects of each."""

    keys: tuple[str, ...]
    example: str


_POSITIONS = Lines(
    ("mesa", "base", "jugada", "bajado", "reglas"), '{"mesa": "10-12N", "base": "13N"}'
)


class _NotABatch(Refused):
    """Every line after this one would only be refused too."""


def run_batch(options: argparse.Namespace, answer: Callable[[Request], dict[str, Any]]) -> int:
    """`--reglas` and `--sin-bajar` apply to the lines that do not say otherwise."""
    defaults = request_from(options)
    if defaults.keys() & {"mesa", "base", "jugada"}:
        raise Refused(_("Con --lote, las fichas van en el archivo y no en otras opciones."))
    return answer_each(options.lote, _POSITIONS, lambda request: answer({**defaults, **request}))


def answer_each(name: str, lines: Lines, answer: Callable[[Request], dict[str, Any]]) -> int:
    status = None
    seen_keys = set(lines.keys)
    for number, line in enumerate(_lines_of(name), start=1):
        if not _visible(line) and len(line) <= LONGEST_LINE:
            continue
        try:
            request = _request_in(line, lines, is_first=status is None)
            _name_ignored([key for key in request if key not in seen_keys], number, lines)
            seen_keys.update(request)
            print_json(answer(request))
            status = status or DONE
        except Refused as error:
            message = _("Línea {number}: {message}").format(number=number, message=error)
            print_json({"error": message})
            print_error(message)
            status = BAD_INPUT
            if isinstance(error, _NotABatch):
                break
    if status is None:
        raise Refused(_("El archivo está vacío."))
    return status


def _name_ignored(keys: list[str], number: int, lines: Lines) -> None:
    for key in keys:
        text = _("Aviso: no conozco la clave {key} de la línea {number}, y no la uso.")
        print_aside(f"{text.format(key=quoted(key), number=number)} {likely_mend(key, lines.keys)}")


def _lines_of(name: str) -> Iterator[str]:
    """Line by line, so that a program can wait for each answer before it asks again.

    Of a line that is too long, only enough is kept to tell that it is.
    """
    if name == "-" and sys.stdin is None:
        return
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            encoding = encoding_of(cast(io.BufferedReader, file).peek()[:_ENOUGH_TO_TELL])
            is_wide = encoding in UTF_16
            # Latin-1 keeps each byte as it is. An accent may first come on any line, so each is
            # then decoded by itself.
            text = io.TextIOWrapper(file, encoding if is_wide else "latin-1", errors="replace")
            while line := text.readline(LONGEST_LINE + 1):
                is_ready = is_wide or len(line) > LONGEST_LINE
                yield line if is_ready else decode_text(line.encode("latin-1"), BYTE_WIDE) or "?"
                while len(line) > LONGEST_LINE and not line.endswith("\n"):
                    line = text.readline(LONGEST_LINE + 1)
    except OSError as error:
        raise cannot_open(name, error) from error


def _visible(line: str) -> str:
    return without_invisibles(line).replace("\N{NO-BREAK SPACE}", " ").strip().removesuffix("\x1a")


def _request_in(line: str, lines: Lines, is_first: bool) -> Request:
    is_too_long, line = len(line) > LONGEST_LINE, _visible(line[:LONGEST_LINE])
    if cause := explain_wrapping(line):
        raise (_NotABatch if is_first else Refused)(cause)
    if is_too_long and not line.startswith("[{"):
        raise Refused(_("Es demasiado larga: caben {count} letras.").format(count=LONGEST_LINE))
    try:
        request = json.loads(line, object_pairs_hook=partial(_with_folded_keys, lines))
    except Refused:
        raise
    except (ValueError, RecursionError):
        request = None
    if isinstance(request, dict):
        return request
    is_spread_out = request is None and _SPREAD_OUT.fullmatch(line)
    if isinstance(request, list) or (is_spread_out and line.startswith("[")):
        text = _("Es una lista JSON. Quita los corchetes y escribe un objeto por línea: {example}.")
    elif is_spread_out:
        text = _("El objeto JSON ocupa varias líneas. Escribe cada uno en una sola: {example}.")
    else:
        text = _("No es un objeto JSON. Esperaba algo como {example}.")
    raise (_NotABatch if is_first and is_spread_out else Refused)(
        text.format(example=lines.example)
    )


def _with_folded_keys(lines: Lines, pairs: list[tuple[str, Any]]) -> Request:
    request: Request = {}
    for typed, value in pairs:
        key = fold(typed).strip()
        if request.setdefault(key, value) != value and key in lines.keys:
            text = _("{key} ya se había escrito (las mayúsculas no cuentan). Deja solo uno.")
            raise Refused(text.format(key=quoted(key)))
    return request

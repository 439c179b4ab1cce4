"""An argument parser that speaks Spanish, its own messages included."""

import argparse
import errno
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from tutor.cli.console import BAD_INPUT, cannot_open, print_aside, print_error
from tutor.i18n import N_, _
from tutor.rules.notation import fold
from tutor.storage.database import default_folder
from tutor.text.refusals import quoted

_ARGPARSE_MESSAGES = {
    "usage: ": N_("uso: "),
    "options": N_("opciones"),
    "positional arguments": N_("argumentos"),
    "show this help message and exit": N_("muestra esta ayuda y termina"),
    "argument %(argument_name)s: %(message)s": N_("%(argument_name)s: %(message)s"),
    "unrecognized arguments: %s": N_("no conozco estos argumentos: %s"),
    "the following arguments are required: %s": N_("falta indicar %s"),
    "not allowed with argument %s": N_("no se puede usar junto con %s"),
    "expected one argument": N_("le falta su valor"),
    "ignored explicit argument %r": N_("no lleva valor, y recibió %r"),
    "invalid choice: %(value)r (choose from %(choices)s)": N_(
        "no existe %(value)r (elige entre %(choices)s)"
    ),
}


def _in_spanish(message: str | None) -> str | None:
    return _(_ARGPARSE_MESSAGES[message]) if message in _ARGPARSE_MESSAGES else message


@contextmanager
def spanish_argparse() -> Iterator[None]:
    """argparse looks its messages up through the `_` of its own module."""
    module = vars(argparse)
    original = module["_"]
    module["_"] = _in_spanish
    try:
        yield
    finally:
        module["_"] = original


def without_accents(arguments: Sequence[str]) -> list[str]:
    """In the command and the names of the flags, and never in a value."""
    plain: list[str] = []
    has_command = is_a_value = False
    for index, argument in enumerate(arguments):
        if argument == "--":
            return [*plain, *arguments[index:]]
        name, equals, value = argument.partition("=")
        if re.fullmatch(r"--[a-z-]+", fold(name)):
            plain.append(fold(name) + equals + value)
            is_a_value = not equals  # before the command, every flag takes one
        elif has_command or is_a_value:
            plain.append(argument)
            is_a_value = False
        else:
            plain.append(fold(argument))
            has_command = True
    return plain


class _LastOne(argparse.Action):
    """A flag that is given again overrides itself, as usual, but not in silence."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: str | None = None) -> None:
        given = vars(options).setdefault("flags_given", {})
        if flag and given.setdefault(self.dest, value) != value:
            self._object(parser, flag)
        setattr(options, self.dest, value)

    def _object(self, parser: argparse.ArgumentParser, flag: str) -> None:
        print_aside(_("Aviso: {flag} aparece más de una vez; uso la última.").format(flag=flag))


class OnlyOnce(_LastOne):
    """For a flag that holds several things, where a second could be meant to add to the first."""

    def _object(self, parser: argparse.ArgumentParser, flag: str) -> None:
        text = _(
            "{flag} aparece más de una vez, y no sé si la segunda se suma a la primera o la "
            "sustituye. Escríbelo todo en una."
        )
        parser.error(text.format(flag=flag))


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could become ambiguous with the next flag.
        super().__init__(allow_abbrev=False, **options)
        self.register("action", None, _LastOne)

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse's own hides a failure to write

    def error(self, message: str) -> NoReturn:
        print_aside(self.format_usage().rstrip())
        print_error(message)
        self.exit(BAD_INPUT)


def whole_number(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            message = _("{text} no es un número entero").format(text=quoted(text))
            raise argparse.ArgumentTypeError(message) from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(_("debe ser {least} o más").format(least=least))
        if most is not None and number > most:
            raise argparse.ArgumentTypeError(_("debe ser {most} o menos").format(most=most))
        return number

    return parse


def add_json_flag(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--json", action="store_true", help=_("responde con un objeto JSON por línea")
    )


def folder_to_write_in(options: argparse.Namespace) -> Path:
    """It need not exist yet."""
    folder = options.datos or default_folder()
    if folder.is_file():
        raise cannot_open(folder, FileExistsError(errno.EEXIST, ""))
    return folder


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--datos",
        type=Path,
        default=argparse.SUPPRESS,  # or it would undo one given before the command
        metavar=_("CARPETA"),
        help=_("la carpeta del avance, si no es la de siempre"),
    )


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--reglas",
        action=OnlyOnce,
        metavar=_("NOMBRE"),
        help=_("reglamento (si no se indica) o internacional, y luego las de tu casa: ,bajada=50"),
    )

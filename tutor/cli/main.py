"""Parses the command line and hands over to a command."""

import argparse
import errno
import io
import sys
from collections.abc import Sequence

from tutor import __version__, i18n
from tutor.cli import (
    exercises,
    game_review,
    launch,
    profiles,
    progress,
    referee,
    review,
    simulate,
    solve,
)
from tutor.cli.arguments import Parser, spanish_argparse, without_accents
from tutor.cli.console import BAD_INPUT, DONE, print_error, silence
from tutor.i18n import _
from tutor.text.files import cause_of
from tutor.text.refusals import Refused

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        silence(sys.stdout)
        return DONE
    except OSError as error:
        silence(sys.stdout)
        print_error(_("No pude escribir la salida: {cause}.").format(cause=cause_of(error)))
        return BAD_INPUT


def _run(arguments: Sequence[str]) -> int:
    with spanish_argparse():
        options = _parser().parse_args(without_accents(arguments))
    i18n.use_language(options.idioma or i18n.SOURCE_LANGUAGE)
    if sys.stdout is None and options.run is not launch.run:
        raise OSError(errno.EBADF, "")
    try:
        return int(options.run(options))
    except Refused as error:
        print_error(error)
        return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rummy-tutor",
        description=_("Aprende Rummy. Sin ningún comando, abre la aplicación."),
    )
    launch.configure(parser)
    parser.add_argument("--idioma", choices=i18n.languages(), help=_("el idioma"))
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {__version__}",
        help=_("muestra la versión y termina"),
    )
    parser.set_defaults(run=launch.run)
    commands = parser.add_subparsers(title=_("comandos"), metavar=_("COMANDO"))
    for name, command, summary in (
        ("arbitro", referee, _("dice si un turno se vale, y por qué no")),
        ("resolver", solve, _("encuentra la mejor jugada")),
        ("revisar", review, _("busca errores en archivos de lección")),
        ("ejercicios", exercises, _("inventa ejercicios, o una hoja para imprimir")),
        ("simular", simulate, _("pone a jugar a los bots entre sí")),
        ("repasar", game_review, _("juzga una partida, turno por turno")),
        ("avance", progress, _("muestra lo que ha hecho cada perfil")),
        ("perfiles", profiles, _("crea los perfiles de una lista, o junta los de otros aparatos")),
    ):
        subparser = commands.add_parser(name, help=summary, description=summary)
        command.configure(subparser)
        subparser.add_argument(
            "--idioma", choices=i18n.languages(), default=argparse.SUPPRESS, help=_("el idioma")
        )
        subparser.set_defaults(run=command.run)
    return parser

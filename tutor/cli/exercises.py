"""`ejercicios`: make puzzles."""

import argparse
import shutil
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tutor.cli.arguments import add_json_flag, whole_number
from tutor.cli.console import DONE, print_json
from tutor.i18n import _, one_of
from tutor.moves.move import Technique
from tutor.paper.sheets import worksheet
from tutor.rules.notation import fold, format_table, format_tiles
from tutor.text.files import explain_write_error
from tutor.text.prose import plain
from tutor.text.refusals import Refused
from tutor.training.exercise import LEVELS, Exercise
from tutor.training.making import Focus, exercises, levels_of

_MOST = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--nivel",
        type=whole_number(LEVELS[0], LEVELS[-1]),
        metavar="1..5",
        help=_("uno más que los juegos de la mesa que hay que deshacer"),
    )
    parser.add_argument(
        "--tecnica",
        type=fold,
        choices=[technique.value for technique in Technique],
        metavar="T",
        help=", ".join(technique.value for technique in Technique),
    )
    parser.add_argument(
        "--cantidad",
        type=whole_number(1, _MOST),
        default=10,
        metavar="N",
        help=_("10 si no se indica"),
    )
    parser.add_argument(
        "--semilla",
        type=whole_number(),
        metavar="S",
        help=_("la misma semilla da los mismos ejercicios"),
    )
    parser.add_argument(
        "--hoja", type=Path, metavar=_("ARCHIVO"), help=_("escribe una hoja HTML para imprimir")
    )
    add_json_flag(parser)


def run(options: argparse.Namespace) -> int:
    focus = Focus(options.tecnica and Technique(options.tecnica), options.nivel)
    if focus.technique and not focus.cells:
        text = _("La técnica «{technique}» no tiene nivel {level}: solo {levels}.")
        levels = one_of(map(str, levels_of(focus.technique)))
        raise Refused(text.format(technique=options.tecnica, level=focus.level, levels=levels))
    made: Iterable[Exercise] = islice(exercises(focus, Random(options.semilla)), options.cantidad)
    if options.hoja:
        made = list(made)
        _write_worksheet(options.hoja, made)
    for number, exercise in enumerate(made, 1):
        if options.json:
            print_json(_as_object(exercise))
        elif not options.hoja:
            print(*_as_lines(number, exercise), "", sep="\n")
    if options.hoja and not options.json:
        print(_("La hoja quedó en «{path}». Ábrela e imprímela.").format(path=options.hoja))
    return DONE


def _write_worksheet(path: Path, made: list[Exercise]) -> None:
    try:
        _replace_whole(path, worksheet(made))
    except OSError as error:
        raise Refused(explain_write_error(path, error)) from error


def _replace_whole(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a device or a pipe, which must not be replaced
        return
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent) as folder:
        whole = Path(folder, target.name)
        whole.write_bytes(content)
        if target.exists():
            target.open("ab").close()  # raises if it is read-only, which renaming would ignore
            shutil.copymode(target, whole)
        whole.replace(target)


def _as_object(exercise: Exercise) -> dict[str, object]:
    return {
        "mesa": format_table(exercise.position.table),
        "base": format_tiles(exercise.position.rack),
        "bajado": exercise.position.opened,
        "nivel": exercise.level,
        "tecnicas": [technique.value for technique in exercise.techniques],
        "solucion": format_table(exercise.solution),
    }


def _as_lines(number: int, exercise: Exercise) -> Iterator[str]:
    level = _("Nivel {level}").format(level=exercise.level)
    yield f"{number}. {plain(exercise.ask.prompt)} ({level})"
    yield _("Mesa: {tiles}").format(tiles=format_table(exercise.position.table))
    yield _("Base: {tiles}").format(tiles=format_tiles(exercise.position.rack))
    yield _("Solución: {tiles}").format(tiles=format_table(exercise.solution))

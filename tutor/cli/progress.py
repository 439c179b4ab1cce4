"""`avance`: what each profile has done."""

import argparse
import csv
import errno
import io
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from tutor.cli.arguments import add_json_flag
from tutor.cli.console import DONE, cannot_open, print_aside, print_json
from tutor.course.catalog import built_in_course
from tutor.i18n import _
from tutor.storage.backups import BACKUP_NAME, FILE_NAME
from tutor.storage.database import Database, default_folder
from tutor.storage.people import Profile
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store
from tutor.storage.trouble import Trouble, explain_trouble
from tutor.text.refusals import Refused

_Summary = dict[str, Any]
_COLUMNS = (
    *("perfil", "lecciones", "pasos_resueltos", "partidas", "turnos"),
    *("ejercicios", "ejercicios_resueltos"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--datos",
        type=Path,
        default=argparse.SUPPRESS,  # or it would undo one given before the command
        metavar=_("CARPETA"),
        help=_("la carpeta del avance, si no es la de siempre"),
    )
    forms = parser.add_mutually_exclusive_group()
    add_json_flag(forms)
    forms.add_argument("--csv", action="store_true", help=_("para una hoja de cálculo"))


def run(options: argparse.Namespace) -> int:
    if options.datos and not options.datos.is_dir():
        cause = errno.EEXIST if options.datos.exists() else errno.ENOENT
        raise cannot_open(options.datos, OSError(cause, ""))
    summaries = _summaries(options.datos or default_folder())
    if options.csv:
        _print_csv(summaries)
    else:
        for summary in summaries:
            (print_json if options.json else _print_line)(summary)
    return DONE


def _summaries(folder: Path) -> list[_Summary]:
    try:
        has_data = any((folder / name).exists() for name in (FILE_NAME, BACKUP_NAME))
    except OSError as error:
        raise cannot_open(folder, error) from error
    if not has_data:
        print_aside(_("En «{path}» todavía no hay avance guardado.").format(path=folder))
        return []
    with closing(Database(folder)) as database:
        for trouble in database.troubles:
            _tell(trouble, folder)
        summaries = [_summary(database, profile) for profile in Profiles(database).all()]
        database.back_up()
    return summaries


def _tell(trouble: Trouble, folder: Path) -> None:
    if trouble is Trouble.NEWER_VERSION:
        raise Refused(_("Ese avance es de una versión más nueva. Actualiza Aprende Rummy."))
    if trouble is Trouble.CANNOT_READ:
        raise Refused(explain_trouble(trouble))
    if trouble is Trouble.CANNOT_SAVE:
        print_aside(_("No puedo escribir en «{path}», así que solo lo leí.").format(path=folder))
    else:
        print_aside(explain_trouble(trouble))


def _summary(database: Database, profile: Profile) -> _Summary:
    store = Store(database, profile.id)
    lessons, turns = store.lessons.all(), store.matches.turn_counts()
    results = store.practice.results()
    in_order = dict.fromkeys([*(lesson.id for lesson in built_in_course().lessons), *lessons])
    figures = (
        profile.name,
        [each for each in in_order if each in lessons and lessons[each].is_finished],
        sum(len(progress.solved) for progress in lessons.values()),
        len(turns),
        sum(turns),
        len(results),
        sum(result.is_solved for result in results),
    )
    return dict(zip(_COLUMNS, figures, strict=True))


def _print_line(summary: _Summary) -> None:
    text = _(
        "{perfil}. Lecciones terminadas: {lecciones}. Pasos resueltos: {pasos_resueltos}. "
        "Partidas: {partidas}. Turnos: {turnos}. "
        "Ejercicios resueltos: {ejercicios_resueltos} de {ejercicios}."
    )
    finished = summary["lecciones"]
    shown = {
        "perfil": summary["perfil"] or _("Mi perfil"),
        "lecciones": f"{len(finished)} ({', '.join(finished)})" if finished else 0,
    }
    print(text.format_map(summary | shown))


def _print_csv(summaries: list[_Summary]) -> None:
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, _COLUMNS)
    writer.writeheader()
    for summary in summaries:
        texts = {"perfil": summary["perfil"], "lecciones": " ".join(summary["lecciones"])}
        writer.writerow(summary | {column: _kept_as_text(text) for column, text in texts.items()})
    # Without the mark at its start, Excel reads the file in the system's old code page.
    sys.stdout.buffer.write(sheet.getvalue().encode("utf-8-sig"))


def _kept_as_text(cell: str) -> str:
    """A spreadsheet would run a formula, and make a number or a date of 007 or 3-4."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula or (cell and not any(map(str.isalpha, cell))) else cell

"""`avance`: what each profile has done."""

import argparse
import errno
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from tutor.cli.arguments import add_folder_option, add_json_flag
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
from tutor.text.spreadsheets import as_csv

_Summary = dict[str, Any]
_COLUMNS = (
    *("perfil", "lecciones", "pasos_resueltos", "partidas", "turnos"),
    *("ejercicios", "ejercicios_resueltos"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_option(parser)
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
            tell_trouble(trouble, folder)
        summaries = [_summary(database, profile) for profile in Profiles(database).all()]
        database.back_up()
    return summaries


def tell_trouble(trouble: Trouble, folder: Path) -> None:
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
    rows = (
        (summary | {"lecciones": " ".join(summary["lecciones"])}).values() for summary in summaries
    )
    sys.stdout.buffer.write(as_csv([_COLUMNS, *rows]))

"""`perfiles`: a class, from its list of names or from exported profiles."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tutor.cli.arguments import add_folder_option, add_json_flag, folder_to_write_in
from tutor.cli.console import BAD_INPUT, DONE, print_error, print_json
from tutor.cli.progress import tell_trouble
from tutor.i18n import _, ngettext
from tutor.storage import exchange
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.storage.trouble import Trouble
from tutor.text.files import cause_of
from tutor.text.name_lists import LARGEST_LIST, NameList, names_in_file
from tutor.text.refusals import Refused


def configure(parser: argparse.ArgumentParser) -> None:
    add_folder_option(parser)
    add_json_flag(parser)
    for flag, purpose in {
        "--lista": _("crea un perfil por cada nombre de un archivo de texto o CSV"),
        "--importar": _("agrega o pone al día los perfiles exportados"),
    }.items():
        parser.add_argument(
            flag,
            action="extend",
            nargs="+",
            type=Path,
            default=[],
            metavar=_("ARCHIVO"),
            help=purpose,
        )


def run(options: argparse.Namespace) -> int:
    if not (options.lista or options.importar):
        raise Refused(_("Falta indicar --lista o --importar."))
    folder = folder_to_write_in(options)
    lists = [*map(_names_in, options.lista)]  # before any folder is made
    with closing(Database(folder)) as database:
        if Trouble.CANNOT_SAVE in database.troubles:
            raise _cannot_save(folder)
        for trouble in database.troubles:
            tell_trouble(trouble, folder)
        status = DONE
        # Imports go first: a name on the list may be someone's whose profile is among them.
        for path in options.importar:
            try:
                _say(database, _import(database, path), options.json)
            except _BadFile as error:
                print_error(error)
                status = BAD_INPUT
        if lists:
            names, left_out = (
                [each for own in part for each in own] for part in zip(*lists, strict=True)
            )
            _say(database, _enrol(database, NameList(names, left_out)), options.json)
        database.back_up()
    return status


class _Done(NamedTuple):
    lines: list[str]
    objects: list[dict[str, str]]


class _BadFile(Refused):
    """It does not stop the files after it."""

    def __init__(self, path: Path, reason: Refused) -> None:
        super().__init__(f"«{path}»: {reason}")


def _content(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise Refused(_("No pude abrirlo: {cause}.").format(cause=cause_of(error))) from error


def _names_in(path: Path) -> NameList:
    try:
        content = _content(path, LARGEST_LIST)
        if exchange.is_profile(content):
            raise Refused(_("Es un perfil exportado: va con --importar."))
        return names_in_file(content)
    except Refused as reason:
        raise _BadFile(path, reason) from reason


def _import(database: Database, path: Path) -> _Done:
    try:
        file = exchange.read_profile(_content(path, exchange.LARGEST_FILE))
    except Refused as reason:
        raise _BadFile(path, reason) from reason
    arrival = exchange.take_profile(database, file)
    result = "nuevo" if arrival.is_new else "actualizado" if arrival.has_news else "igual"
    name = Profiles(database).get(arrival.profile).name
    return _Done([arrival.words(database)], [{"perfil": name, "resultado": result}])


def _enrol(database: Database, listed: NameList) -> _Done:
    roll = Profiles(database).enrol(listed.names)
    new = [f"  {name}" for name, is_new in roll.items() if is_new]
    text = ngettext("Creé un perfil:", "Creé {count} perfiles:", len(new)).format(count=len(new))
    objects = [{"perfil": name, "resultado": "nuevo" if roll[name] else "igual"} for name in roll]
    return _Done(
        [text if new else _("No creé ningún perfil."), *new, *listed.remarks(roll)],
        [*objects, *({"omitido": line} for line in listed.left_out)],
    )


def _say(database: Database, done: _Done, as_json: bool) -> None:
    """Only of what is on the disk."""
    if database.has_unsaved_work:
        raise _cannot_save(database.folder)
    if as_json:
        for each in done.objects:
            print_json(each)
    else:
        print(*done.lines, sep="\n")


def _cannot_save(folder: Path) -> Refused:
    text = _("No pude guardar en «{path}». Revisa que quede espacio y que no sea de solo lectura.")
    return Refused(text.format(path=folder))

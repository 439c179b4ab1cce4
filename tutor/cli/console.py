"""What the commands share: exit statuses, output, and errors that name their cause."""

import errno
import json
import sys
from pathlib import Path
from typing import Any

from tutor.i18n import _

DONE = 0
ANSWER_IS_NO = 1
BAD_INPUT = 2


class BadInput(Exception):
    """Its message is for the user."""


def print_json(answer: dict[str, Any]) -> None:
    # ASCII escapes read the same under any console encoding.
    print(json.dumps(answer), flush=True)


def print_error(message: object) -> None:
    print(_("Error: {message}").format(message=message), file=sys.stderr)


def cannot_open(path: Path | str, error: OSError) -> BadInput:
    causes = {
        errno.ENOENT: _("no existe"),
        errno.EISDIR: _("es una carpeta"),
        errno.ENOTDIR: _("parte de la ruta no es una carpeta"),
        errno.EEXIST: _("es un archivo, no una carpeta"),
        errno.EACCES: _("no tengo permiso"),
        errno.EROFS: _("el disco es de solo lectura"),
        errno.ENOSPC: _("el disco está lleno"),
        errno.ENAMETOOLONG: _("el nombre es demasiado largo"),
    }
    cause = causes.get(error.errno or 0, _("error {code} del sistema").format(code=error.errno))
    return BadInput(_("No pude abrir «{path}»: {cause}.").format(path=path, cause=cause))

"""What the commands share: exit statuses, output, and errors that name their cause."""

import io
import json
import os
import sys
from pathlib import Path
from typing import Any, TextIO

from tutor.i18n import _
from tutor.text.files import explain_file_error
from tutor.text.refusals import Refused

DONE = 0
ANSWER_IS_NO = 1
BAD_INPUT = 2
_ERROR_ICON = 0x10


def print_json(answer: dict[str, Any]) -> None:
    # ASCII escapes read the same under any console encoding.
    print(json.dumps(answer), flush=True)


def print_error(message: object) -> None:
    if sys.platform == "win32" and sys.stderr is None:  # the bundle's program with no console
        from ctypes import windll

        windll.user32.MessageBoxW(None, str(message), "Aprende Rummy", _ERROR_ICON)
    print_aside(_("Error: {message}").format(message=message))


def print_aside(message: str) -> None:
    """On standard error, whose failure must not stop the answer."""
    try:
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO | None) -> None:
    """For one that has failed, or Python would try it again, and complain, on exit."""
    if isinstance(stream, io.TextIOWrapper):  # Android's is no file
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def cannot_open(path: Path | str, error: OSError) -> Refused:
    return Refused(explain_file_error(path, error))

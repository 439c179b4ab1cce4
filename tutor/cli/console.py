"""What the commands share: exit statuses, output, and errors that name their cause."""

import json
import os
import sys
from pathlib import Path
from typing import Any, TextIO

from tutor.coach.inputs import explain_file_error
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
    if stream:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def cannot_open(path: Path | str, error: OSError) -> BadInput:
    return BadInput(explain_file_error(path, error))

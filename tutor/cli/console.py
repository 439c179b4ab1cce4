"""What the commands share: exit statuses, output, and errors that name their cause."""

import json
import sys
from pathlib import Path
from typing import Any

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
    print(_("Error: {message}").format(message=message), file=sys.stderr)


def cannot_open(path: Path | str, error: OSError) -> BadInput:
    return BadInput(explain_file_error(path, error))

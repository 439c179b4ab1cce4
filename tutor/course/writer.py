"""Writes the lesson files that the editor makes."""

import json
import re
from collections.abc import Mapping

from tutor.course.goals import Goal
from tutor.course.reader import FORMAT
from tutor.course.source import decode_text
from tutor.rules.melds import Kind
from tutor.rules.notation import fold, format_tiles
from tutor.rules.tiles import Table
from tutor.rules.turn import Position

EDITOR_MARK = b"# editor"


def slug(text: str) -> str:
    """For an id or a file's name. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", fold(text)))[:60].strip("-")


def new_lesson(lesson_id: str, title: str) -> bytes:
    return _lines({"formato": FORMAT, "id": lesson_id, "titulo": title}).encode()


def with_puzzle(
    source: bytes, step_id: str, text: str, position: Position, goal: Goal, solution: Table | None
) -> bytes:
    """The file, as UTF-8, with one more step at its end."""
    keys = {
        "id": step_id,
        "tipo": "jugada",
        "texto": text,
        "mesa": [*map(format_tiles, position.table)] or None,
        "base": format_tiles(position.rack),
        "bajado": position.opened,
        "solucion": solution and [*map(format_tiles, solution)],
    }
    step = f"[[paso]] {EDITOR_MARK.decode()}\n{_lines(keys)}meta = {{ {goal_keys(goal)} }}\n"
    return "\n".join([*decode_text(source).splitlines(), "", step]).encode()


def goal_keys(goal: Goal) -> str:
    keys = {
        "fichas": goal.at_least,
        "juego": goal.new_kind and ("tercia" if goal.new_kind is Kind.GROUP else "corrida"),
        "abrir": goal.open,
        "vaciar": goal.empty_rack,
        "maximo": goal.maximum,
        "tomar": goal.draw,
    }
    return ", ".join(_lines({key: value for key, value in keys.items() if value}).splitlines())


def _lines(keys: Mapping[str, object]) -> str:
    # JSON writes these strings, numbers, flags and lists just as TOML does.
    written = {key: json.dumps(value, ensure_ascii=False) for key, value in keys.items()}
    return "".join(f"{key} = {value}\n" for key, value in written.items() if value != "null")

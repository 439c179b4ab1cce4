"""A position that is being copied in, and the words of a step that a teacher is making."""

from typing import Any, NamedTuple

from tutor.course.steps.question import MOST_OPTIONS
from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.tiles import Table, Tiles, flatten
from tutor.rules.validation import beyond_the_box
from tutor.storage.records import RecordType
from tutor.storage.values import each, flag, optional, text, whole


class SavedEntry(NamedTuple):
    table: Table = ()
    rack: Tiles = ()
    opened: bool = True
    open_row: int | None = None  # the index of the row that takes the next tile


class SavedOption(NamedTuple):
    text: str = ""
    is_right: bool = False
    reason: str = ""


class SavedStep(NamedTuple):
    """Its texts are as far as they have been typed."""

    goal: str = ""
    prompt: str = ""
    hint: str = ""
    success: str = ""
    options: tuple[SavedOption, ...] = ()


def _entry_record(entry: SavedEntry) -> dict[str, Any]:
    return {
        "mesa": format_table(entry.table),
        "base": format_tiles(entry.rack),
        "bajado": entry.opened,
        "fila": entry.open_row,
    }


def _entry_in(record: Any) -> SavedEntry:
    table, rack = parse_table(record["mesa"]), parse_tiles(record["base"])
    if beyond_the_box(flatten(table) + rack):
        raise ValueError("a box has not so many tiles")
    open_row = optional(lambda index: whole(index, most=len(table) - 1), record["fila"])
    return SavedEntry(table, rack, flag(record["bajado"]), open_row)


def _step_record(step: SavedStep) -> dict[str, Any]:
    return dict(zip(("meta", "texto", "pista", "exito", "opciones"), step, strict=True))


def _step_in(record: Any) -> SavedStep:
    texts = record["meta"], record["texto"], record.get("pista", ""), record.get("exito", "")
    goal, prompt, hint, success = map(text, texts)
    options = each(_option_in, record.get("opciones", []))
    if len(options) > MOST_OPTIONS:
        raise ValueError("a question has not so many options")
    return SavedStep(goal, prompt, hint, success, options)


def _option_in(record: Any) -> SavedOption:
    words, is_right, reason = record
    return SavedOption(text(words), flag(is_right), text(reason))


ENTRY = RecordType("entry", _entry_record, _entry_in)  # named by the screen that it is for
STEP_DRAFT = RecordType("puzzle_in_editor", _step_record, _step_in)

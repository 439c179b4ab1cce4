"""A position that is being copied in, and the words and goal of a teacher's puzzle."""

from typing import Any, NamedTuple

from tutor.rules.notation import format_table, format_tiles, parse_table, parse_tiles
from tutor.rules.tiles import Table, Tiles, flatten
from tutor.rules.validation import beyond_the_box
from tutor.storage.records import RecordType
from tutor.storage.values import flag, optional, text, whole


class SavedEntry(NamedTuple):
    table: Table = ()
    rack: Tiles = ()
    opened: bool = True
    open_row: int | None = None  # the index of the row that takes the next tile


class SavedPuzzle(NamedTuple):
    goal: str = ""
    prompt: str = ""  # as far as it has been typed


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


ENTRY = RecordType("entry", _entry_record, _entry_in)  # named by the screen that it is for
PUZZLE: RecordType[SavedPuzzle] = RecordType(
    "puzzle_in_editor",
    lambda puzzle: {"meta": puzzle.goal, "texto": puzzle.prompt},
    lambda record: SavedPuzzle(text(record["meta"]), text(record["texto"])),
)

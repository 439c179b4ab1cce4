"""A turn half made, as it is stored."""

from typing import Any, NamedTuple

from tutor.rules.notation import format_table, parse_table
from tutor.rules.tiles import Table
from tutor.storage.values import each, text


class SavedDraft(NamedTuple):
    """The rack is in the player's order, in clusters with gaps between."""

    table: Table
    rack: Table
    turns: tuple[str, ...] = ()  # those before it, where no game is stored beside it


def draft_record(draft: SavedDraft | None) -> dict[str, Any] | None:
    if draft is None:
        return None
    turns = {"turnos": list(draft.turns)} if draft.turns else {}
    return {"mesa": format_table(draft.table), "base": format_table(draft.rack), **turns}


def draft_in(record: Any) -> SavedDraft | None:
    if record is None:
        return None
    table, rack = parse_table(record["mesa"]), parse_table(record["base"])
    return SavedDraft(table, rack, each(text, record.get("turnos", [])))

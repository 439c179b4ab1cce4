"""A turn half made, as it is stored."""

from typing import Any, NamedTuple

from tutor.rules.notation import format_table, parse_table
from tutor.rules.tiles import Table


class SavedDraft(NamedTuple):
    """The rack is in the player's order, in clusters with gaps between."""

    table: Table
    rack: Table


def draft_record(draft: SavedDraft | None) -> dict[str, str] | None:
    return draft and {"mesa": format_table(draft.table), "base": format_table(draft.rack)}


def draft_in(record: Any) -> SavedDraft | None:
    if record is None:
        return None
    return SavedDraft(parse_table(record["mesa"]), parse_table(record["base"]))

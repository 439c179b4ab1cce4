"""A turn half made, as it is stored."""

from typing import Any, NamedTuple

from tutor.rules.notation import format_table, parse_table
from tutor.rules.tiles import Table
from tutor.storage.values import each, flag, optional, text, whole

_FARTHEST = 500  # lines or cells; no felt has so many

SavedBerth = tuple[int, int, bool, bool]  # line, cell, whether it is settled, and has grown


class SavedDraft(NamedTuple):
    """The rack is in the player's order, in clusters with gaps between."""

    table: Table
    rack: Table
    turns: tuple[str, ...] = ()  # those before it, where no game is stored beside it
    rack_spots: tuple[tuple[int, int], ...] = ()  # tier and cell, of the rack's first tiles
    berths: tuple[SavedBerth | None, ...] = ()  # of the table's rows, once the player has moved any
    felt_cells: int = 0  # the width of the felt on which they lay


def draft_record(draft: SavedDraft | None) -> dict[str, Any] | None:
    if draft is None:
        return None
    extras = {
        "turnos": list(draft.turns),
        "sitios": [*map(list, draft.rack_spots)],
        "lugares": [berth and list(berth) for berth in draft.berths],
        "ancho": draft.felt_cells,
    }
    given = {key: value for key, value in extras.items() if value}
    return {"mesa": format_table(draft.table), "base": format_table(draft.rack), **given}


def draft_in(record: Any) -> SavedDraft | None:
    if record is None:
        return None
    return SavedDraft(
        parse_table(record["mesa"]),
        parse_table(record["base"]),
        each(text, record.get("turnos", [])),
        each(_spot, record.get("sitios", [])),
        each(lambda berth: optional(_berth, berth), record.get("lugares", [])),
        whole(record.get("ancho", 0)),
    )


def _spot(record: Any) -> tuple[int, int]:
    line, cell = record
    return whole(line, most=_FARTHEST), whole(cell, most=_FARTHEST)


def _berth(record: Any) -> SavedBerth:
    line, cell, is_settled, has_grown = record
    cell = whole(cell, -_FARTHEST, _FARTHEST)
    return whole(line, most=_FARTHEST), cell, flag(is_settled), flag(has_grown)

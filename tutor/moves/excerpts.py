"""The few rows that show a play, with the tiles that came from the rack."""

from typing import NamedTuple

from tutor.moves.parts import parts_of
from tutor.rules.melds import tidy
from tutor.rules.tiles import Table, Tiles, flatten, shared, without

_MOST_TILES = 9


class MarkedRow(NamedTuple):
    tiles: Tiles
    laid: Tiles = ()


def rows_laid_in(table: Table, after: Table) -> list[MarkedRow]:
    """Of twins, it names the row of the one that came from the rack."""
    flows = [flow for part in parts_of(table, after) for flow in part.flows if not flow.source]
    return [MarkedRow(flow.goal, flow.tiles) for flow in flows]


def excerpt(table: Table, after: Table, about: Tiles) -> list[MarkedRow]:
    """The rows where those tiles of the rack went, then those that lent, while there is room."""
    marked = rows_laid_in(table, after)
    main = max(marked, key=lambda row: len(shared(row.laid, about)))
    part = next(part for part in parts_of(table, after) if main.tiles in part.new)
    by_tiles = {row.tiles: row for row in marked}
    others = [row.tiles for row in marked if shared(row.laid, without(about, main.laid))]
    rows = [main]
    for tiles in dict.fromkeys((*others, *part.new)):
        if tiles != main.tiles and len(flatten(row.tiles for row in rows) + tiles) <= _MOST_TILES:
            rows.append(by_tiles.get(tiles, MarkedRow(tiles)))
    return sorted((row._replace(tiles=tidy(row.tiles)) for row in rows), key=lambda r: min(r.tiles))

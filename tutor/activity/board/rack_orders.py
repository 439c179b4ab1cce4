"""The ways of sorting a rack. Only the last leaves gaps, and only round what goes together."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import combinations, groupby

from tutor.activity.board.joining import go_together
from tutor.activity.board.pieces import Pieces, pick, tiles_of
from tutor.activity.board.rack import Rack
from tutor.rules.melds import SHORTEST, Kind, is_meld, kinds, possible_melds
from tutor.rules.tiles import Tile, Tiles, contains, group_order, numbered, run_order, without


class RackOrder(Enum):
    BY_COLOR = auto()
    BY_NUMBER = auto()
    BY_SETS = auto()


def in_order(rack: Rack, order: RackOrder, away: Pieces = ()) -> Rack:
    """The pieces that are `away` on the table get what room is left."""
    pieces = rack.without(away).pieces
    if order is RackOrder.BY_SETS:
        ordered = rack.laid_as(_sets_and_pairs(pieces), has_gaps=True)
    else:
        key = run_order if order is RackOrder.BY_COLOR else group_order
        ordered = rack.laid_as(_alike(pieces, key), has_gaps=False)
    return ordered.moved(away, None)


def _alike(pieces: Pieces, key: Callable[[Tile], tuple[int, int]]) -> list[Pieces]:
    in_turn = sorted(pieces, key=lambda piece: (key(piece.tile), piece.id))
    return [tuple(alike) for _key, alike in groupby(in_turn, lambda piece: key(piece.tile)[0])]


def _sets_and_pairs(pieces: Pieces) -> list[Pieces]:
    """Where a joker goes is the player's choice, so it is left by itself."""
    tiles = tuple(sorted(numbered(tiles_of(pieces))))
    melds = max((_melds(tiles, first) for first in Kind), key=lambda found: sum(map(len, found)))
    left = sorted(pieces, key=lambda piece: (piece.tile, piece.id))
    clusters = []
    for meld in melds:
        clusters.append(pick(meld, left))
        left = [piece for piece in left if piece not in clusters[-1]]
    pairs = (pair for pair in combinations(left, 2) if not pair[1].tile.is_joker)
    for pair in sorted(filter(go_together, pairs), key=_has_a_hole):
        if all(piece in left for piece in pair):
            clusters.append(pair)
            left = [piece for piece in left if piece not in pair]
    return [*clusters, *zip(left)]


def _melds(tiles: Tiles, first: Kind) -> list[Tiles]:
    """Sets of three, those of one kind first, and then as long as they can be made."""
    melds: list[Tiles] = []
    threes = sorted(possible_melds(tiles, SHORTEST), key=lambda m: (first not in kinds(m), m))
    for meld in threes * 2:  # its twin may be there too
        if contains(tiles, meld):
            melds.append(meld)
            tiles = without(tiles, meld)
    longer: list[Tiles] = []
    for meld in sorted(melds):
        for tile in tiles:
            if is_meld((*meld, tile)):
                meld, tiles = tuple(sorted((*meld, tile))), without(tiles, [tile])
        if longer and is_meld(longer[-1] + meld):
            meld = longer.pop() + meld
        longer.append(meld)
    return longer


def _has_a_hole(pair: Pieces) -> bool:
    return abs(pair[0].tile.number - pair[1].tile.number) > 1

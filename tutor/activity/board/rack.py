"""The rack as its owner arranged it: each piece has a spot, and keeps it until it is moved."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tutor.activity.board import shelving
from tutor.activity.board.drops import CELLS_A_TILE, Spot
from tutor.activity.board.joining import go_together
from tutor.activity.board.pieces import Piece, Pieces, new_pieces, pick, tiles_of
from tutor.activity.board.shelving import Tiers
from tutor.rules.melds import is_meld
from tutor.rules.tiles import Table, Tiles, without


@dataclass(frozen=True)
class Rack:
    """Its size is the window's affair. Until it is `fitted` to one, its pieces are `loose`."""

    spots: Mapping[Piece, Spot] = field(default_factory=dict)
    loose: tuple[Pieces, ...] = ()  # in clusters
    has_gaps: bool = True  # between those clusters
    size: Tiers | None = None

    @classmethod
    def of(cls, clusters: Iterable[Tiles], spots: Iterable[tuple[int, int]] = ()) -> "Rack":
        """`spots` are those of the first tiles."""
        loose = tuple(new_pieces(tiles) for tiles in clusters if tiles)
        placed = dict(zip(sum(loose, ()), map(Spot._make, spots), strict=False))
        return replace(cls(loose=loose).without(placed), spots=placed)

    @property
    def pieces(self) -> Pieces:
        """As they are read: by tiers, and from the left."""
        return tuple(sorted(self.spots, key=self.spots.__getitem__)) + sum(self.loose, ())

    @property
    def clusters(self) -> tuple[Pieces, ...]:
        """The stretches of pieces that touch."""
        loose = self.loose if self.has_gaps else (sum(self.loose, ()),)
        placed = self.pieces[: len(self.spots)]
        starts = [n for n, pair in enumerate(pairwise(placed), 1) if not self._touch(*pair)]
        stretches = (placed[start:end] for start, end in pairwise([0, *starts, len(placed)]))
        return tuple(filter(None, (*stretches, *loose)))

    @property
    def arrangement(self) -> Table:
        return tuple(map(tiles_of, self.clusters))

    @property
    def tiers_in_use(self) -> int:
        return 1 + max((spot.line for spot in self.spots.values()), default=0)

    def without(self, pieces: Collection[Piece]) -> "Rack":
        loose = (tuple(p for p in cluster if p not in pieces) for cluster in self.loose)
        spots = {piece: spot for piece, spot in self.spots.items() if piece not in pieces}
        return replace(self, spots=spots, loose=tuple(filter(None, loose)))

    def holding(self, tiles: Tiles) -> "Rack":
        """The same arrangement with exactly these tiles. New ones move no other."""
        kept = pick(tiles, self.pieces)
        rack = self.without(set(self.pieces) - set(kept))
        return rack._with(new_pieces(without(tiles, tiles_of(kept))))

    def laid_as(self, clusters: Iterable[Pieces], has_gaps: bool) -> "Rack":
        rack = Rack(loose=tuple(clusters), has_gaps=has_gaps)
        return rack.fitted(self.size) if self.size else rack

    def fitted(self, size: Tiers) -> "Rack":
        """With a spot for every piece. Only a rack that has become too small moves any."""
        if size == self.size and not self.loose:
            return self
        if self.spots and shelving.are_apart_within(self.spots.values(), size):
            spots = shelving.with_newcomers(self.spots, sum(self.loose, ()), size)
        elif self.spots or self.has_gaps:
            spots = shelving.with_gaps(self.clusters, size)
        else:
            spots = shelving.in_a_line(self.loose, size)
        return Rack(spots, size=size)

    def group_of(self, piece: Piece) -> Pieces:
        """The longest meld that lies around it; else its cluster, if that is a pair."""
        cluster = next(each for each in self.clusters if piece in each)
        at = cluster.index(piece)
        stretches = (cluster[a:b] for a in range(at + 1) for b in range(at + 1, len(cluster) + 1))
        melds = [stretch for stretch in stretches if is_meld(tiles_of(stretch))]
        return max(melds, key=len, default=cluster if go_together(cluster) else (piece,))

    def moved(self, pieces: Pieces, spot: Spot | None, away: Collection[Piece] = ()) -> "Rack":
        """Those that are `away` on the table keep their spots, unless another needs one."""
        if spot is None or self.size is None:
            return self._with(pieces)
        at_hand = self.without({*away, *pieces}).spots
        spots = shelving.inserted(at_hand, pieces, spot, self.size)
        for piece, own in self.spots.items():
            if piece not in spots and shelving.are_apart_within([*spots.values(), own], self.size):
                spots[piece] = own
        homeless = tuple(piece for piece in (*self.pieces, *pieces) if piece not in spots)
        return Rack(spots, size=self.size)._with(tuple(dict.fromkeys(homeless)))

    def _with(self, newcomers: Pieces) -> "Rack":
        newcomers = tuple(piece for piece in newcomers if piece not in self.pieces)
        if not newcomers:
            return self
        *others, last = self.loose or ((),)
        rack = replace(self, loose=(*others, last + newcomers))
        if self.size and len(rack.pieces) <= self.size.capacity:
            return rack.fitted(self.size)
        return rack

    def _touch(self, left: Piece, right: Piece) -> bool:
        line, cell = self.spots[left]
        return self.spots[right] == (line, cell + CELLS_A_TILE)

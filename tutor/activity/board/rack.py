"""The rack as its owner arranged it: clusters of pieces, with a gap between each two."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from tutor.activity.board.drops import InRack
from tutor.activity.board.pieces import Piece, Pieces, new_pieces, pick, tiles_of
from tutor.rules.melds import is_meld
from tutor.rules.tiles import Table, Tile, Tiles, group_order, without


@dataclass(frozen=True)
class Rack:
    clusters: tuple[Pieces, ...] = ()

    @classmethod
    def of(cls, clusters: Iterable[Tiles]) -> "Rack":
        return cls(tuple(new_pieces(tiles) for tiles in clusters if tiles))

    @property
    def pieces(self) -> Pieces:
        return tuple(piece for cluster in self.clusters for piece in cluster)

    @property
    def arrangement(self) -> Table:
        return tuple(map(tiles_of, self.clusters))

    def without(self, pieces: Collection[Piece]) -> "Rack":
        left = (tuple(p for p in cluster if p not in pieces) for cluster in self.clusters)
        return Rack(tuple(filter(None, left)))

    def holding(self, tiles: Tiles) -> "Rack":
        """The same arrangement with exactly these tiles; new ones go at the end."""
        kept = pick(tiles, self.pieces)
        rack = self.without(set(self.pieces) - set(kept))
        return rack._with_at_end(new_pieces(without(tiles, tiles_of(kept))))

    def sorted_by(self, order: Callable[[Tile], tuple[int, int]]) -> "Rack":
        """With a gap between colours, or around each number that is held more than once."""
        pieces = sorted(self.pieces, key=lambda piece: order(piece.tile))
        alike = [tuple(each) for _key, each in groupby(pieces, lambda piece: order(piece.tile)[0])]
        if order is not group_order:
            return Rack(tuple(alike))
        clusters: list[Pieces] = []
        for are_singles, groups in groupby(alike, lambda group: len(group) == 1):
            stretch = list(groups)
            clusters += [sum(stretch, ())] if are_singles else stretch
        return Rack(tuple(clusters))

    def group_of(self, piece: Piece) -> Pieces:
        """The longest meld that lies around it; else its cluster, if that is not all the rack."""
        cluster = next(each for each in self.clusters if piece in each)
        at = cluster.index(piece)
        stretches = (cluster[a:b] for a in range(at + 1) for b in range(at + 1, len(cluster) + 1))
        melds = [stretch for stretch in stretches if is_meld(tiles_of(stretch))]
        return max(melds, key=len, default=cluster if len(self.clusters) > 1 else (piece,))

    def moved(self, pieces: Pieces, place: InRack) -> "Rack":
        if place.beside is None:
            return self.without(pieces)._with_at_end(pieces)
        clusters: list[Pieces] = []
        for cluster in self.clusters:
            cut = cluster.index(place.beside) + place.after if place.beside in cluster else None
            before = tuple(piece for piece in cluster[:cut] if piece not in pieces)
            if cut is None:
                clusters.append(before)
                continue
            after = tuple(piece for piece in cluster[cut:] if piece not in pieces)
            clusters += [before, pieces, after] if place.apart else [before + pieces + after]
        return Rack(tuple(filter(None, clusters)))

    def _with_at_end(self, pieces: Pieces) -> "Rack":
        *others, last = self.clusters or ((),)
        return Rack(tuple(filter(None, (*others, last + pieces))))

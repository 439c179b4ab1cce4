"""What a player means by a tap, or by the main button. It is never more than what they chose."""

from tutor.activity.board import joining
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow, pieces_in, tiles_of
from tutor.activity.board.scene import Scene
from tutor.coach.jokers import has_stray_joker
from tutor.rules.melds import is_meld
from tutor.rules.tiles import Tile, numbered


def picks_it_too(piece: Piece, row: TileRow, picked: Pieces) -> bool:
    """Whether a tap on a piece of the table picks it up, rather than saying where the picked go."""
    if {*picked} <= {*row.pieces}:
        return not (picked and has_stray_joker(row.tiles))
    rest = tuple(each for each in row.pieces if each not in picked)
    if joining.are_melds((*picked, piece)):
        return not is_meld(tiles_of(rest + picked))
    return not joining.can_take(rest, picked) and joining.go_together((*picked, piece))


def place_to_lay(picked: Pieces, draft: Draft) -> Place | None:
    """Where the main button puts them. None if the player must be asked."""
    are_all_from_the_table = not {*picked} & {*draft.rack.pieces}
    locked = draft.locked_rows
    rows = [row for row in draft.rows if row.id not in locked]
    if are_all_from_the_table or not rows or joining.are_melds(picked):
        return NewRow()
    if not draft.aids or (draft.leaves_jokers and picked[0].tile.is_joker):
        return None if len(picked) == 1 else NewRow()
    # Only a set that they simply lengthen: to part one, or to borrow, would be to play for them.
    apart = (row for row in rows if {*picked}.isdisjoint(row.pieces))
    longer = [row for row in apart if is_meld(row.tiles + tiles_of(picked))]
    if len(longer) == 1:
        return OnRow(longer[0].id, len(longer[0].pieces))
    return None if longer else NewRow()


def piece_to_cut_before(picked: Pieces, draft: Draft) -> Piece | None:
    """The one picked piece, if it lies past the start of a row of one colour."""
    for row in draft.rows if len(picked) == 1 else ():
        if picked[0] in row.pieces[1:] and len({t.color for t in numbered(row.tiles)}) == 1:
            return picked[0]
    return None


def neighbours_of(picked: Pieces, draft: Draft) -> frozenset[Piece]:
    """Of several that go together, only those that go with them all; else those of the last."""
    faces = Scene(draft.rows).joker_faces()
    others = {*pieces_in(draft.rows), *draft.rack.pieces} - {*picked}
    own = tiles_of(picked)
    are_together = len(picked) > 1 and joining.go_together(picked)

    def is_one(tile: Tile) -> bool:
        if are_together:
            return is_meld((*own, tile)) and any(_are_neighbours(each, tile) for each in own)
        return _are_neighbours(own[-1], tile)

    return frozenset(piece for piece in others if is_one(faces.get(piece, piece.tile)))


def _are_neighbours(tile: Tile, other: Tile) -> bool:
    """The same number in another colour, or the number before or after in its own."""
    if not (tile.number and other.number):
        return False
    if tile.color is other.color:
        return abs(tile.number - other.number) == 1
    return tile.number == other.number

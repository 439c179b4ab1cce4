"""What a player means by a tap, or by the main button. It is never more than what they chose."""

from tutor.activity.board import joining
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow, tiles_of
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
    rows = [row for row in draft.rows if row.id not in draft.locked_rows]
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


def are_neighbours(tile: Tile, other: Tile) -> bool:
    """The same number in another colour, or the number before or after in its own."""
    if not (tile.number and other.number):
        return False
    if tile.color is other.color:
        return abs(tile.number - other.number) == 1
    return tile.number == other.number

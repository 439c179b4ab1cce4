"""What the finger shows next, from wherever the turn stands."""

from tutor.activity.board import meaning
from tutor.activity.board.draft import Draft
from tutor.activity.board.drops import NewRow, OnRow, Place
from tutor.activity.board.pieces import Pieces, pick, table_of
from tutor.activity.board.scene import Cue, Gap, Pointer
from tutor.i18n import _
from tutor.moves.gestures import Manner, gestures
from tutor.rules.melds import is_meld, tidy
from tutor.rules.tiles import Table, contains, flatten
from tutor.rules.turn import rows_not_in


def cue_for(pointer: Pointer, draft: Draft, picked: Pieces) -> Cue | None:
    target, delay = pointer.target, pointer.delay
    if target and not contains(flatten(target), flatten(draft.table)):
        return None  # the learner has gone another way
    move = _first_move(pointer, draft)
    if move is None:
        return Cue((pointer.button,), delay=delay) if pointer.button else None
    pieces, place = move
    if (
        pointer.manner is Manner.CUT
        and not draft.is_changed
        and (piece := _cut(draft, target or ()))
    ):
        return Cue((laying_label(picked, draft) if picked == piece else piece[0],), delay=delay)
    if len(pieces) == 1 and pointer.manner is not Manner.TAP and not picked:
        return Cue((place,), pieces, delay)
    if taps := [piece for piece in (*picked, *pieces) if (piece in picked) != (piece in pieces)]:
        return Cue(tuple(taps), delay=delay)
    is_laid_there = place == NewRow() == meaning.place_to_lay(picked, draft)
    if is_laid_there and not meaning.piece_to_cut_before(picked, draft):
        return Cue((laying_label(picked, draft),), delay=delay)
    return Cue((place,), delay=delay)


def laying_label(picked: Pieces, draft: Draft) -> str:
    if meaning.piece_to_cut_before(picked, draft):
        return _("✂ Partir aquí")
    return _("Bajar") if {*picked} & {*draft.rack.pieces} else _("Poner aparte")


def missing_tile(pointer: Pointer, draft: Draft) -> dict[int, Gap]:
    """The place of the next tile to be moved, if that one alone makes a set of a broken row."""
    pieces, place = _first_move(pointer, draft) or ((), None)
    for row in draft.rows if len(pieces) == 1 else ():
        whole = tidy((*row.tiles, pieces[0].tile))
        if place == OnRow(row.id, len(row.pieces)) and is_meld(whole) > is_meld(row.tiles):
            return {row.id: Gap(whole.index(pieces[0].tile), pieces[0].tile)}
    return {}


def moves_toward(target: Table, draft: Draft) -> list[tuple[Pieces, Place]]:
    """Those that may be made now."""
    rows, moves = draft.rows, list[tuple[Pieces, Place]]()
    for tiles, source, onto, _goal in gestures(draft.table, target):
        pieces = pick(tiles, draft.rack.pieces if source is None else rows[source].pieces)
        place = NewRow() if onto is None else OnRow(rows[onto].id, len(rows[onto].pieces))
        # A tile dropped on a run may split it, and do in one gesture what would take two.
        for drop in (OnRow(row.id, len(row.pieces)) for row in rows if len(pieces) == 1):
            if onto is None and not rows_not_in(target, table_of(draft.preview(pieces, drop))):
                place = drop
        moves.append((pieces, place))
    return [move for move in moves if draft.refusal(*move) is None]


def _first_move(pointer: Pointer, draft: Draft) -> tuple[Pieces, Place] | None:
    moves = moves_toward(pointer.target, draft) if pointer.target else []
    return min(moves, key=lambda move: pointer.named.isdisjoint(move[0]), default=None)


def _cut(draft: Draft, target: Table) -> Pieces:
    """The piece before which a row must be cut, if there is one."""
    for tiles, source, _onto, _goal in gestures(draft.table, target):
        pieces = draft.rows[source].pieces if source is not None else ()
        if pieces:
            is_head = pieces[0].tile in tiles
            return pieces[len(tiles) if is_head else -len(tiles) :][:1]
    return ()

"""A draft as a scene, with the marks that it has earned and those that a note asks for."""

from tutor.activity.board.berths import NO_BERTHS
from tutor.activity.board.cues import cue_for, missing_tile, moves_toward
from tutor.activity.board.draft import Draft
from tutor.activity.board.meaning import piece_to_cut_before
from tutor.activity.board.pieces import Pieces, TileRow
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.board.walkthrough import Walkthrough
from tutor.coach.faults import what_it_lacks
from tutor.coach.jokers import has_stray_joker
from tutor.i18n import _
from tutor.rules.turn import rows_not_in


def scene_of(
    draft: Draft, picked: Pieces, note: Note | None, walkthrough: Walkthrough | None
) -> Scene:
    note = note or Note(Tone.PLAIN, "")
    shown = walkthrough if walkthrough and not walkthrough.is_over else None
    moves = moves_toward(shown.target, draft) if shown else []
    mending = note.pointer if note.tone is Tone.WRONG else None
    faults = {row.id: fault for row in draft.rows if (fault := _fault_of(row))}
    return Scene(
        rows=draft.rows,
        rack=draft.rack,
        whole_rack=draft.whole_rack,
        turn=draft,
        start=draft.first_rows,
        berths=NO_BERTHS if draft.is_as_found else draft.berths,
        chosen=frozenset(picked),
        cut_before=piece_to_cut_before(picked, draft),
        own=frozenset() if walkthrough else draft.laid,
        faults=faults,
        good=_changed_rows(draft).difference(faults),
        locked=draft.locked_rows,
        banner=_opening_counter(draft),
        arrows=tuple((pieces[0], place) for pieces, place in moves),
        dimmed=shown.idle if shown else frozenset(),
        gaps=missing_tile(mending, draft) if mending else {},
        lit=note.lit.union(*(pieces for pieces, _place in moves)),
        pointed=note.pointed,
        cue=cue_for(note.pointer, draft, picked) if note.pointer else None,
    )


def _changed_rows(draft: Draft) -> frozenset[int]:
    touched = [row for row in draft.rows if row not in draft.start_rows]
    changed = rows_not_in(draft.table, draft.position.table) if touched else ()
    return frozenset(row.id for row in touched if row.tiles in changed)


def _fault_of(row: TileRow) -> str:
    return _("El comodín no va ahí") if has_stray_joker(row.tiles) else what_it_lacks(row.tiles)


def _opening_counter(draft: Draft) -> str:
    if draft.position.opened:
        return ""
    points, minimum = draft.opening_points, draft.position.rules.opening_minimum
    if not minimum:
        return "" if points else _("Para bajarte, baja un juego tuyo")
    if points >= minimum:
        return _("✓ **Ya llegaste a {minimum}** puntos").format(minimum=minimum)
    text = _("Para bajarte llevas **{points} de {minimum}** puntos")
    return text.format(points=points, minimum=minimum)

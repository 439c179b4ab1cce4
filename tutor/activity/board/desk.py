"""The learner's side of the board: takes gestures to the draft, and says what comes of them."""

from collections.abc import Callable

from tutor.activity.board import placing
from tutor.activity.board.draft import Draft, Refusal
from tutor.activity.board.pieces import Piece, Pieces, Row, pick, pieces_in
from tutor.activity.board.places import InRack, OnRow, Place
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.board.walkthrough import Walkthrough
from tutor.coach.faults import table_is_locked, what_it_lacks
from tutor.coach.hints import Hint
from tutor.i18n import _
from tutor.moves.move import Move
from tutor.rules.tiles import Tile


class Desk:
    def __init__(self, draft: Draft, on_change: Callable[[], None]) -> None:
        self.draft = draft
        self.is_in_turn = True  # out of turn, only the rack can be arranged
        self.note: Note | None = None
        self.walkthrough: Walkthrough | None = None
        self._hint = Hint("")
        self._on_change = on_change

    def begin(self, draft: Draft, is_in_turn: bool) -> None:
        self.draft, self.is_in_turn = draft, is_in_turn
        self.note = self.walkthrough = None

    def scene(self) -> Scene:
        draft = self.draft
        hint = self._hint if self.note and self.note.text == self._hint.text else Hint("")
        hinted = frozenset(pick(hint.tiles, draft.rack.pieces + pieces_in(draft.rows)))
        return Scene(
            rows=draft.rows,
            rack=draft.rack,
            rack_room=len(draft.whole_rack.pieces),
            faults={row.id: fault for row in draft.rows if (fault := what_it_lacks(row.tiles))},
            locked=draft.locked_rows if self.is_in_turn else frozenset(),
            lit=self.walkthrough.moved if self.walkthrough else hinted,
            pointed=frozenset(row.id for row in draft.rows if row.tiles in hint.rows),
            banner=self._opening_counter(),
            offers_new_row=self.is_in_turn,
        )

    def lift(self, piece: Piece) -> bool:
        """Whether it may be picked up. If not, says why."""
        return not self._refuses((piece,), None)

    def may_lift(self, piece: Piece) -> bool:
        return self._refusal((piece,), None) is None

    def ask_for_tiles(self) -> None:
        self.say(Tone.HINT, _("Primero toca las fichas del juego nuevo, y luego toca aquí."))

    def allows(self, pieces: Pieces, place: Place) -> bool:
        return self._refusal(pieces, place) is None

    def landing(self, pieces: Pieces, place: OnRow) -> int:
        """How many of the row's other pieces would lie before them."""
        others = next(set(row.pieces) for row in self.draft.rows if row.id == place.row)
        after = [piece for row in self.draft.preview(pieces, place) for piece in row.pieces]
        first = min(map(after.index, pieces))
        return len(others & set(after[:first]))

    def fits(self, pieces: Pieces, row: Row) -> bool:
        """Whether the row would take the pieces. With no aids, the board does not let on."""
        draft = self.draft
        if not pieces or not draft.aids or not self.is_in_turn or set(pieces) & set(row.pieces):
            return False
        return placing.can_take(row.pieces, pieces) and row.id not in draft.locked_rows

    def takers(self, pieces: Pieces) -> frozenset[int]:
        return frozenset(row.id for row in self.draft.rows if self.fits(pieces, row))

    def move(self, pieces: Pieces, place: Place) -> None:
        if not self._refuses(pieces, place):
            self._change(lambda: self.draft.move(pieces, place))

    def cut(self, piece: Piece) -> None:
        if self.lift(piece):
            self._change(lambda: self.draft.cut(piece))

    def sort(self, order: Callable[[Tile], tuple[int, int]]) -> None:
        self._change(lambda: self.draft.sort(order))

    def undo(self) -> None:
        self._change(self.draft.undo)

    def restart(self) -> None:
        self._change(self.draft.restart)

    def say(self, tone: Tone, text: str) -> None:
        self.note = Note(tone, text)
        self._on_change()

    def point_out(self, hint: Hint) -> None:
        self.note, self._hint, self.walkthrough = Note(Tone.HINT, hint.text), hint, None
        self._on_change()

    def walk_through(self, moves: list[Move]) -> None:
        """Makes the first move."""
        self.walkthrough = Walkthrough(self.draft, moves)
        self.show_next_move()

    @property
    def has_more_moves(self) -> bool:
        return self.walkthrough is not None and not self.walkthrough.is_over

    def show_next_move(self) -> None:
        if self.walkthrough and self.has_more_moves:
            self.walkthrough.advance()
            self.say(Tone.HINT, self.walkthrough.sentence)

    def _change(self, change: Callable[[], None]) -> None:
        rows = self.draft.rows
        change()
        if self.draft.rows != rows:
            self.note = self.walkthrough = None
        self._on_change()

    def _refusal(self, pieces: Pieces, place: Place | None) -> Refusal | None:
        stays_in_rack = isinstance(place, InRack | None) and {*pieces} <= {*self.draft.rack.pieces}
        if not self.is_in_turn and not stays_in_rack:
            return Refusal.NOT_YOUR_TURN
        return self.draft.refusal(pieces, place)

    def _refuses(self, pieces: Pieces, place: Place | None) -> bool:
        refusal = self._refusal(pieces, place)
        if refusal:
            reasons = {
                Refusal.TABLE_LOCKED: table_is_locked(self.draft.position.rules),
                Refusal.STAYS_ON_TABLE: _(
                    "Así se acostumbra: las fichas que ya estaban en la mesa se quedan en la mesa. "
                    "A tu base solo regresan las que bajaste en este turno."
                ),
                Refusal.ROW_TOO_LONG: _("Ningún juego lleva más de trece fichas."),
                Refusal.NOT_YOUR_TURN: _("Espera tu turno. Mientras, puedes acomodar tu base."),
            }
            self.say(Tone.HINT, reasons[refusal])
        return refusal is not None

    def _opening_counter(self) -> str:
        if self.draft.position.opened:
            return ""
        points, minimum = self.draft.opening_points, self.draft.position.rules.opening_minimum
        if points >= minimum:
            return _("✓ **{points} puntos:** ya alcanzas a bajarte").format(points=points)
        text = _("Para bajarte llevas **{points} de {minimum}** puntos")
        return text.format(points=points, minimum=minimum)

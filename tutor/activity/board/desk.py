"""The learner's side of the board: takes gestures to the draft, and says what comes of them."""

from collections import Counter
from collections.abc import Callable

from tutor.activity.board import joining
from tutor.activity.board.cues import cue_for, moves_toward
from tutor.activity.board.draft import Draft, Refusal
from tutor.activity.board.drops import InRack, NewRow, OnRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow, pick, pieces_in, tiles_of
from tutor.activity.board.scene import Advice, Cue, Note, Pointer, Scene, Tone
from tutor.activity.board.walkthrough import Walkthrough
from tutor.coach.correction import Correction
from tutor.coach.faults import table_is_locked, what_it_lacks
from tutor.coach.hints import Hint
from tutor.i18n import _
from tutor.moves.move import Move
from tutor.rules.melds import Kind, is_meld, kinds
from tutor.rules.tiles import Table, Tile, flatten


class Desk:
    def __init__(self, draft: Draft, on_change: Callable[[], None]) -> None:
        self.draft = draft
        self.is_in_turn = True  # out of turn, only the rack can be arranged
        self.note: Note | None = None
        self.prompt: Note | None = None  # a guide's, which stands while there is no note
        self.picked: Pieces = ()
        self.walkthrough: Walkthrough | None = None
        self._on_change = on_change
        self._block: tuple[int, ...] = ()

    def begin(self, draft: Draft, is_in_turn: bool) -> None:
        self.draft, self.is_in_turn = draft, is_in_turn
        self.note = self.prompt = self.walkthrough = None
        self._block = ()
        # What was picked in the rack while the others played stays picked.
        self.picked = tuple(piece for piece in self.picked if piece in draft.rack.pieces)

    def scene(self) -> Scene:
        draft, note = self.draft, self.said or Note(Tone.PLAIN, "")
        shown = self.walkthrough if self.has_more_moves else None
        moves = moves_toward(shown.target, draft) if shown else []
        return Scene(
            rows=draft.rows,
            rack=draft.rack,
            turn=(draft, self.is_in_turn, self._block),
            block=self._block,
            arrows=tuple((pieces[0], place) for pieces, place in moves),
            dimmed=shown.idle if shown else frozenset(),
            whole_rack=draft.whole_rack,
            own=frozenset() if self.walkthrough else draft.laid,
            chosen=frozenset(self.picked),
            faults={row.id: fault for row in draft.rows if (fault := what_it_lacks(row.tiles))},
            locked=draft.locked_rows if self.is_in_turn else frozenset(),
            lit=note.lit.union(*(pieces for pieces, _place in moves)),
            pointed=note.pointed,
            cue=self._cue(note.pointer),
            banner=self._opening_counter(),
        )

    def _cue(self, pointer: Pointer | None) -> Cue | None:
        return cue_for(pointer, self.draft, self.picked) if pointer and self.is_in_turn else None

    def lift(self, piece: Piece) -> bool:
        """Whether it may be picked up. If not, says why."""
        return not self._refuses((piece,), None)

    def may_lift(self, piece: Piece) -> bool:
        return self._refusal((piece,), None) is None

    def pick(self, pieces: Pieces) -> None:
        if pieces != self.picked:
            self.picked = pieces
            self._on_change()

    def joins_the_picked(self, piece: Piece) -> bool:
        """Whether a tap on the piece picks it up too, rather than saying where the picked go."""
        picked, rows = self.picked, self.draft.rows
        row = next((row for row in rows if piece in row.pieces), None)
        if row is None:
            are_all_on_table = picked and {*picked} <= {*pieces_in(rows)}
            return not (are_all_on_table and self.allows(picked, InRack()))
        if {*picked} <= {*row.pieces}:
            return True
        rest = tuple(each for each in row.pieces if each not in picked)
        if is_meld(tiles_of((*picked, piece))):
            return not is_meld(tiles_of(rest + picked))
        return not joining.can_take(rest, picked) and joining.go_together((*picked, piece))

    def group_of(self, piece: Piece) -> Pieces:
        """What holding it lifts: on the table, it and all after it, so the first takes the row."""
        row = next((row for row in self.draft.rows if piece in row.pieces), None)
        # With other pieces in hand, a slow tap still means what a quick one does.
        around = row.pieces if row else self.draft.rack.group_of(piece)
        if not {*self.picked} <= {*around} or not self.may_lift(piece):
            return ()
        return around[around.index(piece) :] if row else around

    def lay_picked(self) -> None:
        """As a new row, unless they are no meld and exactly one row would take them."""
        takers = () if is_meld(tiles_of(self.picked)) else self.takers(self.picked)
        rows = [row for row in self.draft.rows if row.id in takers]
        place = OnRow(rows[0].id, len(rows[0].pieces)) if len(rows) == 1 else NewRow()
        self.move(self.picked, place)

    def allows(self, pieces: Pieces, place: Place) -> bool:
        return self._refusal(pieces, place) is None

    def landing(self, pieces: Pieces, place: OnRow) -> int:
        """How many of the row's other pieces would lie before them."""
        others = next(set(row.pieces) for row in self.draft.rows if row.id == place.row)
        after = [piece for row in self.draft.preview(pieces, place) for piece in row.pieces]
        first = min(map(after.index, pieces))
        return len(others & set(after[:first]))

    def fits(self, pieces: Pieces, row: TileRow) -> bool:
        """Whether the row would take the pieces. With no aids, the board does not let on."""
        draft = self.draft
        if not pieces or not draft.aids or not self.is_in_turn or set(pieces) & set(row.pieces):
            return False
        return joining.can_take(row.pieces, pieces) and row.id not in draft.locked_rows

    def takers(self, pieces: Pieces) -> frozenset[int]:
        return frozenset(row.id for row in self.draft.rows if self.fits(pieces, row))

    def move(self, pieces: Pieces, place: Place) -> None:
        self.picked = ()
        if not self._refuses(pieces, place):
            self._change(lambda: self.draft.move(pieces, place))

    def cut(self, piece: Piece) -> None:
        self.picked = ()
        if self.lift(piece):
            self._change(lambda: self.draft.cut(piece))

    def sort(self, order: Callable[[Tile], tuple[int, int]]) -> None:
        self._change(lambda: self.draft.sort(order))

    def undo(self) -> None:
        self._change(self.draft.undo)

    def take_back(self) -> None:
        """The pieces that a correction has blamed, each to its old place in the rack."""
        blamed = tuple(self.said.lit) if self.said else ()
        self._change(lambda: self.draft.take_back(blamed))

    def restart(self) -> None:
        self._change(self.draft.restart)

    @property
    def said(self) -> Note | None:
        return self.note or (self.prompt if self.is_in_turn else None)

    @property
    def idea(self) -> str:
        return self.walkthrough.idea_words if self.walkthrough else ""

    @property
    def advice(self) -> Advice | None:
        return self.said.advice if self.said else None

    def say(self, tone: Tone, text: str, advice: Advice | None = None) -> None:
        self.tell(Note(tone, text, advice=advice))

    def tell(self, note: Note) -> None:
        self.note = note
        self._on_change()

    def point_out(self, hint: Hint, advice: Advice = Advice.PLAY_ON) -> None:
        self.walkthrough, self.picked = None, ()
        self.lay_as_grid(hint.block)
        self.tell(self.note_of(hint)._replace(advice=advice))

    def note_of(self, hint: Hint) -> Note:
        rack, rows = self.draft.rack, self.draft.rows
        lit = frozenset(pick(hint.tiles, rack.pieces + pieces_in(rows)))
        pointed = frozenset(row.id for row in rows if row.tiles in hint.rows)
        return Note(Tone.HINT, hint.text, lit=lit, pointed=pointed)

    def correct(self, correction: Correction, lead: str = "") -> None:
        self.walkthrough, self.picked = None, ()
        self.tell(self.note_correcting(correction)._replace(lead=lead))

    def note_correcting(self, correction: Correction) -> Note:
        rows = [self.draft.rows[index] for index in correction.rows]
        # Of twins, it is the one that was laid that can go back.
        pieces = sorted(pieces_in(rows), key=lambda piece: piece not in self.draft.laid)
        lit = frozenset(pick(correction.tiles, pieces_in(rows) if correction.mended else pieces))
        advice = Advice.PLAY_ON
        if correction.takes_back:
            advice = Advice.TAKE_BACK if lit else Advice.RESTART
        pointed = frozenset(row.id for row in rows)
        pointer = Pointer(correction.mended or correction.halfway)
        return Note(Tone.WRONG, correction.text, "", advice, correction.rule, lit, pointed, pointer)

    def lay_as_grid(self, block: Table) -> None:
        """Groups get their colours in one order, those that they share first."""
        colors = Counter(tile.color for tile in flatten(block))

        def in_columns(row: TileRow) -> TileRow:
            if row.tiles not in block or Kind.RUN in kinds(row.tiles):
                return row
            return TileRow(
                row.id, tuple(sorted(row.pieces, key=lambda p: (-colors[p.tile.color], p.tile)))
            )

        ids = {row.tiles: row.id for row in self.draft.rows}
        if block and all(row in ids for row in block):
            self._block = tuple(ids[row] for row in block)
            self.draft.rows = tuple(map(in_columns, self.draft.rows))

    def walk_through(self, moves: list[Move], teller: str = "") -> None:
        """Shows the first move, and does not make it."""
        self.walkthrough = shown = Walkthrough(self.draft, moves, teller)
        self.lay_as_grid(shown.idea.block if shown.idea.is_a_grid else ())
        self._say_the_move(shown)

    @property
    def has_more_moves(self) -> bool:
        return self.walkthrough is not None and not self.walkthrough.is_over

    def show_next_move(self) -> None:
        if self.walkthrough and self.has_more_moves:
            self.walkthrough.step(1)
            self._say_the_move(self.walkthrough)

    def show_move_before(self) -> None:
        if self.walkthrough and (self.walkthrough.done or self.walkthrough.has_strayed):
            self.walkthrough.step(0 if self.walkthrough.has_strayed else -1)
            self._say_the_move(self.walkthrough)

    def take_over(self) -> None:
        self.walkthrough = self.note = None
        self._on_change()

    def _say_the_move(self, shown: Walkthrough) -> None:
        self.picked = ()
        self.say(Tone.HINT, shown.words, Advice.FINISH if shown.is_over else Advice.PLAY_ON)

    def _change(self, change: Callable[[], None]) -> None:
        rows = self.draft.rows
        change()
        if self.draft.rows != rows:
            self.note, self.picked = None, ()
            if self.walkthrough and self.walkthrough.follows():
                self.note = Note(Tone.HINT, self.walkthrough.words, advice=Advice.PLAY_ON)
            else:
                self.walkthrough = None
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
                    "Las fichas que ya estaban en la mesa se quedan en la mesa. "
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
        if not minimum:
            return "" if points else _("Para bajarte, baja un juego tuyo")
        if points >= minimum:
            return _("✓ **Ya llegaste a {minimum}** puntos").format(minimum=minimum)
        text = _("Para bajarte llevas **{points} de {minimum}** puntos")
        return text.format(points=points, minimum=minimum)

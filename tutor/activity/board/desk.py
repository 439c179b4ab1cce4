"""The learner's side of the board: takes gestures to the draft, and says what comes of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from tutor.activity.board import joining, meaning, remarks
from tutor.activity.board.berths import Berths
from tutor.activity.board.draft import Draft, Refusal
from tutor.activity.board.drops import InRack, OnRow, Place
from tutor.activity.board.pieces import Piece, Pieces, TileRow, pieces_in
from tutor.activity.board.rack import Rack
from tutor.activity.board.rack_orders import RackOrder, in_order
from tutor.activity.board.scene import Advice, Note, Scene, Tone
from tutor.activity.board.showing import scene_of
from tutor.activity.board.walkthrough import Walkthrough
from tutor.coach.correction import Correction
from tutor.coach.hints import Hint
from tutor.moves.move import Move
from tutor.rules.melds import Kind, is_meld, kinds
from tutor.rules.tiles import Table, flatten
from tutor.text.prose import first_that_fits


class Desk:
    def __init__(
        self, draft: Draft, on_change: Callable[[], None], is_ordered: bool = False
    ) -> None:
        self.draft = draft
        self.is_in_turn = True  # out of turn, only the rack can be arranged
        self.note: Note | None = None
        self.prompt: Note | None = None  # a guide's, which stands while there is no note
        self.picked: Pieces = ()
        self.walkthrough: Walkthrough | None = None
        self._reminder: Note | None = None  # the last hint's words, which outlast a move
        self._on_change = on_change
        self._is_ordered = is_ordered
        self._block: tuple[int, ...] = ()
        self._rack_order: RackOrder | None = None  # the last that was asked for

    def begin(self, draft: Draft, is_in_turn: bool) -> None:
        self.draft, self.is_in_turn = draft, is_in_turn
        self.note = self.prompt = self.walkthrough = self._reminder = None
        self._block = ()
        # What was picked in the rack while the others played stays picked.
        self.picked = tuple(piece for piece in self.picked if piece in draft.rack.pieces)

    def scene(self) -> Scene:
        scene = scene_of(self.draft, self.picked, self.said, self.walkthrough)
        if not self.is_in_turn:
            scene = replace(scene, locked=frozenset(), cue=None)
        return replace(scene, is_ordered=self._is_ordered, block=self._block)

    def remember(self, scene: Scene, berths: Berths, whole_rack: Rack | None) -> None:
        """Where the board has put the rows and the rack's pieces of that scene."""
        draft = self.draft
        if scene.turn is draft and scene.rows is draft.rows:
            draft.berths = berths
        if whole_rack and scene.whole_rack is draft.whole_rack:
            draft.whole_rack = whole_rack

    def lift(self, piece: Piece) -> bool:
        """Whether it may be picked up. If not, says why."""
        return not self._refuses((piece,), None)

    def may_lift(self, piece: Piece) -> bool:
        return self._refusal((piece,), None) is None

    def pick(self, pieces: Pieces) -> None:
        if pieces != self.picked:
            self.picked = pieces
            if self.note and self.note.is_passing:
                self.note = None
            self._on_change()

    def joins_the_picked(self, piece: Piece) -> bool:
        """Whether a tap on the piece picks it up too, rather than saying where the picked go."""
        picked, rows = self.picked, self.draft.rows
        row = next((row for row in rows if piece in row.pieces), None)
        if row is None:
            are_all_on_table = picked and {*picked} <= {*pieces_in(rows)}
            are_sent_back = are_all_on_table and not joining.go_together((*picked, piece))
            return not (are_sent_back and self.allows(picked, InRack()))
        return meaning.picks_it_too(piece, row, picked)

    def neighbours(self, pieces: Pieces) -> frozenset[Piece]:
        """Where to look, with aids."""
        return (
            meaning.neighbours_of(pieces, self.draft) if pieces and self.draft.aids else frozenset()
        )

    def group_of(self, piece: Piece) -> Pieces:
        """What holding it lifts: on the table, it and all after it, so the first takes the row."""
        row = next((row for row in self.draft.rows if piece in row.pieces), None)
        # With other pieces in hand, a slow tap still means what a quick one does.
        around = row.pieces if row else self.draft.rack.group_of(piece)
        if not {*self.picked} <= {*around} or not self.may_lift(piece):
            return ()
        return around[around.index(piece) :] if row else around

    def lay_picked(self) -> None:
        if piece := meaning.piece_to_cut_before(self.picked, self.draft):
            self.picked = ()
            self._change(lambda: self.draft.cut(piece))
        elif place := meaning.place_to_lay(self.picked, self.draft):
            self.move(self.picked, place)
        else:
            self.tell(Note(Tone.HINT, remarks.asking_where(self.picked), is_passing=True))

    @property
    def would_lay_melds(self) -> bool:
        """Whether the main button would put the picked in good sets. Only aids let on."""
        draft, picked = self.draft, self.picked
        is_laying = draft.aids and not {*picked}.isdisjoint(draft.rack.pieces)
        place = meaning.place_to_lay(picked, draft) if is_laying else None
        rows = draft.preview(picked, place) if place else ()
        return bool(rows) and all(is_meld(row.tiles) for row in rows if {*picked} & {*row.pieces})

    def allows(self, pieces: Pieces, place: Place) -> bool:
        return self._refusal(pieces, place) is None

    def landing(self, pieces: Pieces, place: OnRow) -> int:
        return self.draft.landing(pieces, place)

    def fits(self, pieces: Pieces, row: TileRow) -> bool:
        """Whether the row would take the pieces. With no aids, the board does not let on."""
        draft = self.draft
        if not pieces or not draft.aids or not self.is_in_turn or set(pieces) & set(row.pieces):
            return False
        return joining.can_take(row.pieces, pieces) and row.id not in draft.locked_rows

    def move(self, pieces: Pieces, place: Place) -> None:
        self.picked = ()
        if not self._refuses(pieces, place):
            word = remarks.on_the_joker(pieces, place, self.draft)
            self._change(lambda: self.draft.move(pieces, place), word)

    def sort(self) -> None:
        """In the next of the orders that makes a difference."""
        draft = self.draft
        orders = [each for each in RackOrder if draft.aids or each is not RackOrder.BY_SETS]
        first = orders.index(self._rack_order) + 1 if self._rack_order in orders else 0
        for order in orders[first:] + orders[:first]:
            rack = in_order(draft.whole_rack, order, tuple(draft.laid))
            if rack.without(draft.laid).arrangement != draft.rack.arrangement:
                break
        self._rack_order = order
        self._change(lambda: draft.arrange(rack), remarks.on_an_order(order))

    def undo(self) -> None:
        self._change(self.draft.undo)

    def redo(self) -> None:
        self._change(self.draft.redo)

    def take_back(self) -> None:
        """The pieces that a correction has blamed, each to its old place in the rack."""
        if note := self.said:
            self._change(lambda: self.draft.take_back(tuple(note.lit), note.leaves))

    def start_again(self) -> None:
        """The good sets that need nothing from the table stay."""
        kept = self.draft.own_melds
        self._change(lambda: self.draft.restart(kept), remarks.on_what_was_kept(kept))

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

    def point_out(self, hint: Hint, advice: Advice = Advice.PLAY_ON, lead: str = "") -> None:
        self.walkthrough, self.picked = None, ()
        note = remarks.of_a_hint(hint, self.draft)
        is_lasting = hint.tiles or hint.rows or advice is Advice.PLAY_ON
        has_a_guide = self.prompt is not None and bool(self.prompt.text)
        self._reminder = note if is_lasting and not has_a_guide else None
        text = first_that_fits(f"{lead} {note.text}", note.text) if lead else note.text
        self.tell(note._replace(text=text, advice=advice))

    def correct(self, correction: Correction, lead: str = "") -> None:
        self.walkthrough, self.picked = None, ()
        self.tell(remarks.of_a_correction(correction, self.draft)._replace(lead=lead))

    def lay_as_grid(self, block: Table) -> None:
        """Groups get their colours in one order, those that they share first."""
        colors = Counter(tile.color for tile in flatten(block))

        def in_columns(row: TileRow) -> TileRow:
            if row.tiles not in block or Kind.RUN in kinds(row.tiles):
                return row
            return TileRow(
                row.id, tuple(sorted(row.pieces, key=lambda p: (-colors[p.tile.color], p.tile)))
            )

        ids = {row.tiles: row.id for row in self.draft.first_rows}
        if block and all(row in ids for row in block):
            self._block = tuple(ids[row] for row in block)
            self.draft.begin_as(tuple(map(in_columns, self.draft.first_rows)))

    def walk_through(self, moves: list[Move], is_a_past_turn: bool = False) -> None:
        """Shows the first move, and does not make it."""
        self.walkthrough = shown = Walkthrough(self.draft, moves, is_a_past_turn)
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

    def _change(self, change: Callable[[], None], word: str = "") -> None:
        """The `word` says what has happened, unless something weightier is being said."""
        rows = self.draft.rows
        change()
        if self.draft.rows != rows:
            self.note = self._reminder and remarks.recalling(self._reminder, self.draft)
            self.picked = ()
            if self.walkthrough and self.walkthrough.follows():
                self.note = Note(Tone.HINT, self.walkthrough.words, advice=Advice.PLAY_ON)
            else:
                self.walkthrough = None
        if self.said is None or self.said.is_passing:
            self.note = Note(Tone.PLAIN, word, is_passing=True) if word else None
        self._on_change()

    def _refusal(self, pieces: Pieces, place: Place | None) -> Refusal | None:
        stays_in_rack = isinstance(place, InRack | None) and {*pieces} <= {*self.draft.rack.pieces}
        if not self.is_in_turn and not stays_in_rack:
            return Refusal.NOT_YOUR_TURN
        return self.draft.refusal(pieces, place)

    def _refuses(self, pieces: Pieces, place: Place | None) -> bool:
        refusal = self._refusal(pieces, place)
        if refusal:
            reason, guide = remarks.on_a_refusal(refusal, self.draft), self.said
            if guide and (guide.advice or guide.pointer):  # it keeps its thread
                self.tell(guide._replace(tone=Tone.HINT, lead=reason))
            else:
                self.tell(Note(Tone.HINT, reason, is_passing=True))
        return refusal is not None

"""What the board is to show, and what is said beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.board.berths import NO_BERTHS, Berths
from tutor.activity.board.drops import Place
from tutor.activity.board.pieces import Piece, Pieces, Rows, TileRow
from tutor.activity.board.rack import Rack
from tutor.moves.gestures import Manner
from tutor.moves.ideas import Pattern
from tutor.rules.game import NEARLY_OUT
from tutor.rules.melds import Kind, read
from tutor.rules.tiles import JOKER, Table, Tile


class Tone(Enum):
    PLAIN = auto()
    RIGHT = auto()
    WRONG = auto()
    HINT = auto()


class Advice(Enum):
    """What a note tells the learner to do, which no amber button may contradict."""

    PLAY_ON = auto()
    RESTART = auto()
    DRAW = auto()
    FINISH = auto()
    TAKE_BACK = auto()  # the pieces that the note lights


class Pointer(NamedTuple):
    """What the finger is to show: the way to a table, or else a button."""

    target: Table | None = None
    button: str = ""
    manner: Manner = Manner.DRAG
    delay: float = 0  # seconds of idleness before it appears
    named: frozenset[Piece] = frozenset()  # by the words beside it, so it begins with them


class Cue(NamedTuple):
    """What the finger does next. It drags `carried` to its one stop, or else taps each stop."""

    stops: tuple[Piece | Place | str, ...]  # a text is the name of a button
    carried: Pieces = ()
    delay: float = 0


class Note(NamedTuple):
    tone: Tone
    text: str
    lead: str = ""  # a few words before it, such as a cheer
    advice: Advice | None = None
    rule: str = ""  # the one that was broken
    pattern: Pattern = Pattern.DIRECT  # the one that it names
    lit: frozenset[Piece] = frozenset()
    pointed: frozenset[int] = frozenset()
    pointer: Pointer | None = None
    is_passing: bool = False  # the next touch of a tile ends it
    is_a_reminder: bool = False  # of a hint that was given before the last move
    leaves: Table | None = None  # once its pieces are taken back, where that moves others too

    @property
    def words(self) -> str:
        """That it is wrong is not left to its colour alone."""
        has_own_lead = self.text.startswith("**")
        lead = self.lead or ("**✗**" if self.tone is Tone.WRONG and not has_own_lead else "")
        return f"{lead} {self.text}".strip()


class Rival(NamedTuple):
    seat: int
    name: str
    face: str | None
    tiles: int
    has_opened: bool
    is_playing: bool
    says: str

    @property
    def is_nearly_out(self) -> bool:
        return 0 < self.tiles <= NEARLY_OUT


class Gap(NamedTuple):
    """A place in a row that waits for a tile."""

    before: int  # how many of the row's pieces come before it
    tile: Tile


@dataclass(frozen=True)
class Scene:
    """Rows are named by their ids."""

    rows: Rows = ()
    rack: Rack | None = None
    # While it stays the same, so do the size of the tiles and the places of the rows.
    turn: object = None
    start: Rows | None = None  # the rows as the turn found them
    is_ordered: bool = False  # or else the rows lie in the order given
    berths: Berths = NO_BERTHS
    whole_rack: Rack | None = None  # with the pieces laid this turn, whose places stay empty
    captions: Mapping[int, str] = field(default_factory=dict)
    faults: Mapping[int, str] = field(default_factory=dict)
    good: frozenset[int] = frozenset()  # the sets that this turn has made or changed
    gaps: Mapping[int, Gap] = field(default_factory=dict)
    tallies: Mapping[Piece, int] = field(default_factory=dict)  # what each counts
    cue: Cue | None = None
    arrows: tuple[tuple[Piece, Place], ...] = ()
    block: tuple[int, ...] = ()  # rows that lie one under another, as a grid
    dimmed: frozenset[Piece] = frozenset()
    pointed: frozenset[int] = frozenset()
    locked: frozenset[int] = frozenset()
    lit: frozenset[Piece] = frozenset()  # look at these
    fresh: frozenset[Piece] = frozenset()  # these have just arrived
    own: frozenset[Piece] = frozenset()  # these were laid from the rack this turn
    chosen: frozenset[Piece] = frozenset()
    cut_before: Piece | None = None  # where the main button would part a row
    face_down: frozenset[Piece] = frozenset()
    banner: str = ""
    shows_joker_faces: bool = True

    @property
    def first_rows(self) -> Rows:
        return self.rows if self.start is None else self.start

    def places_in(self, row: TileRow) -> tuple[Piece | None, ...]:
        """None is its gap."""
        if gap := self.gaps.get(row.id):
            return (*row.pieces[: gap.before], None, *row.pieces[gap.before :])
        return row.pieces

    def indent_of(self, row: TileRow) -> int:
        """In a block of runs, the same number has the same column."""
        reading = read(row.tiles)
        return reading.faces[0].number if reading and reading.kind is Kind.RUN else 0

    def continues(self, earlier: "Scene") -> bool:
        """Whether it is the same table a moment later, and not another one."""
        return not self._landmarks.isdisjoint(earlier._landmarks)

    @property
    def _landmarks(self) -> set[object]:
        return {*(row.id for row in self.rows), *(self.rack.pieces if self.rack else ())}

    def joker_faces(self) -> dict[Piece, Tile]:
        """What each joker in a meld stands for."""
        faces: dict[Piece, Tile] = {}
        for row in self.rows if self.shows_joker_faces else ():
            reading = read(row.tiles) if JOKER in row.tiles else None
            if reading and reading.tiles == row.tiles:
                pairs = zip(row.pieces, reading.faces, strict=True)
                faces.update((piece, face) for piece, face in pairs if piece.tile.is_joker)
        return faces

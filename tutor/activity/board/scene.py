"""What the board is to show, and what is said beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tutor.activity.board.pieces import Piece, Rows
from tutor.activity.board.rack import Rack
from tutor.rules.melds import read
from tutor.rules.tiles import JOKER, Tile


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


class Note(NamedTuple):
    tone: Tone
    text: str
    lead: str | None = None  # in place of the words that its tone usually has
    advice: Advice | None = None


@dataclass(frozen=True)
class Scene:
    """Rows are named by their ids."""

    rows: Rows = ()
    rack: Rack | None = None
    # While it stays the same, so do the size of the tiles and the places of the rows.
    turn: object = None
    whole_rack: Rack | None = None  # with the pieces laid this turn, whose places stay empty
    captions: Mapping[int, str] = field(default_factory=dict)
    faults: Mapping[int, str] = field(default_factory=dict)
    pointed: frozenset[int] = frozenset()
    locked: frozenset[int] = frozenset()
    lit: frozenset[Piece] = frozenset()  # look at these
    fresh: frozenset[Piece] = frozenset()  # these have just arrived
    own: frozenset[Piece] = frozenset()  # these were laid from the rack this turn
    chosen: frozenset[Piece] = frozenset()
    face_down: frozenset[Piece] = frozenset()
    banner: str = ""
    shows_joker_faces: bool = True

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

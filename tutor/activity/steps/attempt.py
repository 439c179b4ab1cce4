"""The learner's go at one step. Each kind says what is on the board, and what can be pressed."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

from tutor.activity.actions import Action, Keypad, Look, Offer
from tutor.activity.board.desk import Desk
from tutor.activity.board.pieces import (
    Piece,
    Pieces,
    in_color_order,
    new_rows,
    pick,
    pieces_in,
    rows_becoming,
)
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Cue, Note, Rival, Scene, Tone
from tutor.activity.worker import Jobs
from tutor.bots.roster import BOTS
from tutor.course.steps.count import terms_of
from tutor.course.steps.step import Staging, Step, Verdict
from tutor.i18n import _
from tutor.rules.faults import Problem
from tutor.rules.melds import is_meld
from tutor.rules.tiles import BOX, Table, Tile, Tiles
from tutor.storage.drafts import SavedDraft

S = TypeVar("S", bound=Step)

_FACE_DOWN_POOL = (BOX[:5], BOX[5:9], BOX[9:12], BOX[12:18])
_IDLE_SECONDS = 25
_IMAGINED_BOT = "intermedio"


class Host(Protocol):
    """The run that a step is part of."""

    jobs: Jobs
    offers_hints: bool
    offers_drawing: bool
    gives_one_try: bool
    corrects_at_once: bool

    @property
    def keeps_the_answer(self) -> bool: ...

    def changed(self) -> None: ...
    def go_on(self) -> None: ...
    def offer(self, offer: Offer) -> None: ...
    def cheer(self) -> str: ...


class Tableau(NamedTuple):
    """A picture that takes the place of the board. Seats go in the order of play."""

    staging: Staging
    labels: tuple[str, ...]
    is_answered: bool
    taps: Mapping[int, Action]


class PictureAnswer(NamedTuple):
    action: Action
    tiles: Tiles
    caption: str
    is_right: bool | None  # None until it is tried


class Opponent(NamedTuple):
    rival: Rival
    pool: int
    pile: Action


def imagined_rival(tiles: int, has_opened: bool = True) -> Rival:
    """For a single turn in which the size of the other rack matters."""
    name = BOTS[_IMAGINED_BOT].name
    return Rival(1, name, _IMAGINED_BOT, tiles, has_opened, is_playing=False, says="")


class Attempt(Generic[S]):
    def __init__(self, step: S, host: Host, saved: SavedDraft | None = None) -> None:
        self.step = step
        self.hints_shown = 0
        self.is_solved = False
        self.was_given_away = False
        self.has_erred = False  # by a wrong answer, and not by a table that was not yet legal
        self.mistakes: list[Problem | None] = []  # one for each wrong answer
        self._host = host
        self._has_failed = False
        self._note: Note | None = None
        table = in_color_order(step.table) if step.is_ordered else step.table
        self._rows = new_rows(table or (() if step.rack else _FACE_DOWN_POOL))
        self._rack = Rack.of([step.rack])

    # What is on show

    @property
    def text(self) -> str:
        """While a play is shown, its idea takes the place of the question."""
        desk = self.movable_desk
        return (desk and desk.idea) or self.step.text

    @property
    def notes(self) -> list[Note]:
        """The last hint stays on show beside what was said of a wrong answer."""
        hints = () if self.is_solved else self.step.hints[: self.hints_shown][-1:]
        return [Note(Tone.HINT, hint) for hint in hints] + ([self._note] if self._note else [])

    def scene(self) -> Scene:
        is_pool = not self.step.table and not self.step.rack
        return Scene(
            rows=self._rows,
            rack=self._rack if self.step.rack else None,
            is_ordered=self.step.is_ordered,
            captions=dict(zip((row.id for row in self._rows), self.step.captions, strict=False)),
            face_down=frozenset(pieces_in(self._rows) if is_pool else ()),
            tallies=self._sums() if self.step.staging is Staging.SUM else {},
            # What a joker stands for may be the very question.
            shows_joker_faces=self.may_go_on,
        )

    @property
    def tableau(self) -> Tableau | None:
        staging = self.step.staging
        if staging is None or staging is Staging.SUM:
            return None
        return Tableau(staging, self.step.captions, self.may_go_on, {})

    @property
    def picture_answers(self) -> list[PictureAnswer]:
        """If there are any, they take the place of the board."""
        return []

    @property
    def opponent(self) -> Opponent | None:
        return None

    @property
    def idle_cue(self) -> Cue | None:
        """For a learner who sits still: the amber button if it leads on, else the hint."""
        ways = [way for way in self.ways_on() if way.is_enabled]
        is_asked = self.step.is_interactive and not self.may_go_on
        wanted = (w for w in ways if (w.run == self.hint if is_asked else w.look is Look.PRIMARY))
        return next((Cue((way.label,), delay=_IDLE_SECONDS) for way in wanted), None)

    # What the learner can do

    @property
    def movable_desk(self) -> Desk | None:
        """Where tiles can be dragged."""
        return None

    @property
    def on_tap(self) -> Callable[[Piece], None] | None:
        """Where tiles can only be tapped."""
        is_by_buttons = bool(self.answers() or self.keypad) and not self.is_closed
        return self._point_to_the_buttons if is_by_buttons else None

    @property
    def on_send(self) -> Callable[[Piece | None, bool], None] | None:
        """Where sweeping a tile between rack and felt is an answer."""
        return None

    @property
    def keypad(self) -> Keypad | None:
        return None

    def answers(self) -> list[Action]:
        """Under the board."""
        return []

    def tools(self) -> list[Action]:
        return []

    def seldom(self) -> list[Action]:
        """Under "Menú"."""
        return []

    def ways_on(self) -> list[Action]:
        if self.may_go_on:
            return [self._next]
        label = _("Ver solución") if self.next_hint_is_solution else _("Pista")
        hints = [Action(label, self.hint, icon="lightbulb")] if self._host.offers_hints else []
        return [*hints, *self._ways_to_answer()]

    def press_key(self, name: str) -> bool:
        if name == "p" and any(action.run == self.hint for action in self.ways_on()):
            self.hint()
            return True
        return self.keypad is not None and self.keypad.take_key(name)

    def hint(self) -> None:
        is_solution = self.next_hint_is_solution
        self.hints_shown += 1
        self._note = None
        if is_solution:
            self._reveal()
        self._host.changed()

    # How it stands

    @property
    def is_closed(self) -> bool:
        """It takes no more answers."""
        return self.is_solved or (self._host.gives_one_try and self._has_failed)

    @property
    def may_go_on(self) -> bool:
        return self.is_closed or not self.step.is_interactive

    @property
    def shows_a_mistake(self) -> bool:
        return any(note.tone is Tone.WRONG for note in self.notes)

    @property
    def next_hint_is_solution(self) -> bool:
        return self.hints_shown >= len(self.step.hints)

    @property
    def saved_draft(self) -> SavedDraft | None:
        return None

    # For the kinds

    @property
    def _next(self) -> Action:
        return Action(_("Siguiente"), self._host.go_on, Look.PRIMARY)

    def _ways_to_answer(self) -> list[Action]:
        return []

    def _point_to_the_buttons(self, _piece: Piece | None = None) -> None:
        self._note = Note(Tone.HINT, _("Aquí no hay que mover fichas: contesta con los botones."))
        self._host.changed()

    def _sums(self) -> dict[Piece, int]:
        sums: dict[Piece, int] = {}
        for row in self._rows:
            opening, held = ((row.tiles,), ()) if is_meld(row.tiles) else ((), row.tiles)
            sums |= worths(terms_of(opening, held, self.step.edition), row.pieces)
        return sums

    def _lay(self, table: Table) -> None:
        """Shows what comes of an answer."""
        self._rows = rows_becoming(self._rows, table, self._rack.pieces)
        self._rack = self._rack.without(pieces_in(self._rows))

    def _reveal(self) -> None:
        """Gives the answer. Steps that ask for none have no hints."""

    def _conclude(self, verdict: Verdict) -> None:
        self._note = self._marked(verdict)
        self._host.changed()

    def _marked(self, verdict: Verdict) -> Note:
        self.is_solved, self._has_failed = verdict.is_right, not verdict.is_right
        self.has_erred |= not (verdict.is_right or verdict.correction)
        if verdict.is_right:
            return Note(Tone.RIGHT, verdict.text, self._host.cheer())
        self.mistakes += [] if verdict.is_a_fumble else [verdict.problem]
        lead = _("**No es así.**") if self._host.gives_one_try else ""
        return Note(Tone.WRONG, verdict.text, lead)

    def _give_away(self, *texts: str) -> None:
        self.is_solved = self.was_given_away = True
        self._note = Note(Tone.HINT, " ".join(filter(None, texts)))


def worths(terms: list[tuple[Tile, int]], pieces: Pieces) -> dict[Piece, int]:
    """In the order in which the pieces lie."""
    worth = dict(zip(pick((tile for tile, _worth in terms), pieces), terms, strict=True))
    return {piece: worth[piece][1] for piece in pieces if piece in worth}

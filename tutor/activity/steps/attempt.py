"""The learner's go at one step. Each kind says what is on the board, and what can be pressed."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from tutor.activity.actions import Action, Keypad, Look, is_keypad_key
from tutor.activity.board.desk import Desk
from tutor.activity.board.pieces import Piece, new_rows, pieces_in
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.worker import Jobs
from tutor.course.steps.step import Step, Verdict
from tutor.i18n import _
from tutor.rules.tiles import BOX
from tutor.storage.drafts import SavedDraft

S = TypeVar("S", bound=Step)

_FACE_DOWN_POOL = (BOX[:5], BOX[5:9], BOX[9:12], BOX[12:18])


class Host(Protocol):
    """The run that a step is part of."""

    jobs: Jobs
    offers_hints: bool
    offers_drawing: bool
    gives_one_try: bool

    def changed(self) -> None: ...
    def go_on(self) -> None: ...


class Attempt(Generic[S]):
    def __init__(self, step: S, host: Host, saved: SavedDraft | None = None) -> None:
        self.step = step
        self.hints_shown = 0
        self.is_solved = False
        self._host = host
        self._has_failed = False
        self._note: Note | None = None
        self._rows = new_rows(step.table or (() if step.rack else _FACE_DOWN_POOL))
        self._rack = Rack.of([step.rack])

    # What is on show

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
            captions=dict(zip((row.id for row in self._rows), self.step.captions, strict=False)),
            face_down=frozenset(pieces_in(self._rows) if is_pool else ()),
            # What a joker stands for may be the very question.
            shows_joker_faces=self.may_go_on,
        )

    # What the learner can do

    @property
    def movable_desk(self) -> Desk | None:
        """Where tiles can be dragged."""
        return None

    @property
    def on_tap(self) -> Callable[[Piece], None] | None:
        """Where tiles can only be tapped."""
        return None

    @property
    def keypad(self) -> Keypad | None:
        return None

    def answers(self) -> list[Action]:
        """Under the board."""
        return []

    def tools(self) -> list[Action]:
        return []

    def ways_on(self) -> list[Action]:
        if self.may_go_on:
            return [self._next]
        label = _("Ver solución") if self.next_hint_is_solution else _("Pista")
        hints = [Action(label, self.hint, icon="lightbulb")] if self._host.offers_hints else []
        return [*hints, *self._ways_to_answer()]

    def press_key(self, name: str) -> bool:
        if self.keypad and is_keypad_key(name):
            self.keypad.press(name)
        elif name == "p" and any(action.run == self.hint for action in self.ways_on()):
            self.hint()
        else:
            return False
        return True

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

    def _checking(self, check: Callable[[], None], has_answer: bool = True) -> Action:
        """Where there is one try, a slip of the finger must not spend it."""
        is_enabled = has_answer or not self._host.gives_one_try
        return Action(_("Revisar"), check, Look.PRIMARY, is_enabled)

    def _reveal(self) -> None:
        """Gives the answer. Steps that ask for none have no hints."""

    def _conclude(self, verdict: Verdict) -> None:
        self._note = self._marked(verdict)
        self._host.changed()

    def _marked(self, verdict: Verdict) -> Note:
        self.is_solved, self._has_failed = verdict.is_right, not verdict.is_right
        if verdict.is_right:
            return Note(Tone.RIGHT, verdict.text)
        lead = _("**No es así.**") if self._host.gives_one_try else None
        return Note(Tone.WRONG, verdict.text, lead)

    def _give_away(self, *texts: str) -> None:
        self.is_solved = True
        self._note = Note(Tone.HINT, " ".join(filter(None, texts)))

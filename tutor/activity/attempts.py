"""The learner's go at one step of a lesson: a class for each kind of step."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from tutor.activity.pieces import Piece, new_rows, pick, pieces_in, tiles_of
from tutor.activity.rack import Rack
from tutor.activity.scene import Note, Scene, Tone
from tutor.coach.names import the_tiles
from tutor.course import answers
from tutor.course.answers import Verdict
from tutor.course.lesson import Choice, Count, Explanation, Question, Sorting, Step
from tutor.i18n import _
from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import BOX
from tutor.storage.drafts import SavedDraft

S = TypeVar("S", bound=Step)
_FACE_DOWN_POOL = (BOX[:5], BOX[5:9], BOX[9:12], BOX[12:18])
_MOST_DIGITS = 4


class Attempt(Generic[S]):
    def __init__(self, step: S, on_change: Callable[[], None]) -> None:
        self.step = step
        self.hints_shown = 0
        self.is_solved = False
        self.has_one_try = False
        self._has_failed = False
        self._on_change = on_change
        self._note: Note | None = None
        self._rows = new_rows(step.table or (() if step.rack else _FACE_DOWN_POOL))
        self._rack = Rack.of([step.rack])

    @property
    def notes(self) -> list[Note]:
        """The last hint stays on show beside what was said of a wrong answer."""
        hints = () if self.is_solved else self.step.hints[: self.hints_shown][-1:]
        return [Note(Tone.HINT, hint) for hint in hints] + ([self._note] if self._note else [])

    @property
    def is_closed(self) -> bool:
        """It takes no more answers."""
        return self.is_solved or (self.has_one_try and self._has_failed)

    @property
    def is_ready_to_check(self) -> bool:
        """Where there is one try, a slip of the finger must not spend it."""
        return True

    @property
    def may_go_on(self) -> bool:
        return self.is_closed or not self.step.is_interactive

    @property
    def next_hint_is_solution(self) -> bool:
        return self.hints_shown >= len(self.step.hints)

    @property
    def saved_draft(self) -> SavedDraft | None:
        return None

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

    def hint(self) -> None:
        is_solution = self.next_hint_is_solution
        self.hints_shown += 1
        self._note = None
        if is_solution:
            self._reveal()
        self._on_change()

    def _reveal(self) -> None:
        """Gives the answer. Steps that ask for none have no hints."""

    def _conclude(self, verdict: Verdict) -> None:
        self._note = self._marked(verdict)
        self._on_change()

    def _marked(self, verdict: Verdict) -> Note:
        self.is_solved, self._has_failed = verdict.is_right, not verdict.is_right
        if verdict.is_right:
            return Note(Tone.RIGHT, verdict.text)
        return Note(Tone.WRONG, verdict.text, _("**No es así.**") if self.has_one_try else None)

    def _give_away(self, *texts: str) -> None:
        self.is_solved = True
        self._note = Note(Tone.HINT, " ".join(filter(None, texts)))


class Reading(Attempt[Explanation]):
    def scene(self) -> Scene:
        pieces = pieces_in(self._rows) + self._rack.pieces
        return replace(super().scene(), lit=frozenset(pick(self.step.highlight, pieces)))


class Choosing(Attempt[Choice]):
    _chosen: frozenset[Piece] = frozenset()

    def scene(self) -> Scene:
        return replace(super().scene(), chosen=self._chosen)

    def toggle(self, piece: Piece) -> None:
        if self.is_closed:
            return
        if piece in self._candidates:
            self._chosen ^= {piece}
            self._note = None
        else:
            self._note = Note(Tone.HINT, _("Elige entre las fichas de tu base, abajo."))
        self._on_change()

    def check(self) -> None:
        chosen = tiles_of(piece for piece in self._candidates if piece in self._chosen)
        self._conclude(answers.judge_choice(self.step, chosen))

    @property
    def _candidates(self) -> tuple[Piece, ...]:
        return self._rack.pieces or pieces_in(self._rows)

    def _reveal(self) -> None:
        # Where twins abound, the row that is the whole answer comes first.
        whole = [row for row in self._rows if sorted(row.tiles) == sorted(self.step.answer)]
        candidates = self._rack.pieces or pieces_in(whole) or self._candidates
        self._chosen = frozenset(pick(self.step.answer, candidates))
        answer = _("La respuesta: {tiles}.").format(tiles=the_tiles(self.step.answer))
        self._give_away(answer, self.step.success)


class Classifying(Attempt[Sorting]):
    _said: tuple[Kind | None, ...] = ()

    def scene(self) -> Scene:
        names = {Kind.GROUP: _("✓ Tercia"), Kind.RUN: _("✓ Corrida"), None: _("✗ No vale")}
        # A blank keeps the room that the caption will need.
        captions = [names[kind] for kind in self._said] + [""] * len(self._rows)
        return replace(
            super().scene(),
            captions={row.id: text for row, text in zip(self._rows, captions, strict=False)},
            pointed=frozenset(row.id for row in self._rows[len(self._said) :][:1]),
        )

    def say(self, kind: Kind | None) -> None:
        if not self.is_closed:
            self._note = self._judge(kind, Tone.RIGHT)
            self._on_change()

    def _reveal(self) -> None:
        actual = kinds(self.step.table[len(self._said)])
        self._note = self._judge(next((k for k in Kind if k in actual), None), Tone.HINT)

    def _judge(self, kind: Kind | None, tone: Tone) -> Note:
        verdict = answers.judge_sorting(self.step, self.step.table[len(self._said)], kind)
        if not verdict.is_right:
            return self._marked(verdict)
        self._said += (kind,)
        self.is_solved = len(self._said) == len(self._rows)
        ending = self.step.success if self.is_solved else _("Ahora, la siguiente fila.")
        return Note(tone, "\n".join(filter(None, [verdict.text, ending])))


class Answering(Attempt[Question]):
    tried: frozenset[int] = frozenset()

    def answer(self, index: int) -> None:
        if not self.is_closed:
            self.tried |= {index}
            self._conclude(answers.judge_option(self.step, index))

    def _reveal(self) -> None:
        index = next(i for i, option in enumerate(self.step.options) if option.is_right)
        self.tried |= {index}
        answer = _("La respuesta es «{option}».").format(option=self.step.options[index].text)
        self._give_away(answer, answers.judge_option(self.step, index).text)


def retyped(number: str, key: str) -> str:
    """After a digit, or "backspace"."""
    return (number.lstrip("0") + key)[:_MOST_DIGITS] if key.isdigit() else number[:-1]


class Counting(Attempt[Count]):
    typed = ""
    _is_checked = False

    @property
    def is_ready_to_check(self) -> bool:
        return bool(self.typed) or not self.has_one_try

    def press(self, key: str) -> None:
        if not self.is_closed:
            # After a wrong answer, typing starts a new one.
            kept = "" if self._is_checked and key.isdigit() else self.typed
            self.typed, self._is_checked = retyped(kept, key), False
            self._on_change()

    def check(self) -> None:
        self._is_checked = True
        if self.typed:
            self._conclude(answers.judge_count(self.step, int(self.typed)))
        else:
            self._conclude(Verdict(False, _("Primero escribe el número con los botones.")))

    def _reveal(self) -> None:
        self.typed = str(self.step.answer)
        is_told = self.typed in self.step.success
        self._give_away("" if is_told else answers.worked_sum(self.step), self.step.success)

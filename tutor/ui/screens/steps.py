"""A step of any kind: the teacher's words, the board, and the buttons that its kind needs."""

from typing import Any

from tutor.activity.board.scene import Note, Tone
from tutor.activity.steps.attempt import Attempt
from tutor.activity.steps.run import StepRun
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.buttons import button_grid, keypad
from tutor.ui.view.groups import Overlay
from tutor.ui.view.layout import Node
from tutor.ui.view.lesson import Speech, facing, lesson_page, progress_heading, seen_from_above
from tutor.ui.view.nodes import Picture, Scroll, Spoken
from tutor.ui.view.picture_answers import picture_answers
from tutor.ui.view.slots import BoardSlot, Pointing
from tutor.ui.view.table import PILE

_MELDS_OF_A_CROWD = 9


@screen_of.register
def step(run: StepRun) -> Node:
    attempt, notes = run.attempt, run.notes
    board = _board(attempt)
    expects_notes = attempt.step.is_interactive or board.scene.turn is not None
    speech = Speech(
        attempt.text, _with_table_talk(attempt, notes), attempt.step.text, expects_notes
    )
    stage: Node = board
    if pictures := attempt.picture_answers:
        stage = picture_answers(pictures)
    elif tableau := attempt.tableau:
        stage = seen_from_above(tableau)
    elif opponent := attempt.opponent:
        stage = facing(opponent, board)
    heading = progress_heading(run.title, run.progress)
    answers = _answers(attempt, is_read=not (attempt.may_go_on or notes))
    whole = lesson_page(heading, run.controls, speech, stage, answers, bool(attempt.tools()))
    return Overlay([whole, Picture(Pointing(attempt.idle_cue))])


def _board(attempt: Attempt[Any]) -> BoardSlot:
    origin: object = PILE if attempt.is_solved else None
    if opponent := attempt.opponent:
        origin = opponent.rival.seat if opponent.rival.says else PILE
    ways = attempt.movable_desk, attempt.on_tap, attempt.on_send
    is_crowded = attempt.step.is_ordered and len(attempt.step.table) >= _MELDS_OF_A_CROWD
    return BoardSlot(attempt.scene(), *ways, origin, is_crowded=is_crowded)


def _answers(attempt: Attempt[Any], is_read: bool) -> Node | None:
    if keys := attempt.keypad:
        return Spoken(keypad(keys))
    answers = attempt.answers()
    aloud = "\n".join(answer.label for answer in answers) if is_read else ""
    options = Scroll(button_grid(answers, len(answers)), attempt)
    return Spoken(options, aloud) if answers else None


def _with_table_talk(attempt: Attempt[Any], notes: list[Note]) -> list[Note]:
    rival = attempt.opponent and attempt.opponent.rival
    if rival and rival.says and notes[0].tone is Tone.PLAIN:
        return [notes[0]._replace(lead=f"**{rival.name}:** {rival.says}")]
    return notes

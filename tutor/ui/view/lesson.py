"""A step's screen: the teacher's words, and a stage that keeps its size whatever she says."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.activity.actions import Controls
from tutor.activity.board.scene import Note, Tone
from tutor.activity.steps.attempt import Opponent, Tableau
from tutor.i18n import _
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.frames import gap, header, overview_place, toolbar, window
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import UNBOUNDED, Box, Grow, Picture, Reserve, Scroll, Spoken, Text, space
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import TEACHER, Bar, portrait
from tutor.ui.view.round_table import RoundTable
from tutor.ui.view.slots import BoardSlot
from tutor.ui.view.styles import BODY, HEADING, LARGE, SMALL, SOFT, STRONG, Style
from tutor.ui.view.table import pile, seat

_WIDE = 880  # from here on, remarks lie beside the question


class Speech(NamedTuple):
    question: str
    notes: Sequence[Note]
    first_question: str  # for which room is kept
    expects_notes: bool


@part
def lesson_page(
    scale: Scale,
    heading: Node,
    controls: Controls,
    speech: Speech,
    stage: Node,
    answers: Node | None,
    has_desk: bool,
) -> Node:
    said, below = _said(scale, speech), None
    if answers:  # long ones scroll, and do not squeeze the stage
        below = Box(answers, most=(UNBOUNDED, scale.tall * 0.3))
    if scale.is_on_its_side:
        work = Column([Grow(stage), below], gap(scale))
        body: list[Node | None] = [
            Grow(Row([Grow(Reserve(said, space()), 9), Grow(work, 16)], 8, None))
        ]
    else:
        stage = Box(stage, least=(0, min(260, scale.tall * 0.38)))
        body = [Reserve(said, _room_to_speak(scale, speech)), Grow(stage), below]
    is_tight = scale.is_narrow or (scale.is_upright and scale.wide < scale.for_text(700))
    foot = toolbar(scale, controls, rows=2 if is_tight and has_desk else 1)
    return window(scale, [header(scale, controls, Spoken(heading)), *body, foot])


@remembered_part
def progress_heading(scale: Scale, title: str, progress: tuple[int, int] | None) -> Node:
    title = shortened(title, 60)
    if progress is None:
        return Text(title, SMALL.bold if scale.is_phone else HEADING)
    step, steps = progress
    colors = [theme.FELT_CENTER] * (step - 1) + [theme.AMBER] + [theme.EDGE] * (steps - step)
    bar = Picture(Bar(tuple(colors), is_parted=True), height=scale.pick(11, 8), stretches=True)
    name = Text(title, SMALL.bold if scale.is_phone else STRONG, lines=1)
    count = Text(_("Paso {step} de {steps}").format(step=step, steps=steps), SOFT, lines=1)
    tops = [Row([Grow(name), count]), name, count]
    return FirstThatFits([*(Column([top, bar], 4) for top in tops), bar])


@part
def facing(scale: Scale, opponent: Opponent, board: BoardSlot) -> Node:
    """A board with a rival and the pool at its head, or where height is scarce, at its side."""
    rival, count, action = opponent
    across = seat(rival)
    heap, board = pile(count, action), replace(board, is_crowded=True)
    if scale.is_on_its_side:
        both: Node = Row([Grow(board), Column([heap, across], 4)], 4, None)
    elif not scale.is_upright:
        both = replace(board, sides=(Box(across, align=(None, 0.5)), heap))
    else:
        both = Column([Row([Grow(across), overview_place(), heap], 4, 0), Grow(board)], 0)
    return Box(both, styles.FELT, (8, 8))


def seen_from_above(tableau: Tableau) -> Node:
    return Spoken(Box(RoundTable(tableau), styles.FELT, (8, 8)))


def _said(scale: Scale, speech: Speech) -> Node:
    """Remarks that would leave the question half hidden come before it, the newest first."""
    style, notes = _style(scale, speech), speech.notes
    question = _bubble(speech.question, Tone.PLAIN, style)
    remarks = [_bubble(note.words, note.tone, style) for note in notes]
    key = speech.question, *(note.words for note in notes)
    if notes and _is_wide(scale):
        sides = _all_or_scrolled([question], key[0]), _all_or_scrolled(remarks, key)
        return _with_face(scale, Row([Grow(sides[0], 5), Grow(sides[1], 6)], gap(scale), None))
    said = _all_or_scrolled([question, *remarks], key)
    if notes and notes[-1].tone is Tone.RIGHT:  # the question is no longer needed
        said = FirstThatFits([_whole([question, *remarks]), _all_or_scrolled(remarks, key)])
    return _with_face(scale, said)


def _whole(bubbles: Sequence[Node]) -> Node:
    return Column([*map(Grow, bubbles)], 4)


def _all_or_scrolled(bubbles: Sequence[Node], key: object) -> Node:
    return FirstThatFits([_whole(bubbles), Scroll(Column(bubbles[::-1], 4), key)])


def _room_to_speak(scale: Scale, speech: Speech) -> Node:
    style = _style(scale, speech)
    room = question = _bubble(speech.first_question, Tone.PLAIN, style)
    remark = _bubble(".\n.\n.", Tone.PLAIN, style)
    if speech.expects_notes and _is_wide(scale):
        room = Row([Grow(question, 5), Grow(remark, 6)], gap(scale))
    elif speech.expects_notes:
        room = Column([question, remark], 4)
    most = scale.tall * (0.27 if speech.expects_notes else 0.4)
    return Box(_with_face(scale, Scroll(room)), most=(UNBOUNDED, most))


def _with_face(scale: Scale, words: Node) -> Node:
    if scale.is_on_its_side or scale.wide < scale.for_text(400):
        return words
    face = Box(portrait(TEACHER, scale.pick(92, 44)), align=(None, 0))
    return Row([face, Grow(words)], gap(scale), None)


@remembered_part
def _bubble(scale: Scale, words: str, tone: Tone, style: Style) -> Node:
    padding = scale.pick(18, 10), scale.pick(9, 6)
    return Box(Text(words, style), styles.TONES[tone], padding)


def _style(scale: Scale, speech: Speech) -> Style:
    return BODY if scale.is_phone or (speech.expects_notes and scale.tall < 700) else LARGE


def _is_wide(scale: Scale) -> bool:
    return scale.wide > _WIDE

"""A game's screen. Its form depends on the window alone, so that nothing shifts in play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.activity.actions import Action, Controls
from tutor.activity.board.scene import Note, Rival, Tone
from tutor.i18n import _
from tutor.text.prose import shortened
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, least_side, tool
from tutor.ui.view.cards import pill
from tutor.ui.view.frames import at_the_top, bar, gap, overview_place, window
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import (
    UNBOUNDED,
    Box,
    Grow,
    Picture,
    Pressable,
    Reserve,
    Scroll,
    Spoken,
    Text,
    room_for_lines,
    space,
)
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import Backs, Image, portrait
from tutor.ui.view.slots import BoardSlot
from tutor.ui.view.styles import BODY, NO_GAP, SMALL, TINY, Ink, Style

PILE = "pile"  # its tag; a rival's is their seat
_LEAST_TO_TALK = 360  # the width of a seat that has its own bubble
_BESIDE_THE_SEATS = 180
_SIDE = 174  # of a phone on its side: the width to the right of the board
_BETWEEN_TOOLS = 5


class CoachsLine(NamedTuple):
    note: Note
    with_table_talk: Note  # for where the rivals have no room for their own words
    aloud: str
    aside: Action | str | None  # the rule that was broken, or the clock's reading


class _Parts(NamedTuple):
    menu: Node
    seats: Node
    said: Node
    aside: Node | None
    tools: list[Node]
    heap: Node
    main: Node


@part
def game_table(
    scale: Scale,
    controls: Controls,
    rivals: Sequence[Rival],
    board: BoardSlot,
    line: CoachsLine,
    pool: tuple[int, Action],
) -> Node:
    seat_width = (scale.wide - _BESIDE_THE_SEATS) / len(rivals)
    may_talk = not scale.is_phone and seat_width >= scale.for_text(_LEAST_TO_TALK)
    style = SMALL if len(rivals) == 1 else TINY
    parts = _Parts(
        menu=at_the_top(scale, controls.back),
        seats=Row(
            [Grow(seat(rival, style if may_talk else None)) for rival in rivals], scale.pick(10, 0)
        ),
        said=_line(scale, line.note if may_talk else line.with_table_talk, line.aloud),
        aside=_aside(line.aside),
        tools=[*map(tool, controls.tools)],
        heap=pile(*pool),
        main=_main(scale, controls.main[0]),
    )
    form = _on_its_side if scale.is_on_its_side else _upright if scale.is_upright else _wide
    return window(scale, form(scale, parts, board), styles.WHOLE_FELT)


def _wide(scale: Scale, parts: _Parts, board: BoardSlot) -> list[Node]:
    """The buttons lie on each side of the rack, and take no height from the felt."""
    left = Box(Column(parts.tools, _BETWEEN_TOOLS), align=(None, 1))
    ending = Column([Box(parts.heap, align=(0.5, None)), parts.main], gap(scale))
    right = Box(ending, most=(_main_width(scale), UNBOUNDED), align=(None, 1))
    board = replace(_with_the_line(scale, parts, board), sides=(left, right))
    return [bar(scale, [parts.menu, Grow(parts.seats), overview_place()]), Grow(board)]


def _upright(scale: Scale, parts: _Parts, board: BoardSlot) -> list[Node]:
    company = [parts.menu, Grow(parts.seats)]
    top: Node = bar(scale, company)
    heap: Node | None = parts.heap
    if scale.is_phone:
        corners = [overview_place(), heap], [heap]
        top, heap = FirstThatFits([bar(scale, [*company, *each]) for each in corners]), None
    one_row = bar(scale, [*parts.tools, heap, Grow(parts.main)])
    two_rows = Column([bar(scale, [*map(Grow, parts.tools), heap]), parts.main], gap(scale))
    return [top, Grow(_with_the_line(scale, parts, board)), FirstThatFits([one_row, two_rows])]


def _on_its_side(scale: Scale, parts: _Parts, board: BoardSlot) -> list[Node]:
    """The board has all the height."""
    left = Column([parts.menu, overview_place(), Grow(space()), *parts.tools], _BETWEEN_TOOLS)
    ending = Row([parts.aside, Grow(Box(parts.heap, align=(1, None)))], gap(scale), None)
    right = Column([parts.seats, Grow(parts.said), ending, parts.main], gap(scale))
    room = space(max(_SIDE, scale.for_text(_SIDE)))
    return [Grow(Row([left, Grow(board), Reserve(right, room)], gap(scale), None))]


def _with_the_line(scale: Scale, parts: _Parts, board: BoardSlot) -> BoardSlot:
    line = Row([Grow(parts.said), parts.aside and Box(parts.aside, align=(None, 1))], 4, None)
    two_lines = room_for_lines(2, _line_style(scale))
    room = Box(two_lines, padding=(0, 3), least=(0, least_side(scale)))
    return replace(board, between=line, room_between=room)


def _main(scale: Scale, action: Action) -> Node:
    """Of one size, whatever it says."""
    room = Box(
        room_for_lines(2, BODY), padding=(0, 4), least=(_main_width(scale), least_side(scale))
    )
    return Reserve(button(action), room)


def _main_width(scale: Scale) -> float:
    return scale.for_text(scale.pick(200, 140))


@remembered_part
def seat(scale: Scale, rival: Rival, talk: Style | None = None) -> Node:
    """A rival as seen across the table: face, face-down base and, in that style, a few words."""
    face = Box(
        portrait(rival.face, scale.pick(60, 36), rival.name, rival.is_playing), tag=rival.seat
    )
    count: Node = Text(f"**{rival.tiles}**", SMALL)
    count = Box(count, styles.TAG, (4, 0)) if rival.is_nearly_out else count
    count = Reserve(Box(count, align=(0, None)), Text("**00**", SMALL))
    brief = Row([face, count], scale.pick(8, 2))
    if scale.is_phone:
        return Spoken(Box(brief, align=(0.5, 0.5), least=(0, least_side(scale))))
    name = Text(shortened(rival.name, 12), SMALL.bold, lines=1)
    backs = Picture(Backs(rival.tiles), height=17, stretches=True)
    below = backs if rival.has_opened else Text(_("aún no se baja"), TINY.in_ink(Ink.SOFT), lines=1)
    heading = Row([name, Text("·", SMALL), count], 5)
    told = Column([heading, Reserve(below, Text(_("aún no se baja"), TINY, lines=1))], NO_GAP)
    who = Spoken(FirstThatFits([Row([face, told], 8), brief]))
    if talk is None:
        return Box(who, align=(0.5, None))
    bubble = Box(Scroll(Text(rival.says, talk), rival.seat), styles.BUBBLE, (8, 2))
    says = Spoken(Box(bubble, align=(0, 0.5)), f"{rival.name}: {rival.says}")
    return Row([who, Grow(Reserve(says if rival.says else space(), space()))], 6, None)


def pile(count: int, action: Action) -> Node:
    return Pressable(_heap(count), action)


@remembered_part
def _heap(scale: Scale, count: int) -> Node:
    words = "**{count}**" if scale.is_phone else _("Montón · **{count}**")
    height, side = scale.pick(64, 30), least_side(scale)
    heap = Picture(Image("pile") if count else None, height / 0.8, height)
    content, room = (
        Column([heap, pill(Text(words.format(count=each), SMALL, lines=1))], -4, 0.5)
        for each in (count, "00")
    )
    return Box(Reserve(content, room), least=(side, side), align=(None, 0.5), tag=PILE)


def _line(scale: Scale, note: Note, aloud: str) -> Node:
    ground = None if note.tone is Tone.PLAIN else styles.TONES[note.tone]._replace(lip=None)
    words = Box(Text(note.words, _line_style(scale)), align=(0.5, 0.5))
    said = Box(Scroll(words, note.words), ground, (scale.pick(14, 8), 3))
    return Spoken(Box(said, align=(0.5, 0.5)), aloud)


def _line_style(scale: Scale) -> Style:
    return SMALL if scale.is_phone else BODY


def _aside(aside: Action | str | None) -> Node | None:
    if isinstance(aside, Action):
        return tool(aside)
    return Box(pill(Text(aside, BODY.bold, lines=1)), align=(None, 0.5)) if aside else None

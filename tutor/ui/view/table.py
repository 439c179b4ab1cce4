"""A game's screen. Its form depends on the window alone, so that nothing shifts in play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.activity.actions import Action, Controls
from tutor.activity.board.scene import Note, Rival, Tone
from tutor.i18n import _
from tutor.text.names import tile_count
from tutor.text.prose import shortened
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import least_side, tool
from tutor.ui.view.cards import pill
from tutor.ui.view.frames import Toolbar, at_the_top, bar, gap, main_buttons, toolbar, window
from tutor.ui.view.groups import Column, FirstThatFits, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import (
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
from tutor.ui.view.styles import BODY, NO_GAP, SMALL, Ink

PILE = "pile"  # its tag; a rival's is their seat
_LEAST_TO_TALK = 250  # the width of a seat that has its own bubble


class CoachsLine(NamedTuple):
    note: Note
    with_table_talk: Note  # for where the rivals have no room for their own words
    aloud: str
    aside: Action | str | None  # the rule that was broken, or the clock's reading


@part
def game_table(
    scale: Scale,
    controls: Controls,
    rivals: Sequence[Rival],
    board: BoardSlot,
    line: CoachsLine,
    pool: tuple[int, Action],
) -> Node:
    may_talk = has_room_to_talk(scale, (scale.wide - 220) / len(rivals))
    seats = Row([Grow(seat(rival, may_talk)) for rival in rivals], gap(scale), 0)
    said = _line(scale, line, line.note if may_talk else line.with_table_talk)
    back, heap = at_the_top(scale, controls.back), pile(*pool)
    if scale.is_phone:
        controls = controls._replace(seldom=[*controls.corner, *controls.seldom])
    if scale.is_on_its_side:
        company = [seat(rival, may_talk=False) for rival in rivals]
        top = bar(scale, [back, Grow(Toolbar(controls)), *company, heap])
        side = Column([Grow(said), *main_buttons(scale, controls.main)], gap(scale))
        room = space(scale.for_text(210))
        rest = Row([Grow(board), Reserve(side, room)], gap(scale), None)
        return window(scale, [top, Grow(rest)], styles.WHOLE_FELT)
    room = Box(room_for_lines(3 if scale.is_upright else 2, BODY), least=(0, least_side(scale)))
    board = replace(board, between=Reserve(said, room), beside=None if scale.is_phone else heap)
    corner = [heap] if scale.is_phone else [at_the_top(scale, each) for each in controls.corner]
    is_tight = scale.is_narrow or scale.wide < scale.for_text(1100)
    parts = [bar(scale, [back, Grow(seats), *corner]), Grow(board)]
    foot = toolbar(scale, controls, rows=2 if is_tight and scale.is_upright else 1)
    return window(scale, [*parts, foot], styles.WHOLE_FELT)


def has_room_to_talk(scale: Scale, seats_width: float) -> bool:
    return seats_width >= scale.for_text(_LEAST_TO_TALK) and scale.tall >= scale.for_text(700)


@remembered_part
def seat(scale: Scale, rival: Rival, may_talk: bool) -> Node:
    """A rival as seen across the table: face, face-down base and a few words."""
    face = Box(
        portrait(rival.face, scale.pick(60, 40), rival.name, rival.is_playing), tag=rival.seat
    )
    count: Node = Text(f"**{rival.tiles}**", SMALL)
    count = Box(count, styles.WARNING, (4, 0)) if rival.is_nearly_out else count
    brief = Row([face, Reserve(count, Text("**00**", SMALL))], scale.pick(8, 2))
    if scale.is_phone:
        return Spoken(Box(brief, align=(0.5, 0.5), least=(0, least_side(scale))))
    style = SMALL.in_ink(Ink.GOLD) if rival.is_nearly_out else SMALL
    name = Text(shortened(rival.name, 12), style.bold, lines=1)
    backs = Grow(Picture(Backs(rival.tiles), height=17, stretches=True))
    told = Column([name, Row([Text(_status(rival), style, lines=1), backs], 8)], NO_GAP)
    named = Column([name, Box(count, align=(0, None))], NO_GAP)
    who = Spoken(FirstThatFits([Row([face, Grow(told)], 10), Row([face, named], 8), brief]))
    if not may_talk:
        return who
    bubble = Box(Scroll(Text(rival.says, SMALL), rival.seat), styles.BUBBLE, (10, 1))
    talk = (
        Spoken(Box(bubble, align=(0, 0)), f"{rival.name}: {rival.says}") if rival.says else space()
    )
    return Column([who, Reserve(talk, Box(room_for_lines(2, SMALL), padding=(0, 1)))], 2)


def pile(count: int, draw: Action) -> Node:
    action = Action(_("Montón"), draw.run, is_enabled=draw.is_enabled and count > 0)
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


def _status(rival: Rival) -> str:
    if rival.is_nearly_out:
        return f"{tile_count(rival.tiles)}, " + _("¡cuidado!")
    return tile_count(rival.tiles) if rival.has_opened else _("aún no se baja")


def _line(scale: Scale, line: CoachsLine, note: Note) -> Node:
    ground = None if note.tone is Tone.PLAIN else styles.TONES[note.tone]._replace(lip=None)
    words = Box(Text(note.words, SMALL if scale.is_phone else BODY), align=(0.5, 0.5))
    said = Box(Scroll(words, note.words), ground, (scale.pick(14, 8), 3))
    aside = None
    if isinstance(line.aside, Action):
        aside = tool(line.aside)
    elif line.aside:
        aside = Box(pill(Text(line.aside, BODY.bold, lines=1)), align=(None, 0.5))
    if scale.is_on_its_side:
        return Spoken(Column([aside and Box(aside, align=(0.5, None)), Grow(said)], 4), line.aloud)
    return Spoken(Row([Grow(Box(said, align=(0.5, 0.5))), aside], 4, None), line.aloud)

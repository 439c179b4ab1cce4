"""A class as a grid, under its headline; and a worksheet as it will be printed."""

from collections.abc import Sequence

from tutor.activity.actions import Action
from tutor.activity.classroom.group import Headline, PupilLine
from tutor.activity.classroom.pupils import Mark
from tutor.i18n import _
from tutor.paper.worksheets import Assignment
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, least_side
from tutor.ui.view.cards import card, pill, roomy, stars
from tutor.ui.view.faces import brief
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Row
from tutor.ui.view.lattice import RULE, Lattice
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Pressable, Scroll, Text, centered
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import loose_tiles, portrait, tiles
from tutor.ui.view.styles import BODY, LARGE, NO_GAP, SMALL, SNUG, SOFT, TINY, WIDE, Bulk, Ink

_MIDDLE = (0.5, 0.5)
_ROOMY = 1000  # dp of a window's width
_NAMES, _A_LESSON = 165, 82  # the least widths of columns, before the text's size is allowed for


@part
def class_grid(
    scale: Scale,
    headline: Headline,
    chapter: Action,
    titles: Sequence[str],
    lines: Sequence[PupilLine],
) -> Node:
    """Where there is no room for a column a lesson, each pupil has a few words instead."""
    top, room = _headline(headline), scale.wide - 60
    has_columns = room >= scale.for_text(_NAMES + _A_LESSON * (len(titles) + 1))
    padding = scale.pick(14, 8), 6
    if not has_columns:
        rows = [each for line in lines for each in (RULE, _in_words(scale, line))]
        return Scroll(
            Column([top, Box(Column([button(chapter), *rows], SNUG), styles.CARD, padding)])
        )
    style = SMALL.bold if scale.wide > _ROOMY else TINY.bold
    heads = [
        Box(Text(brief(title), style), padding=(3, 4), align=_MIDDLE)
        for title in (*titles, _("Última vez"))
    ]
    body = [
        [_pupil(scale, line.action), *_cells(scale, line), _last_seen(line.last_seen)]
        for line in lines
    ]
    has_height = scale.tall >= scale.for_text(700)
    corner = Box(button(chapter, SMALL), padding=(0, 4), align=(0, 0.5))
    lattice = Lattice(
        [2, *[1] * len(heads)], [corner, *heads], body, key=chapter.label, scrolls=has_height
    )
    whole = Column([top, Box(lattice, styles.CARD, padding)])
    return whole if has_height else Scroll(whole)


@part
def _headline(scale: Scale, headline: Headline) -> Node:
    text, picture, action = headline
    felt = Box(tiles(picture), styles.SIGN, (scale.pick(20, 6), 8)) if picture else None
    words = Text(text, LARGE if scale.wide > _ROOMY else BODY)
    said = FirstThatFits(
        [Row([felt, Grow(roomy(words, 180))], scale.pick(20, 10)), Column([felt, words], SNUG)]
    )
    way = action and button(action, lines=1)
    return card(FirstThatFits([Row([Grow(roomy(said, 460)), way], 10), Column([said, way], 8)]))


def _pupil(scale: Scale, action: Action, below: Node | None = None) -> Node:
    name = Column([Text(brief(action.label), SMALL.bold), below], NO_GAP)
    content = Row([portrait(action.icon, scale.pick(46, 40)), Grow(name)], 10)
    return Pressable(
        Box(
            content,
            padding=(0, 4),
            least=(scale.for_text(_NAMES), least_side(scale)),
            align=(None, 0.5),
        ),
        action,
    )


def _cells(scale: Scale, line: PupilLine) -> list[Node]:
    """One that says that they are stuck leads to why."""
    side = least_side(scale)
    return [
        Pressable(Box(_cell(mark), least=(side, side)), line.action)
        if mark.is_stuck
        else _cell(mark)
        for mark in line.marks
    ]


def _in_words(scale: Scale, line: PupilLine) -> Node:
    is_stuck = any(mark.is_stuck for mark in line.marks)
    style = SMALL.in_ink(Ink.ALARM) if is_stuck else SOFT
    seen = f" · {line.last_seen}" if any(mark.is_begun for mark in line.marks) else ""
    return _pupil(scale, line.action, Text(line.summary + seen, style))


def mark_sign(mark: Mark, style: styles.Style = SMALL) -> Node:
    if mark.stars is not None:
        return stars(mark.stars, LARGE)
    if mark.is_stuck:
        return pill(Text(mark.words, style.bold.in_ink(Ink.ALARM), lines=1), styles.STUCK)
    return Text(mark.words or "·", style.in_ink(Ink.SOFT), lines=1)


@remembered_part
def _cell(scale: Scale, mark: Mark) -> Node:
    return Box(mark_sign(mark, SMALL if scale.wide > _ROOMY else TINY), align=_MIDDLE)


@remembered_part
def _last_seen(scale: Scale, words: str) -> Node:
    return Box(Text(words, SOFT if scale.wide > _ROOMY else TINY.in_ink(Ink.SOFT)), align=_MIDDLE)


def writing_line(label: str = "") -> Node:
    return Column([Box(Text(label), least=(0, 40), align=(0, 1)), RULE], NO_GAP)


def task_on_paper(number: int, task: Assignment) -> Node:
    captions = [*task.captions, *[""] * len(task.table)]
    rows = [
        Column([Text(words, SMALL), tiles(row)], NO_GAP)
        for row, words in zip(task.table, captions, strict=False)
    ]
    rack = Box(Box(loose_tiles(task.rack, Bulk.MEDIUM), styles.MARKED, (8, 8)), align=(0, 0))
    boxes = [Text(f"☐ {words}") for words in task.boxes]
    groups: list[Sequence[Node]] = (
        [rows, [rack], boxes] if task.rack else [[*rows, centered(Flow(boxes, WIDE))]]
    )
    parts = [
        RULE,
        Text(f"**{number}.** {task.prompt}"),
        *(Flow(group, WIDE) for group in groups if group),
        *(writing_line() for _line in range(task.lines)),
    ]
    return Column(parts, 8)


def answer_on_paper(number: int, task: Assignment) -> Node:
    made = Flow([tiles(row, Bulk.SMALL) for row in task.solved], WIDE) if task.solved else None
    return Column([RULE, Text(f"**{number}.** {task.answer}", SMALL), made], SNUG)

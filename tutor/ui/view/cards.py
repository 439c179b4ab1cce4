"""Cards: to read, to choose in, and to press."""

from collections.abc import Iterable, Sequence

from tutor.activity.actions import Action, Door, Item, Look
from tutor.activity.board.scene import Note
from tutor.rules.tiles import Tiles
from tutor.storage.lessons import MOST_STARS
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, buttons, least_side
from tutor.ui.view.groups import Column, FirstThatFits, Grid, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Grow, Pressable, Spoken, Text
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import icon, tiles
from tutor.ui.view.styles import BODY, SNUG, SOFT, STRONG, TIGHT, Bulk, Ground, Ink, Style

# The least width of a card in a grid, before the text's size is allowed for.
NARROW, MIDDLING, BROAD = 150, 230, 300


@part
def card(scale: Scale, child: Node, ground: Ground = styles.CARD) -> Node:
    return Box(child, ground, (scale.pick(18, 12), scale.pick(16, 12)))


@part
def panel(scale: Scale, *children: Node | None, ground: Ground = styles.FELT) -> Node:
    """A few things, one under another in its middle."""
    padding = scale.pick(36, 14), scale.pick(32, 16)
    return Box(Column(children, align=0.5), ground, padding, align=(None, 0.5))


def pill(child: Node, ground: Ground = styles.PILL) -> Node:
    return Box(child, ground, (9, 1))


def note_card(note: Note, style: Style = BODY) -> Node:
    return card(Text(note.words, style), styles.TONES[note.tone])


@remembered_part
def titled(_scale: Scale, title: str, detail: str, style: Style = STRONG) -> Node:
    return Column([Text(title, style), Text(detail, SOFT) if detail else None], TIGHT)


@part
def roomy(scale: Scale, child: Node, least: float = BROAD) -> Node:
    """A form that would leave it less does not fit."""
    return Box(child, least=(scale.for_text(least), 0))


def beside(first: Node, second: Node, below: Node | None = None) -> Node:
    """The second at the end of the first; or under it, perhaps in another form."""
    in_a_row = Row([Grow(roomy(first, MIDDLING)), second])
    return FirstThatFits([in_a_row, Column([first, below or second], 8)])


def _in_one_line(actions: Sequence[Action]) -> Node:
    return Row([button(action, lines=1) for action in actions], 8, None)


def item_card(item: Item, picture: Node | None = None) -> Node:
    content = titled(item.title, item.detail)
    if item.actions:
        content = beside(content, _in_one_line(item.actions), buttons(item.actions))
    return card(Column([content, picture]) if picture else content)


def item_cards(items: Iterable[Item]) -> Node:
    return Column([*map(item_card, items)], 10)


@part
def grid(scale: Scale, cards: Sequence[Node], least: float = BROAD, most: int = 3) -> Node:
    return Grid(cards, scale.pick(12, 10), least=scale.for_text(least), most=most)


@part
def pressable(scale: Scale, action: Action, child: Node) -> Node:
    ground = styles.MARKED if action.look is Look.CHOSEN else styles.DOOR
    padding, side = (scale.pick(18, 12), scale.pick(16, 10)), least_side(scale)
    return Pressable(Box(child, ground, padding, (side, side)), action)


def door_card(door: Door) -> Node:
    action = door.action
    whole = pressable(action, _door(action.label, door.detail, action.icon, door.cover))
    return Spoken(whole, f"{action.label}\n{door.detail}")


@remembered_part
def _door(scale: Scale, title: str, detail: str, picture: str, cover: Tiles) -> Node:
    if cover:
        felt = Box(tiles(cover, Bulk.SMALL), styles.SIGN, (scale.pick(14, 6), scale.pick(16, 8)))
        words = Grow(titled(title, detail))
        return FirstThatFits([Row([felt, words], scale.pick(18, 12)), Column([felt, words], SNUG)])
    if not picture:
        return titled(title, detail)
    side = scale.pick(76, 46)
    sign = Box(
        icon(picture, scale.pick(1.6, 1.2)), styles.SIGN, least=(side, side), align=(0.5, 0.5)
    )
    return Row([sign, Grow(titled(title, detail))], scale.pick(18, 12))


def door_cards(doors: Iterable[Door], least: float = BROAD, most: int = 3) -> Node:
    return grid([*map(door_card, doors)], least, most)


def stars(count: int, style: Style = BODY) -> Node:
    return Text("★" * count + "☆" * (MOST_STARS - count), style.in_ink(Ink.GOLD))

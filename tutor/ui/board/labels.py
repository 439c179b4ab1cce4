"""The words on the board, as nodes in their places: captions, faults, tallies and a banner."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil

from tutor.activity.actions import Action
from tutor.activity.board.pieces import Piece
from tutor.ui.board.marks import caption_drop, row_badges
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.measures import LEAST_TILE, Measures
from tutor.ui.geometry.rect import Rect
from tutor.ui.render.lettering import ruler
from tutor.ui.scale import Scale, current_scale, px
from tutor.ui.view import styles
from tutor.ui.view.buttons import tool
from tutor.ui.view.cards import pill
from tutor.ui.view.frames import overview_place
from tutor.ui.view.layout import Layout, Node, Placed, Size, Surround, lay_out
from tutor.ui.view.nodes import UNBOUNDED, Box, Spoken, Text
from tutor.ui.view.parts import remembered_part
from tutor.ui.view.slots import BoardSlot
from tutor.ui.view.styles import BODY, SMALL, TINY

_ON_FELT = Surround(styles.FELT, align=0.5)
_WIDEST_CAPTION = 340
_BESIDE_THE_RACK = 10
_MOST_COVERED = 0.4  # of the felt


def measures(
    slot: BoardSlot, area: Rect, previous: BoardLayout | None, has_button_place: bool
) -> Measures:
    """Room for words is not given back within a turn, nor while a table only lies on show."""
    scale, scene = current_scale(), slot.scene
    captions = max(_size(_caption(text)).height for text in (".", *scene.captions.values()))
    foot = (
        _size(_banner(scene.banner), area.width - px(12)).height + ceil(px(3))
        if scene.banner
        else 0
    )
    if previous and previous.frame[0] == area and previous.scene.turn == scene.turn:
        captions = max(captions, int(previous.frame[1].caption_height))
        foot = max(foot, int(previous.frame[1].foot_height))
    left, right = (_size(side) if side else Size(0, 0, 0, 0) for side in slot.sides)
    sides = [side.width + px(_BESIDE_THE_RACK) if side.width else 0 for side in (left, right)]
    between = _size(slot.room_between).height if slot.room_between else 0
    rack_tile, rack_share = (54, 9) if slot.is_crowded else (scale.pick(68, 50), 6)
    return Measures(
        dp=px(1),
        least=max(px(LEAST_TILE), LEAST_TILE * scale.density),
        widest=scale.pick(64, 44) if slot.is_crowded else scale.pick(96, 64),
        widest_in_rack=min(px(rack_tile), area.height / rack_share),
        caption_height=captions,
        caption_width=_caption_width,
        is_a_game=slot.is_a_game,
        foot_height=foot,
        button_height=0 if has_button_place else _size(overview_place()).height + px(4),
        strip_height=between,
        sides=(sides[0], sides[1]),
        sides_height=max(left.height, right.height),
    )


def with_room_between(layout: BoardLayout, between: Node | None) -> BoardLayout:
    """Long words rise over the felt, which then scrolls: no row moves to make way for them."""
    wanted = _size(between, layout.strip.width).height if between else 0
    covered = min(wanted - layout.strip.height, _MOST_COVERED * layout.felt.height)
    return replace(layout, covered=int(covered)) if covered > 0 else layout


def sides_of_the_rack(layout: BoardLayout) -> tuple[Rect, Rect]:
    area, measures = layout.frame
    left, right = (width - px(_BESIDE_THE_RACK) for width in measures.sides)
    height = layout.felt.y - area.y
    return Rect(area.x, area.y, left, height), Rect(area.right - right, area.y, right, height)


def around_rows(layout: BoardLayout) -> list[Placed]:
    labels = [*_fault_tags(layout)]
    for row_id, caption in layout.scene.captions.items():
        if caption and row_id in layout.rows:
            node = _caption(caption)
            labels.append((node, _under(layout.rows[row_id], _size(node), caption_drop(layout))))
    in_sight = (each for each in labels if each[1].cut_to(layout.view).height >= each[1].height - 1)
    return [each for node, rect in in_sight for each in _put(node, rect)]


def at_the_foot(layout: BoardLayout, overview: Action | None, place: Rect | None) -> list[Placed]:
    """The banner; and the way to see the whole table, in its `place` if the screen keeps one."""
    bottom = layout.felt.y + layout.covered
    band, placed = layout.felt._replace(y=bottom, height=layout.view.y - bottom), []
    if overview and place is None:
        width, height, *_least = _size(overview_place())
        place = band.aligned(width, height, 1, 0.5).moved(-px(4), 0)
        band = band._replace(width=place.x - band.x)
        placed += _put(tool(overview), place)
    elif overview and place:
        placed += _put(tool(overview, styles.BUTTON), place)
    if layout.scene.banner:
        banner = _banner(layout.scene.banner)
        width, height, *_least = _size(banner, band.width - px(12))
        placed += _put(banner, band.aligned(width, height, 0.5, 0))
    return placed


def tallies(layout: BoardLayout, worths: Mapping[Piece, int]) -> Iterator[Placed]:
    """Over each piece what it counts, and over a row's last so far, their sum."""
    style = (TINY if current_scale().is_phone else BODY).bold
    for row in layout.scene.rows if worths else ():
        counted = [piece for piece in row.pieces if piece in worths]
        for index, piece in enumerate(counted):
            words = f"+{worths[piece]}" if index else str(worths[piece])
            if index and piece is counted[-1]:
                words += f" = {sum(map(worths.__getitem__, counted))}"
            label, tile = Box(Text(words, style), styles.TAG, (4, 0)), layout.pieces[piece]
            width, height, *_least = _size(label)
            x = max(tile.x, tile.centered(width, height).x)
            y = tile.top - min(height * 0.3, tile.width * 0.12)
            yield from _put(label, Rect(x, y, width, height).kept_inside(layout.felt))


@remembered_part
def _banner(scale: Scale, words: str) -> Node:
    text = Text(words, TINY if scale.is_phone else SMALL, lines=1)
    return Spoken(pill(Box(text, align=(0.5, None))))


@remembered_part
def _caption(_scale: Scale, words: str) -> Node:
    return Box(Text(words, BODY), most=(_WIDEST_CAPTION, UNBOUNDED), align=(0.5, 0))


def _caption_width(words: str) -> float:
    return _size(_caption(words)).width


def _fault_tags(layout: BoardLayout) -> Iterator[tuple[Node, Rect]]:
    """Under its row or beside it, where that hides nothing. Else its badge must do."""
    if not layout.scene.faults:
        return
    taken = [rect for _emblem, rect in row_badges(layout)]
    room, badge = layout.view, layout.grid.cell + px(4)
    for row_id, fault in layout.scene.faults.items():
        tag, row = _tag(fault), layout.rows[row_id]
        size = _size(tag)
        level = row.centered(size.width, size.height)
        below = _under(row, size, min(px(9), max(px(1), layout.grid.line_gap - size.height)))
        places = (
            below._replace(x=below.kept_inside(room).x),
            level._replace(x=row.right + badge),
            level._replace(x=row.x - badge - size.width),
        )
        near = (other for other in layout.rows.values() if other.top > below.y)
        others = [other for other in near if other.y < max(row.top, level.top) and other != row]
        for rect in places:
            # Beside its row, it keeps further from the next, so as not to be taken for that one's.
            reach = rect.centered(rect.width + 4 * badge * (rect is not places[0]), rect.height)
            is_clear = not any(map(reach.overlaps, others)) and not any(map(rect.overlaps, taken))
            if is_clear and rect == rect.kept_inside(room):
                taken.append(rect)
                yield tag, rect
                break


@remembered_part
def _tag(_scale: Scale, words: str) -> Node:
    return Box(Text(words, TINY.bold), styles.NOT_YET, (8, 1))


def _under(row: Rect, label: Size, drop: float) -> Rect:
    return Rect(row.center[0] - label.width / 2, row.y - drop - label.height, *label[:2])


def _size(node: Node, width: float = UNBOUNDED) -> Size:
    return Layout(current_scale(), ruler).size_of(node, width)


def _put(node: Node, rect: Rect) -> list[Placed]:
    return lay_out(node, current_scale(), ruler, rect, _ON_FELT)

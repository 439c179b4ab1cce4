"""The words on the board, as nodes in their places: captions, faults, tallies and a legend."""

from collections.abc import Callable, Iterator, Mapping

from tutor.activity.actions import Action
from tutor.activity.board.pieces import Piece
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.board import BoardLayout, Measures
from tutor.ui.geometry.rect import Rect
from tutor.ui.render.lettering import ruler
from tutor.ui.scale import Scale, current_scale, px
from tutor.ui.view import styles
from tutor.ui.view.buttons import least_side
from tutor.ui.view.cards import pill
from tutor.ui.view.groups import FirstThatFits, Row
from tutor.ui.view.layout import Layout, Node, Placed, Size, Surround, lay_out
from tutor.ui.view.nodes import UNBOUNDED, Box, Picture, Pressable, Text, centered
from tutor.ui.view.parts import remembered_part
from tutor.ui.view.pictures import Badge, Glyph
from tutor.ui.view.slots import BoardSlot
from tutor.ui.view.styles import BODY, SMALL, TINY, Ink

_ON_FELT = Surround(styles.FELT, align=0.5)
_WIDEST_CAPTION = 340
_LEAST_TILE_FOR_WORDS = 40  # under a smaller one, a fault is only a "!"
_KNOB = styles.BUTTON._replace(lip=None, edge=theme.AMBER_EDGE, corner=28)


def measures(slot: BoardSlot, area: Rect, previous: BoardLayout | None) -> Measures:
    """Room for words is not given back while the same table is on show."""
    scale, scene = current_scale(), slot.scene
    captions = max(_size(_caption(text)).height for text in (".", *scene.captions.values()))
    foot = _size(_banner(scene.banner or "."), area.width - px(12)).height
    foot = foot if scene.turn is not None or scene.banner else 0
    if previous and previous.frame[0] == area:
        captions = max(captions, int(previous.frame[1].caption_height))
        foot = max(foot, int(previous.frame[1].foot_height))
    widest, comfortable = scale.pick(96, 64), scale.pick(46, 34)
    if slot.is_crowded:
        widest, comfortable = scale.pick(64, 44), 30 if scale.is_on_its_side else comfortable
    between = _size(slot.between, area.width).height if slot.between else 0
    beside = _size(slot.beside) if slot.beside else Size(0, 0, 0, 0)
    room_beside = beside.width + px(16) if slot.beside else 0
    return Measures(
        px(1),
        captions,
        _caption_width,
        foot,
        widest,
        comfortable,
        between,
        room_beside,
        beside.height,
    )


def around_rows(layout: BoardLayout) -> list[Placed]:
    labels = []
    for row_id, caption in layout.scene.captions.items():
        if caption and row_id in layout.rows:
            node = _caption(caption)
            labels.append((node, _under(layout.rows[row_id], _size(node), px(5))))
    tags = list(_fault_tags(layout))
    labels += tags
    if foot := _foot(layout):
        size, band = _size(foot, layout.felt.width - px(12)), layout.felt.grown(-px(3))
        places = (band.aligned(size.width, size.height, across, 1) for across in (0.5, 0, 1))
        free = (place for place in places if not any(place.overlaps(rect) for _tag, rect in tags))
        labels += [(foot, place) for place in free][:1]
    return [each for node, rect in labels for each in _put(node, rect)]


def tallies(layout: BoardLayout, worths: Mapping[Piece, int]) -> Iterator[Placed]:
    """Over each piece what it counts, and over a row's last so far, their sum."""
    style = (TINY if current_scale().is_phone else BODY).bold
    for row in layout.scene.rows if worths else ():
        counted = [piece for piece in row.pieces if piece in worths]
        for index, piece in enumerate(counted):
            words = f"+{worths[piece]}" if index else str(worths[piece])
            if index and piece is counted[-1]:
                words += f" = {sum(map(worths.__getitem__, counted))}"
            label, tile = Box(Text(words, style), styles.TALLY, (4, 0)), layout.pieces[piece]
            width, height, *_least = _size(label)
            x = max(tile.x, tile.centered(width, height).x)
            yield from _put(
                label, Rect(x, tile.top - height * 0.3, width, height).kept_inside(layout.felt)
            )


def scissors(tile: Rect, cut: Callable[[], None]) -> list[Placed]:
    scale = current_scale()
    side = px(least_side(scale))
    knob = Box(centered(Picture(Glyph("scissors"), 22, 22)), _KNOB)
    place = Rect(tile.x - side / 2, tile.top + px(1), side, side).kept_inside(
        Rect(0, 0, *scale.window)
    )
    return _put(Pressable(Box(knob, padding=(6, 6)), Action(_("Partir aquí"), cut)), place)


def _foot(layout: BoardLayout) -> Node | None:
    """The banner, and what each mark on the board means: as many as fit, and always the first."""
    scene, parts = layout.scene, list[Node]()
    if scene.banner:
        parts.append(_banner(scene.banner))
    if scene.locked:
        parts.append(_key(atlas.Emblem.PADLOCK, _("Se abre cuando te bajes")))
    if not (scene.fresh - scene.dimmed).isdisjoint(layout.pieces):
        parts.append(_key(atlas.Emblem.SPARK, _("Recién llegada")))
    if scene.own:
        parts.append(_key(atlas.Emblem.DOT, _("Tuya, de este turno")))
    return _as_many_as_fit(tuple(parts)) if parts else None


@remembered_part
def _as_many_as_fit(_scale: Scale, parts: tuple[Node, ...]) -> Node:
    return FirstThatFits([Row(parts[:count], 14) for count in range(len(parts), 0, -1)])


@remembered_part
def _banner(scale: Scale, words: str) -> Node:
    return pill(Box(Text(words, TINY if scale.is_phone else SMALL, lines=1), align=(0.5, None)))


@remembered_part
def _key(_scale: Scale, picture: atlas.Emblem, words: str) -> Node:
    return Row([Picture(Badge(picture), 18, 18), Text(words, TINY.in_ink(Ink.SOFT), lines=1)], 5)


@remembered_part
def _caption(_scale: Scale, words: str) -> Node:
    return Box(Text(words, BODY), most=(_WIDEST_CAPTION, UNBOUNDED), align=(0.5, 0))


def _caption_width(words: str) -> float:
    return _size(_caption(words)).width


def _fault_tags(layout: BoardLayout) -> Iterator[tuple[Node, Rect]]:
    """A tag that would cover another label, or small tiles, is cut down to a "!"."""
    gap, taken = layout.grid.line_gap, list[Rect]()
    has_room = layout.grid.tile >= px(current_scale().for_text(_LEAST_TILE_FOR_WORDS))
    for row_id, fault in layout.scene.faults.items():
        for words in (fault, "!") if has_room else ("!",):
            tag = _tag(words)
            size = _size(tag)
            drop = min(px(6), gap - size.height + px(3))
            rect = _under(layout.rows[row_id], size, drop).kept_inside(layout.felt)
            if not any(map(rect.overlaps, taken)):
                taken.append(rect)
                yield tag, rect
                break


@remembered_part
def _tag(_scale: Scale, words: str) -> Node:
    return Box(Text(words, TINY.bold), styles.WARNING, (8, 1))


def _under(row: Rect, label: Size, drop: float) -> Rect:
    return Rect(row.center[0] - label.width / 2, row.y - drop - label.height, *label[:2])


def _size(node: Node, width: float = UNBOUNDED) -> Size:
    return Layout(current_scale(), ruler).size_of(node, width)


def _put(node: Node, rect: Rect) -> list[Placed]:
    return lay_out(node, current_scale(), ruler, rect, _ON_FELT)

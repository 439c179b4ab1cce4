"""What is wrong with the screen as it is laid out now."""

from itertools import combinations

from tests.support.headless import WINDOW  # isort: split

from kivy.metrics import Metrics
from kivy.uix.scrollview import ScrollView
from PIL import Image

from tests.support import sight
from tutor.ui.geometry.rect import Rect
from tutor.ui.widgets.boxes import descendants, window_rect
from tutor.ui.widgets.buttons import Pressable
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.tiles import TileStrip

_ROUNDING = 1.5


def flaws(driver):
    screen, least = driver.screen, 48 if min(WINDOW.size) < 600 * Metrics.density else 56
    things = [w for w in descendants(screen) if isinstance(w, Text | Pressable | TileStrip)]
    for thing in things:
        if not _is_inside_its_ancestors(thing):
            yield f"{_name(thing)} is clipped or off the screen"
        if isinstance(thing, Pressable) and min(thing.size) < least * Metrics.density:
            yield f"{_name(thing)} is under {least} dp"
    on_show = {thing: rect for thing in things if (rect := _visible_rect(thing))}
    for (one, first), (other, second) in combinations(on_show.items(), 2):
        if first.overlaps(second) and one not in _ancestors(other):
            yield f"{_name(one)} overlaps {_name(other)}"
    if screen.board:
        layout = driver.layout
        for thing, rect in on_show.items():
            areas = filter(None, (layout.felt, layout.rack))
            if screen.page in _ancestors(thing) and any(map(rect.overlaps, areas)):
                yield f"{_name(thing)} is under the board"
        yield from board_flaws(layout, Rect(0, 0, *WINDOW.size))


def board_flaws(layout, area):
    in_rack = set(layout.scene.rack.pieces if layout.scene.rack else ())
    for surface in filter(None, (layout.felt, layout.rack)):
        if not is_inside(surface, area):
            yield "the board is off the screen"
    for piece, rect in layout.pieces.items():
        if not is_inside(rect, layout.rack if piece in in_rack else layout.felt):
            yield f"{piece} is off its surface"
    racked = [layout.pieces[piece] for piece in in_rack]
    for first, second in combinations([*layout.rows.values(), *racked], 2):
        if first.overlaps(second):
            yield f"{first} overlaps {second}"


def is_inside(inner, outer):
    corners = inner.pos, (inner.right, inner.top)
    return all(outer.distance_to(corner) <= _ROUNDING for corner in corners)


def _ancestors(widget):
    while (widget := widget.parent) is not WINDOW:
        yield widget


def _is_inside_its_ancestors(widget):
    rect = window_rect(widget)
    for ancestor in _ancestors(widget):
        if isinstance(ancestor, ScrollView):
            rect = rect._replace(y=window_rect(ancestor).y, height=0)
        if ancestor.parent is not WINDOW and not is_inside(rect, window_rect(ancestor)):
            return False
    return True


def _visible_rect(widget):
    rect = window_rect(widget).grown(-_ROUNDING)
    for view in (window_rect(each) for each in _ancestors(widget) if isinstance(each, ScrollView)):
        bottom, top = max(rect.y, view.y), min(rect.top, view.top)
        rect = rect._replace(y=bottom, height=top - bottom)
    return rect if rect.height > 0 else None


def _name(widget):
    return repr(getattr(widget, "name", None) or getattr(widget, "words", "tiles")[:40])


def unseen(driver):
    """What the screen claims to show, and the drawn frame does not."""
    driver.hide_the_finger()
    image = sight.frame(driver)
    for text in driver.widgets(Text):
        rect, visible = window_rect(text), _visible_rect(text)
        if text.words.strip() and visible == rect.grown(-_ROUNDING):
            texture = text._label.texture
            letters = Image.frombytes("RGBA", texture.size, texture.pixels).getchannel("A")
            if not sight.shows_text(image, rect, letters):
                yield f"{_name(text)} is not drawn"
    if driver.screen.board:
        scene = driver.layout.scene
        for piece, rect in driver.layout.pieces.items():
            is_plain = piece not in scene.face_down | scene.dimmed | scene.chosen
            if is_plain and sight.can_be_read(piece.tile, rect):
                seen = sight.read_tile(image, rect)
                yield from [f"{piece.tile} is drawn as {seen}"] * (seen != piece.tile)

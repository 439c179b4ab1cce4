"""What is wrong with the screen as it is laid out now."""

from itertools import combinations

from tutor.activity.actions import Action
from tutor.rules.melds import Kind, read
from tutor.text.prose import plain
from tutor.ui.board.marks import row_badges
from tutor.ui.board.sprites import badge_rect
from tutor.ui.geometry.atlas import Emblem
from tutor.ui.geometry.measures import LEAST_TILE
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import SMALLEST_TEXT, current_scale
from tutor.ui.view.layout import Pane
from tutor.ui.view.nodes import Lettering
from tutor.ui.view.pictures import Strip
from tutor.ui.view.slots import BoardSlot, Sensitive

_ROUNDING = 1.5
_THINGS = Lettering, Action, Strip, Sensitive


def flaws(driver):
    scale, screen = current_scale(), driver.screen
    for sheet in screen.sheets:
        yield from layout_flaws(sheet.placed, scale)
    if screen.board:
        layout = driver.layout
        for each in screen.sheet.placed:
            rect, areas = _in_sight(each), filter(None, (layout.view, layout.rack))
            is_over_it = isinstance(each.mark, _THINGS) and rect and any(map(rect.overlaps, areas))
            if is_over_it and not driver.activity.jobs.slow:
                yield f"{name_of(each)} is over the board"
        yield from covered_tiles(driver)
        least = min((rect.width for rect in layout.pieces.values()), default=1e6)
        if least < LEAST_TILE * scale.density and not screen.board.layout.is_overview:
            yield f"a tile is {least:.0f} px wide"
        yield from board_flaws(layout, Rect(0, 0, *scale.window))


def layout_flaws(placed, scale):
    things = [each for each in placed if isinstance(each.mark, (*_THINGS, BoardSlot, Pane))]
    least = (48 if min(scale.window) < 600 * scale.density else 56) * scale.density
    for each in things:
        if not is_inside(each.rect, _room_of(each, scale)):
            yield f"{name_of(each)} is clipped or off the screen"
        if isinstance(each.mark, Action) and min(each.rect.size) < least - 0.5:
            yield f"{name_of(each)} is too small to press"
        if isinstance(each.mark, Lettering) and each.mark.size < SMALLEST_TEXT * scale.density:
            yield f"{name_of(each)} is too small to read"
    for one, other in combinations([t for t in things if isinstance(t.mark, _THINGS)], 2):
        is_one_pane = one.around.pane == other.around.pane
        first, second = (
            t.rect.grown(-_ROUNDING) if is_one_pane else _in_sight(t) for t in (one, other)
        )
        is_its_label = isinstance(other.mark, Action) and not isinstance(one.mark, Action)
        if (
            first
            and second
            and first.overlaps(second)
            and not (is_its_label and is_inside(one.rect, other.rect))
        ):
            yield f"{name_of(one)} overlaps {name_of(other)}"


def broken_words(placed):
    """Those that go on in the next line, letter by letter."""
    for each in placed:
        if isinstance(each.mark, Lettering):
            written = " ".join("".join(run.text for run in line.runs) for line in each.mark.lines)
            whole = "".join(written.split())
            for word in plain(each.mark.prose).split():
                if word in whole and word not in written:
                    yield word


def covered_tiles(driver):
    """Those whose number or suit lies under a badge or a tag."""
    layout, scene = driver.layout, driver.layout.scene
    covers = [each.rect for each in driver.screen.board.picture.labels.placed]
    covers += [rect for _emblem, rect in row_badges(layout)]
    for emblem, pieces in ((Emblem.SPARK, scene.fresh), (Emblem.DOT, scene.own)):
        covers += [badge_rect(layout.pieces[p], emblem) for p in pieces & layout.on_felt]
    for piece in layout.on_felt:
        x, y, width, height = layout.pieces[piece]
        ink = Rect(x + 0.08 * width, y + 0.15 * height, 0.84 * width, 0.72 * height)
        if any(map(ink.overlaps, covers)):
            yield f"{piece.tile} is covered"


def board_flaws(layout, area):
    in_rack = set(layout.scene.rack.pieces if layout.scene.rack else ())
    for surface in filter(None, (layout.felt, layout.rack)):
        if not is_inside(surface, area):
            yield "the board is off the screen"
    view, scrolled = layout.view, layout.hidden - layout.scroll
    felt = view._replace(y=view.y - scrolled, height=view.height + layout.hidden)
    for piece, rect in layout.pieces.items():
        if not is_inside(rect, layout.rack if piece in in_rack else felt):
            yield f"{piece} is off its surface"
    racked = [layout.pieces[piece] for piece in in_rack]
    for first, second in (*combinations(layout.rows.values(), 2), *combinations(racked, 2)):
        if first.overlaps(second):
            yield f"{first} overlaps {second}"


def is_in_order(layout):
    """Read as a page is, the runs go by colour and number, and the groups by number, apart."""
    runs, groups = [], []
    for row in layout.scene.rows:
        reading, rect = read(row.tiles), layout.rows[row.id]
        (runs if reading.kind is Kind.RUN else groups).append((rect, reading.faces[0]))
    for sets in (runs, groups):
        sets.sort(key=lambda each: (-round(each[0].top), each[0].x))
    faces, numbers = [face for _rect, face in runs], [face.number for _rect, face in groups]
    lanes = {(round(rect.top), face.color) for rect, face in runs}
    pairs = [(run, group) for run, _face in runs for group, _face in groups]
    return (
        faces == sorted(faces)
        and numbers == sorted(numbers)
        and len(lanes) == len(dict(lanes))
        and (all(r.right < g.x for r, g in pairs) or all(r.y > g.top for r, g in pairs))
    )


def is_inside(inner, outer):
    corners = inner.pos, (inner.right, inner.top)
    return all(outer.distance_to(corner) <= _ROUNDING for corner in corners)


def name_of(placed):
    mark = placed.mark
    return repr(
        (getattr(mark, "label", "") or getattr(mark, "prose", "") or type(mark).__name__)[:40]
    )


def _room_of(placed, scale):
    if pane := placed.around.pane:
        return Rect(
            pane.rect.x, pane.rect.y - pane.hidden, pane.rect.width, pane.rect.height + pane.hidden
        )
    return Rect(0, 0, *scale.window)


def _in_sight(placed):
    rect = placed.rect.grown(-_ROUNDING)
    rect = rect.cut_to(placed.around.pane.rect) if placed.around.pane else rect
    return rect if rect.height > 0 else None

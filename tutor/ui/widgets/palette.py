"""The tiles of one colour, to copy a position with."""

from collections.abc import Callable
from functools import partial

from tutor.rules.tiles import NUMBERS, Color, Tile
from tutor.text.prose import tile_name
from tutor.ui import theme
from tutor.ui.geometry.atlas import ASPECT, cell_of
from tutor.ui.scale import is_phone, px, sized
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, flow
from tutor.ui.widgets.buttons import Pressable, least_side


def palette(
    color: Color, can_add: Callable[[Tile], bool], add: Callable[[Tile], None], width: float
) -> Box:
    tiles = [Tile(color, number) for number in NUMBERS]
    side = max(least_side(), min(px(68), width // len(tiles)))
    return flow([_key(t, can_add(t), partial(add, t), side) for t in tiles], width, 0)


def _key(tile: Tile, is_enabled: bool, add: Callable[[], None], side: float) -> Pressable:
    face = side * (0.66 if is_phone() else 0.86)
    key = Pressable(tile_name(tile), add, side, max(side, face * ASPECT + sized(6, 2)))
    key.is_enabled = is_enabled
    with key.canvas:
        paint.picture(cell_of(tile), key.inside.centered(face, face * ASPECT))
        if not is_enabled:
            paint.fill(key.inside, theme.PAPER, corner=0, opacity=0.8)
    return key

"""What the board's geometry must be told of the window, and of the words that lie on it."""

from collections.abc import Callable
from typing import NamedTuple

LEAST_TILE = 32  # dp of the device itself, whatever the zoom


class Measures(NamedTuple):
    """In pixels, unless they say otherwise."""

    dp: float
    least: float  # a tile's width
    widest: float  # on the felt, in dp
    widest_in_rack: float
    caption_height: float
    caption_width: Callable[[str], float]
    is_a_game: bool = False  # each colour keeps a lane, and the rack has two tiers or more
    foot_height: float = 0  # kept free on the felt for a banner
    button_height: float = 0  # kept free there too, while the felt overflows
    strip_height: float = 0  # kept free between felt and rack
    sides: tuple[float, float] = (0, 0)  # kept free to the left and the right of strip and rack
    sides_height: float = 0

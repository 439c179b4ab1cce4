"""Contrast as WCAG 2 defines it."""

import pytest

from tutor.ui import theme
from tutor.ui.view import styles

TILE_FACE = "#F6ECD3"  # its darker end
PAPERS = [theme.PAPER, *theme.TONES.values()]
TILE_INKS = [*theme.TILE_INKS.values(), *(ink for ink, _fill in theme.OTHER_FOURTH_INKS.values())]
NAMED = [*vars(styles).values(), *styles.TONES.values()]
GROUNDS = [each for each in NAMED if isinstance(each, styles.Ground)]
PAIRS = [
    *sorted({(each.ink, each.fill) for one in GROUNDS for each in (one, one.on(styles.FELT))}),
    *((theme.SOFT_INK, paper) for paper in PAPERS),
    *((ink, paper) for ink in TILE_INKS for paper in [*PAPERS, TILE_FACE]),
    (theme.FELT_SOFT_INK, theme.FELT_CENTER),
    (theme.STAR, theme.PAPER),
    (theme.STAR, theme.CARD),
    (theme.STAR_ON_FELT, theme.FELT_CENTER),
]


def luminance(color):
    levels = [level / 255 for level in bytes.fromhex(color[1:])]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_has_a_contrast_of_at_least_4_5(ink, ground):
    dark, light = sorted(map(luminance, (ink, ground)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5

"""The shuffle, the deal and the way that turns go round, on the table seen from above."""

from functools import partial
from itertools import product
from math import cos, sin, tau
from random import Random

from tutor.course.steps.step import Staging
from tutor.rules.dealing import RACK_SIZE
from tutor.rules.tiles import BOX
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.atlas import ASPECT
from tutor.ui.geometry.rect import Rect, curve
from tutor.ui.render import paint
from tutor.ui.render.reel import Reel
from tutor.ui.scale import px
from tutor.ui.view.round_table import PLAYERS, Dealing
from tutor.ui.view.styles import Ground

_SECONDS = {Staging.SHUFFLE: 3.5, Staging.DEAL: 4}
_SHUFFLED = 60  # as many as look like a boxful
_BACK = atlas.Emblem.BACK.cell


def draw_dealing(table: Dealing, _rect: Rect, _under: Ground) -> Reel:
    for index in range(table.arrows):
        start, end = table.seats[index], table.seats[(index + 1) % PLAYERS]
        (x, y), (end_x, end_y) = start.center, end.center
        path = curve(start.center, (x, end_y) if index % 2 else (end_x, y), end.center, px(6))
        between = [p for p in path if min(start.distance_to(p), end.distance_to(p)) > px(4)]
        if len(between) > 2:
            paint.arrow(between, theme.FELT_SOFT_INK)
    reel = Reel(partial(_shuffle if table.staging is Staging.SHUFFLE else _deal, table))
    reel.play(_SECONDS.get(table.staging, 0) if table.is_animated else 0)
    return reel


def _deal(table: Dealing, share: float) -> None:
    height = min(table.middle.height * 1.25, table.middle.width * 0.8, px(190))
    paint.stretched("pile", table.middle.centered(height / 0.8, height))
    dealt = share * (PLAYERS * RACK_SIZE + 6) if table.staging is Staging.DEAL else len(BOX)
    for order, (place, seat) in enumerate(product(range(RACK_SIZE), table.seats)):
        step = (seat.width - px(16)) / RACK_SIZE
        home = Rect(seat.x + px(8) + place * step, seat.y + px(5), step * 0.92, step * 1.26)
        if (left := 1 - min(1, (dealt - order) / 6)) < 1:
            x, y = table.middle.center
            paint.picture(_BACK, home.moved((x - home.x) * left, (y - home.y) * left))


def _shuffle(table: Dealing, share: float) -> None:
    """The tiles are turned over one by one, and stirred."""
    rng, middle = Random(0), table.middle
    width = min(px(40), middle.width / 7, middle.height / 2.2)
    reach = min(middle.width / 2 - width / 2, px(260)), middle.height / 2
    for index, tile in enumerate(rng.sample(BOX, _SHUFFLED)):
        radius, angle = rng.random() ** 0.5, rng.uniform(0, tau)
        angle += rng.choice((-1, 1)) * tau * max(0, share - 0.4) ** 1.5
        at = middle.moved(reach[0] * radius * cos(angle), reach[1] * radius * sin(angle))
        is_turned = share > 0.15 + 0.25 * index / _SHUFFLED
        paint.picture(
            _BACK if is_turned else atlas.cell_of(tile), at.centered(width, width * ASPECT)
        )

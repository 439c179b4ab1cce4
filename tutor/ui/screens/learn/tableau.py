"""The table seen from above: its four seats, the shuffle, the deal and the pool."""

from itertools import product
from math import cos, sin, tau
from random import Random

from tutor.activity.actions import Action, Look
from tutor.activity.steps.attempt import Tableau
from tutor.bots.roster import BOTS, SEATED_BOTS
from tutor.course.steps.step import Staging
from tutor.i18n import _
from tutor.rules.dealing import RACK_SIZE
from tutor.rules.tiles import BOX
from tutor.text.prose import plain
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.atlas import ASPECT, Picture
from tutor.ui.geometry.rect import Rect, curve
from tutor.ui.scale import px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.buttons import Pressable
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.reel import Reel
from tutor.ui.widgets.text import fitted_text, pill
from tutor.ui.widgets.typesetting import Style

_SECONDS = {Staging.SHUFFLE: 3.5, Staging.DEAL: 4}
_PLAYERS = 4
_LEFT_IN_THE_POOL = len(BOX) - _PLAYERS * RACK_SIZE
_SHUFFLED = 60  # as many as look like a boxful


class TableFromAbove(Box):
    def __init__(self, tableau: Tableau, width: float, height: float, is_animated: bool) -> None:
        super().__init__(width, height)
        self._staging, room = tableau.staging, self.inside.grown(-px(8))
        side = min(room.width * 0.3, px(210)), min(room.height * 0.4, room.width * 0.36, px(170))
        spread = room.centered(min(room.width, px(1080)), min(room.height, px(640)))
        middle = spread.centered(*side)
        self._seats = [
            middle._replace(y=spread.y),
            middle._replace(x=spread.x),
            middle._replace(y=spread.top - side[1]),
            middle._replace(x=spread.right - side[0]),
        ]
        tall = max(spread.height - 2 * side[1], px(40))
        self._middle = spread.centered(spread.width - 2 * side[0], tall)
        with self.canvas.before:
            paint.felt(self.inside)
            self._draw_arrows(_PLAYERS if tableau.is_answered else 1)
        for index, rect in enumerate(self._seats):
            label = tableau.labels[index] if tableau.labels else ""
            self.put(_seat(index, label, tableau.taps.get(index), *rect.size), *rect.pos)
        self._reel = Reel(self._draw)
        self.canvas.add(self._reel.canvas)
        self._reel.play(_SECONDS.get(self._staging, 0) if is_animated else 0)
        if self._staging in (Staging.POOL, Staging.DEAL):
            words = _("Montón · **{count}**").format(count=_LEFT_IN_THE_POOL)
            text = fitted_text(words, Style(theme.BODY, theme.CARD), self._middle.width, px(40))
            self.put_centered(pill(text, theme.FELT_SHADE), self._middle)

    def _draw_arrows(self, count: int) -> None:
        for index in range(count if self._staging is Staging.TURNS else 0):
            start, end = self._seats[index], self._seats[(index + 1) % _PLAYERS]
            (x, y), (end_x, end_y) = start.center, end.center
            path = curve(start.center, (x, end_y) if index % 2 else (end_x, y), end.center, px(6))
            between = [p for p in path if min(start.distance_to(p), end.distance_to(p)) > px(4)]
            if len(between) > 2:
                paint.arrow(between, theme.FAULT)

    def _draw(self, share: float) -> None:
        if self._staging is Staging.SHUFFLE:
            self._draw_shuffle(share)
            return
        height = min(self._middle.height * 1.25, self._middle.width * 0.8, px(190))
        paint.stretched("pile", self._middle.centered(height / 0.8, height))
        dealt = share * (_PLAYERS * RACK_SIZE + 6) if self._staging is Staging.DEAL else len(BOX)
        for order, (place, seat) in enumerate(product(range(RACK_SIZE), self._seats)):
            step = (seat.width - px(16)) / RACK_SIZE
            home = Rect(seat.x + px(8) + place * step, seat.y + px(6), step * 0.92, step * 1.26)
            if (left := 1 - min(1, (dealt - order) / 6)) < 1:
                x, y = self._middle.center
                paint.picture(
                    Picture.BACK.cell, home.moved((x - home.x) * left, (y - home.y) * left)
                )

    def _draw_shuffle(self, share: float) -> None:
        """The tiles are turned over one by one, and stirred."""
        rng, middle = Random(0), self._middle
        width = min(px(40), middle.width / 7, middle.height / 2.2)
        reach = min(middle.width / 2 - width / 2, px(260)), middle.height / 2
        for index, tile in enumerate(rng.sample(BOX, _SHUFFLED)):
            radius, angle = rng.random() ** 0.5, rng.uniform(0, tau)
            angle += rng.choice((-1, 1)) * tau * max(0, share - 0.4) ** 1.5
            at = middle.moved(reach[0] * radius * cos(angle), reach[1] * radius * sin(angle))
            cell = (
                Picture.BACK.cell
                if share > 0.15 + 0.25 * index / _SHUFFLED
                else atlas.cell_of(tile)
            )
            paint.picture(cell, at.centered(width, width * ASPECT))


def _seat(index: int, label: str, tap: Action | None, width: float, height: float) -> Box:
    bot = (None, *SEATED_BOTS)[index]
    name = BOTS[bot].name if bot else _("Tú")
    seat = Pressable(plain(tap.label), tap.run, width, height) if tap else Box(width, height)
    if tap and isinstance(seat, Pressable):
        seat.is_enabled = tap.is_enabled
        with seat.canvas.before:
            paint.fill(seat.inside, theme.FELT_TOOL if tap.is_enabled else theme.FELT_OFF)
            if tap.look is Look.CHOSEN:
                paint.outline(seat.inside, theme.AMBER, 18, 4)
    room = seat.inside.grown(-px(4)).cut_bottom(width / RACK_SIZE * 1.3 + px(3))[1]
    mark = tap.label[0] if tap and tap.label[0] in "✓✗" else ""
    title = f"{mark} {name if bot else ''}".strip()  # the learner's face already says who it is
    words = ("\n" if width < px(150) else " · ").join(
        filter(None, [title and f"**{title}**", label])
    ) or " "
    text = fitted_text(
        words, Style(theme.BODY, theme.CARD, align="center"), room.width, room.height * 0.45
    )
    below, above = room.cut_bottom(text.height)
    face = Portrait(bot, min(above.height, above.width * 0.7), name)
    return seat.put_centered(face, above).put_centered(text, below)

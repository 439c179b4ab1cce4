"""A whole game as a line for each player's tiles, with its key moments. A tap goes to that turn."""

from typing import Any

from kivy.graphics import Rectangle, SmoothLine

from tutor.activity.match.review import GameReview
from tutor.coach.review import Finding
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.scale import px, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.text import fitted_text
from tutor.ui.widgets.typesetting import Style, typeset

_INKS = (theme.FELT_CENTER, "#A8997F", "#7E8FB5", "#B58AA5")
_MISS, _OWN, _GIFT = ("?", "#B4541E"), ("★", "#6F35A5"), ("!", theme.INK)


class Timeline(Box):
    def __init__(self, review: GameReview, width: float, height: float) -> None:
        super().__init__(width, height)
        self._review, games = review, review.games
        legend, plot = self.inside.grown(-px(6)).cut_left(px(96) if width > px(600) else 0)
        self._plot = plot.grown(-px(10))
        self._most = max(len(rack) for game in games for rack in game.racks)
        each = self._plot.width / (len(games) - 1)
        with self.canvas.before:
            paint.fill(self.inside, theme.CARD)
            x, _y = self._point(review.turn + 1, 0)
            band = Rect(x, 0, 0, height).centered(max(px(10), min(each, px(44))), height)
            paint.flat(band.kept_inside(self.inside), theme.AMBER, opacity=0.35)
            for seat in reversed(range(len(review.seats))):
                paint.ink(_INKS[seat])
                points = (self._point(turn, seat) for turn in range(len(games)))
                SmoothLine(points=[number for point in points for number in point], width=px(1.8))
        self._marks = []  # kept, or their textures would not come back with the graphics
        for moment in review.moments:
            sign, color = {Finding.OWN_PLAY: _OWN, Finding.GIFT: _GIFT}.get(moment.kind, _MISS)
            disc = Rect(
                *self._point(moment.turn + 1, games[moment.turn].seat_to_play), 0, 0
            ).centered(px(28), px(28))
            label = typeset(
                sign, Style(px(17) * 100 / text_px(100), theme.CARD, True), float("inf")
            )
            self._marks.append(label)
            with self.canvas:
                paint.circle(disc, color)
                paint.ink(theme.CARD)
                rect = disc.centered(*label.texture.size)
                Rectangle(pos=rect.pos, size=rect.size, texture=label.texture)
        for seat, name in enumerate(review.names if legend.width else ()):
            line, legend = legend.cut_top((height - px(12)) / len(review.seats))
            style = Style(theme.TINY, theme.SOFT_INK)
            self.put_left(
                fitted_text(shortened(name, 10), style, line.width - px(20), line.height),
                line.moved(px(20), 0),
            )
            with self.canvas:
                paint.circle(line.cut_left(px(20))[0].centered(px(10), px(10)), _INKS[seat])

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        x, review = self.to_local(*touch.pos)[0], self._review

        def distance(turn: int) -> float:
            is_key = any(moment.turn == turn for moment in review.moments)
            away = abs(self._point(turn + 1, 0)[0] - x)
            return float(away - px(16) * is_key)

        review.go_to(min(range(len(review.games) - 1), key=distance))
        return True

    def _point(self, turns: int, seat: int) -> Point:
        games, plot = self._review.games, self._plot
        tiles = len(games[turns].racks[seat])
        return plot.x + plot.width * turns / (
            len(games) - 1
        ), plot.y + plot.height * tiles / self._most

"""Text, as large as its words."""

from kivy.graphics import Color, Rectangle

from tutor.text.prose import plain
from tutor.ui import theme
from tutor.ui.geometry.rect import Point
from tutor.ui.icons import CODE_POINTS
from tutor.ui.scale import px, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.typesetting import Style, fitted, typeset

BODY = Style()
SOFT = Style(theme.SMALL, theme.SOFT_INK)
LARGE = Style(theme.LARGE)
STRONG = Style(theme.LARGE, is_bold=True)
HEADING = Style(theme.HEADING, is_bold=True)
TITLE = Style(theme.TITLE, is_bold=True)


class Text(Box):
    def __init__(self, prose: str, style: Style = BODY, width: float = float("inf")) -> None:
        self.prose, self.words = prose, plain(prose)
        self.style = style
        self._label = typeset(prose, style, width)
        super().__init__(*self._label.texture.size)
        with self.canvas:
            Color(1, 1, 1)
            Rectangle(size=self.size, texture=self._label.texture)


def fitted_text(prose: str, style: Style, width: float, height: float) -> Text:
    return Text(prose, fitted(prose, style, width, height), width)


def icon(name: str, side: float, color: str = theme.INK) -> Text:
    """`side` is in pixels: it does not grow with the text."""
    return Text(chr(CODE_POINTS[name]), Style(side * 100 / text_px(100), color))


def pill(content: Box, color: str, padding: Point = (9, 3), corner: float = 24) -> Box:
    box = Box(content.width + 2 * px(padding[0]), content.height + 2 * px(padding[1]))
    with box.canvas.before:
        paint.fill(box.inside, color, corner)
    return box.put_centered(content, box.inside)

"""People: their faces, and the teacher with something to say."""

from tutor.text.prose import literal, plain
from tutor.ui import theme
from tutor.ui.scale import px, sized, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import GAP, Box, inner_width, on_felt, padding, row
from tutor.ui.widgets.text import Text, fitted_text
from tutor.ui.widgets.typesetting import Style

TEACHER = "experto"


class Portrait(Box):
    """A bot's face in a ring. A person, who has no `face`, gets the initials of their name."""

    def __init__(
        self, face: str | None, side: float, name: str = "", ring: str = theme.CARD
    ) -> None:
        super().__init__(side, side)
        within = self.inside.grown(-max(px(2), side * (0.04 if ring == theme.CARD else 0.08)))
        with self.canvas.before:
            paint.circle(self.inside, ring)
            if face:
                paint.stretched(f"bot-{face}", within)
            else:
                paint.circle(within, theme.SAND)
        if not face:
            style = Style(side * 38 / text_px(100), theme.FELT, is_bold=True)
            letters = plain(name) if len(name) <= 2 else _initials(plain(name))
            self.put_centered(Text(literal(letters), style), within)


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()


def advice_panel(text: str, width: float, height: float) -> Box:
    """The teacher on a stretch of felt, for the room that a short page leaves."""
    side = min(sized(120, 64), height - 2 * padding())
    room = min(inner_width(width) - side - px(GAP + 8), text_px(620))
    words = fitted_text(text, Style(theme.LARGE, theme.CARD), room, height - 2 * padding())
    return on_felt(row([Portrait(TEACHER, side), words], GAP + 8), width, height, align=0.5)

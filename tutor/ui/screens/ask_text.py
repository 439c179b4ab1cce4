"""A line to type. Its card is at the top, clear of an on-screen keyboard."""

from collections.abc import Callable
from typing import Any

from kivy.utils import get_color_from_hex

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Tone
from tutor.i18n import _
from tutor.text.refusals import Refused
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.screens.dialogs import CardScreen
from tutor.ui.screens.screen import Navigator
from tutor.ui.widgets import paint
from tutor.ui.widgets.action_bar import action_bar
from tutor.ui.widgets.boxes import Box, card, column, inner_width, padding
from tutor.ui.widgets.text import BODY, STRONG, fitted_text
from tutor.ui.widgets.typesetting import line_height

_MOST_TO_KEEP = 5000  # letters of one paste; far more would freeze the field


class AskTextScreen(CardScreen):
    has_text_field = True

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        text: str,
        accept: Callable[[str], object],
        then: Callable[[], None] | None = None,
        on_typing: Callable[[str], None] = lambda _text: None,
    ) -> None:
        """`accept` may raise `Refused`. Without `then`, it goes back."""
        super().__init__(navigator)
        self.field: Any = None
        self._title, self._first_text = title, text
        self._accept, self._then = accept, then or navigator.back
        self._on_typing, self._refusal = on_typing, ""

    def enter(self) -> None:
        self.field.focus = True

    def leave(self) -> None:
        if self.field:
            self.field.focus = False

    def build(self) -> None:
        self.leave()
        room = self.dim()
        width = inner_width(room.width)
        frame = Box(width, text_px(theme.HEADING) * 1.3 + px(32))
        with frame.canvas.before:
            paint.panel(frame.inside, theme.CARD, theme.FELT_CENTER, corner=14, thickness=3)
        self.field = _field(self.field.text if self.field else self._first_text, frame)
        self.field.bind(text=lambda _field, text: self._on_typing(text))
        done = Action(_("Listo"), self._submit, Look.PRIMARY)
        parts = [
            fitted_text(self._title, STRONG, width, line_height(STRONG)),
            frame.put(self.field, 0, 0),
            action_bar([Action(_("Cancelar"), self.navigator.back)], [done], width),
        ]
        if self._refusal:
            spare = room.height - 2 * padding() - sum(part.height + px(8) for part in parts)
            parts.insert(2, fitted_text(f"**{self._refusal}**", BODY, width, spare))
        face = card(
            column(parts, 8), room.width, theme.TONES[Tone.WRONG] if self._refusal else theme.PAPER
        )
        self.page.put(face, room.x, room.top - face.height)

    def _submit(self) -> None:
        try:
            self._accept(self.field.text)
        except Refused as reason:
            self._refusal = str(reason)
            self.refresh()
            self.enter()
        else:
            self._then()


def _field(text: str, frame: Box) -> Any:
    # Importing it starts the clipboard, which would delay the first screen.
    from kivy.uix.textinput import TextInput

    return TextInput(
        text=text,
        input_type="text",  # the default is Android's limited keyboard
        multiline=False,
        write_tab=False,
        text_validate_unfocus=False,
        unfocus_on_touch=False,
        use_bubble=False,  # its menu is in English
        input_filter=lambda typed, _is_undo: typed[:_MOST_TO_KEEP],
        font_name=theme.FONT,
        font_size=text_px(theme.HEADING),
        padding=[px(16)] * 4,
        size_hint=(None, None),
        size=frame.size,
        background_color=(0, 0, 0, 0),
        foreground_color=get_color_from_hex(theme.INK),
        cursor_color=get_color_from_hex(theme.INK),
        cursor_width=px(2),
    )

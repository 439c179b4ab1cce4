"""A line to type. The field and its button are at the top, clear of an on-screen keyboard."""

from collections.abc import Callable
from typing import Any

from kivy.utils import get_color_from_hex

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.i18n import _
from tutor.text.refusals import Refused
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import note_card

_MOST_TO_KEEP = 5000  # letters of one paste; far more would freeze the field


class AskTextScreen(Screen):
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
        area = self.header(self._title, [Button(Action(_("Listo"), self._submit, Look.PRIMARY))])
        band, rest = area.cut_top(text_px(theme.HEADING) * 1.3 + px(32), px(10))
        frame = Box(*band.size)
        with frame.canvas.before:
            paint.panel(frame.inside, theme.CARD, theme.FELT_CENTER, corner=14, thickness=3)
        self.field = _field(self.field.text if self.field else self._first_text, frame)
        self.field.bind(text=lambda _field, text: self._on_typing(text))
        self.page.put(frame.put(self.field, 0, 0), *band.pos)
        if self._refusal:
            self.fill(rest, lambda width: note_card(Note(Tone.WRONG, self._refusal, ""), width))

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

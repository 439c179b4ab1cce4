"""Where text is typed: the one piece of Kivy's own that a screen has."""

from typing import Any

from kivy.utils import get_color_from_hex

from tutor.text.name_lists import LONGEST_LIST
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px
from tutor.ui.view.slots import Typing

_MOST_TO_KEEP = 5000  # letters of one paste; far more would freeze the field


def new_field(typing: Typing) -> Any:
    # Importing it starts the clipboard, which would delay the first screen.
    from kivy.uix.textinput import TextInput

    # One letter more than a list may have, so that a longer one is refused and not cut short.
    most = LONGEST_LIST + 1 if typing.has_lines else _MOST_TO_KEEP
    field = TextInput(
        text=typing.text,
        input_type="text",  # the default is Android's limited keyboard
        multiline=typing.has_lines,
        write_tab=False,
        text_validate_unfocus=False,
        unfocus_on_touch=False,
        use_bubble=False,  # its menu is in English
        input_filter=lambda typed, _is_undo: typed[:most],
        font_name=theme.FONT,
        size_hint=(None, None),
        background_color=(0, 0, 0, 0),
        foreground_color=get_color_from_hex(theme.INK),
        cursor_color=get_color_from_hex(theme.INK),
        cursor_width=px(2),
    )
    field.bind(text=lambda _field, text: typing.on_typing(text))
    if not typing.has_lines:  # so that a new name takes the place of the old
        field.bind(
            focus=lambda _field, has_it: has_it and field.text == typing.text and field.select_all()
        )
    return field


def put_field(field: Any, typing: Typing, rect: Rect) -> None:
    field.pos, field.size = rect.pos, rect.size
    field.font_size = typing.size
    above = px(12) if typing.has_lines else (rect.height - typing.size * 1.25) / 2
    field.padding = px(16), above, px(16), above * typing.has_lines
    if typing.has_lines and field.text != typing.text:  # a button has pasted into it
        field.text = typing.text

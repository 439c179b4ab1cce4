"""A number to type, on large keys."""

from collections.abc import Callable

from tutor.activity.actions import Action, Keypad, Look, is_keypad_key, retyped
from tutor.i18n import _
from tutor.ui.scale import px
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.faces import advice_panel
from tutor.ui.widgets.keypad import keypad


class AskNumberScreen(Screen):
    def __init__(
        self, navigator: Navigator, title: str, most: int, accept: Callable[[int], None]
    ) -> None:
        super().__init__(navigator)
        self._title, self._most, self._accept, self._typed = title, most, accept, ""

    def advice(self) -> str:
        return _("Escribe un número del 0 al {most}.").format(most=self._most)

    def build(self) -> None:
        is_valid = bool(self._typed) and int(self._typed) <= self._most
        area = self.footer(
            self.header(self._title, []),
            [],
            [Action(_("Listo"), self._submit, Look.PRIMARY, is_valid)],
        )
        keys = keypad(Keypad(self._typed, self.press_key), area.width)
        self.page.put(keys, *area.pos)
        rest = area.cut_bottom(keys.height, px(10))[1]
        self.page.put(advice_panel(self.advice(), *rest.size), *rest.pos)

    def press_key(self, name: str) -> bool:
        if is_keypad_key(name):
            self._typed = retyped(self._typed, name)
            self.refresh()
        return is_keypad_key(name)

    def _submit(self) -> None:
        self.navigator.back()
        self._accept(int(self._typed))

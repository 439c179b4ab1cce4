"""Cards that lie over the screen, to say one thing or to ask one."""

from collections.abc import Callable, Sequence

from tutor.activity.actions import Action, Look
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, sized, text_px
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import (
    SCROLL_BAR,
    Box,
    card,
    column,
    flow,
    inner_width,
    padding,
    scrolling,
    share_of,
)
from tutor.ui.widgets.buttons import Button, bar_height
from tutor.ui.widgets.faces import TEACHER, Portrait
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style


class CardScreen(Screen):
    is_card = True

    def dim(self) -> Rect:
        """Darkens what is behind, and returns the room for the card."""
        shade = Box(*self.size)
        with shade.canvas:
            paint.flat(shade.inside, theme.FELT_SHADE, opacity=0.72)
        self.page.put(shade, 0, 0)
        is_low = self.height < px(480)
        width = min(self.area.width - px(8), text_px(700 if is_low else 560))
        return self.area.centered(width, self.area.height)

    def show_card(
        self, text: str, actions: Sequence[Action], has_face: bool = True, picture: Table = ()
    ) -> None:
        room, is_low = self.dim(), self.height < px(480)
        width = inner_width(room.width) - px(12)
        each = share_of(width, 2 if len(actions) > (1 if is_low else 3) else 1, 8)
        buttons = flow([Button(action, each, bar_height()) for action in actions], width, 8)
        face: list[Box] = [Portrait(TEACHER, sized(96, 72))] if has_face and not is_low else []
        if picture:
            side, apart = (sized(44, 30), 18) if len(picture) < 9 else (sized(34, 24), 2)
            face = [flow([TileStrip(meld, side) for meld in picture], width, apart, 0.5)]
        most = room.height - 2 * padding() - sum(part.height + px(16) for part in (buttons, *face))
        style = Style(theme.LARGE, align="center" if len(text) < 160 else "left")
        words = Text(text, style, width - px(SCROLL_BAR))
        view = (
            scrolling(words, words.width + px(SCROLL_BAR), most) if words.height > most else words
        )
        content = column([*face, view, buttons], 16, align=0.5)
        self.page.put_centered(card(content, content.width + 2 * padding(), theme.PAPER), room)

    def closing(self, run: Callable[[], object]) -> Callable[[], None]:
        def close_and_run() -> None:
            self.navigator.back()
            run()

        return close_and_run


class NoticeScreen(CardScreen):
    def __init__(
        self, navigator: Navigator, text: str, offers: Sequence[Action] = (), picture: Table = ()
    ) -> None:
        super().__init__(navigator)
        self._text, self._offers, self._picture = text, offers, picture

    def build(self) -> None:
        self.show_card(self._text, [self._way_on(), *self._offers], picture=self._picture)

    def _way_on(self) -> Action:
        return Action(_("Entendido"), self.navigator.back, Look.PRIMARY)


class ConfirmScreen(NoticeScreen):
    """The amber button is the one that changes nothing."""

    def __init__(
        self, navigator: Navigator, text: str, label: str, run: Callable[[], None], keep: str = ""
    ):
        super().__init__(navigator, text, [Action(label, self.closing(run))])
        self._keep = keep or _("No, conservar")

    def _way_on(self) -> Action:
        return Action(self._keep, self.navigator.back, Look.PRIMARY)


class ErrorScreen(NoticeScreen):
    # The screen behind may be what failed.
    is_card, is_on_felt = False, True

    def _way_on(self) -> Action:
        return Action(_("Ir al inicio"), self.navigator.go_home, Look.PRIMARY)

"""Where each thing of a game lies. It depends on the window alone, so nothing shifts in play."""

from typing import NamedTuple

from tutor.ui.board import marks
from tutor.ui.geometry.board import Measures
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import is_phone, px, text_px
from tutor.ui.screens.match.rivals import seat_height
from tutor.ui.widgets.action_bar import gap
from tutor.ui.widgets.buttons import bar_height
from tutor.ui.widgets.text import BODY
from tutor.ui.widgets.typesetting import line_height


class Places(NamedTuple):
    menu: Rect
    rivals: Rect
    replay: Rect | None  # a narrow screen has it only in the menu
    tools: Rect
    playing: Rect
    drawing: Rect
    board: Rect
    measures: Measures
    # With None, these lie where the board leaves room: over the rack, and beside it.
    line: Rect | None = None
    pile: Rect | None = None


def places_in(area: Rect) -> Places:
    is_upright = area.height > area.width
    if not is_phone():
        return _on_a_tablet(area, is_upright)
    return _on_an_upright_phone(area) if area.width < px(660) else _on_a_phone_on_its_side(area)


def _on_a_tablet(area: Rect, is_upright: bool) -> Places:
    top, rest = area.cut_top(seat_height())
    menu, top = top.cut_left(px(92), px(20))
    replay, rivals = top.cut_right(px(92), px(8))
    foot, rest = rest.cut_bottom(bar_height(), gap())
    if is_upright:
        tools, rest = rest.cut_bottom(bar_height(), gap())
        width = (foot.width - gap()) / 2
        playing, drawing = foot.cut_right(width, gap())
    else:
        width = min(text_px(230), foot.width * 0.23)
        playing, foot = foot.cut_right(width, gap())
        drawing, tools = foot.cut_right(width, gap())
    measures = marks.measures(has_foot=True)._replace(
        widest=64,
        strip_height=(3 if is_upright else 2) * line_height(BODY) + px(2),
        beside_rack=px(150),
        least_rack_height=px(84),
    )
    menu, replay = (place.cut_top(bar_height())[0] for place in (menu, replay))
    if is_upright:
        return Places(menu, top, None, tools, playing, drawing, rest, measures)
    return Places(menu, rivals, replay, tools, playing, drawing, rest, measures)


def _on_an_upright_phone(area: Rect) -> Places:
    top, rest = area.cut_top(bar_height())
    menu, top = top.cut_left(px(56), gap())
    pile, rivals = top.cut_right(px(56), px(2))
    foot, rest = rest.cut_bottom(bar_height() + px(4), gap())
    playing, drawing = foot.cut_right((foot.width - gap()) / 2, gap())
    tools, rest = rest.cut_bottom(bar_height(), gap())
    strip = min(3 * line_height(BODY), area.height * 0.12)
    measures = marks.measures(has_foot=True)._replace(widest=44, strip_height=strip)
    return Places(menu, rivals, None, tools, playing, drawing, rest, measures, pile=pile)


def _on_a_phone_on_its_side(area: Rect) -> Places:
    top, rest = area.cut_top(bar_height(), px(2))
    menu, top = top.cut_left(px(56), gap())
    tools, top = top.cut_left(min(px(340), top.width * 0.49), px(12))
    pile, rivals = top.cut_right(px(56), px(2))
    side, board = rest.cut_right(px(176), gap())
    playing, side = side.cut_bottom(bar_height(), gap())
    drawing, line = side.cut_bottom(bar_height(), gap())
    measures = marks.measures(has_foot=True)._replace(widest=44, comfortable=30)
    return Places(menu, rivals, None, tools, playing, drawing, board, measures, line, pile)

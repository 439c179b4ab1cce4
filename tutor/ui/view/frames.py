"""What a whole screen is made in: a page, or a card over the page before it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.activity.actions import Action, Controls
from tutor.i18n import _
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, button_grid, buttons, tool
from tutor.ui.view.cards import card
from tutor.ui.view.groups import Column, FirstThatFits, Overlay, Row
from tutor.ui.view.layout import Layout, Node, Size, Surround
from tutor.ui.view.nodes import (
    UNBOUNDED,
    Box,
    Grow,
    Reserve,
    Scroll,
    Text,
    centered,
    room_for_lines,
    space,
)
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.slots import OVERVIEW
from tutor.ui.view.styles import BODY, HEADING, SMALL, STRONG, Ground

WIDEST_PAGE, WIDE_PAGE, SHORT_PAGE = 1300, 1100, 720  # the most width of its body


def gap(scale: Scale) -> float:
    return scale.pick(10, 5)


def _between_buttons(scale: Scale) -> float:
    return scale.pick(10, 4)


def window(scale: Scale, parts: Sequence[Node | None], ground: Ground | None = None) -> Node:
    """One under another, within the margins."""
    inside = Box(Column(parts, gap(scale)), padding=(scale.pick(16, 8), scale.pick(10, 6)))
    return Box(inside, ground)


def bar(scale: Scale, parts: Sequence[Node | None]) -> Node:
    """A row of buttons, all of one height."""
    return Box(Row(parts, _between_buttons(scale), None), least=(0, scale.pick(62, 48)))


def at_the_top(scale: Scale, action: Action, ground: Ground = styles.TOOL) -> Node:
    """Of one size and in one place, however tall its row is."""
    return Box(
        Box(tool(action, ground), least=(0, scale.pick(62, 48))), align=(None, 0), is_still=True
    )


@remembered_part
def overview_place(_scale: Scale) -> Node:
    """Kept free for the board, which puts a button there while its felt scrolls."""
    room = Action(_("Ver todo"), lambda: None, alternates=[_("Acercar")], icon="zoom-out")
    return Box(Reserve(space(), tool(room)), tag=OVERVIEW)


def header(scale: Scale, controls: Controls, middle: Node) -> Node:
    corner = [at_the_top(scale, action) for action in controls.corner]
    between = Grow(Box(middle, padding=(scale.pick(6, 4), 0), align=(None, 0.5)))
    overview = overview_place() if scale.is_on_its_side else None
    return bar(scale, [at_the_top(scale, controls.back), between, overview, *corner])


def titled_header(scale: Scale, controls: Controls, title: str) -> Node:
    words = Text(title, STRONG if scale.is_phone else HEADING, lines=2)
    below = Column([header(scale, controls, space()), words], gap(scale))
    return FirstThatFits([header(scale, controls, words), below])


@dataclass(frozen=True)
class Toolbar(Node):
    """The tools in one row with the rest. Those that have no room go under "Menú"."""

    controls: Controls
    rest: Sequence[Node] = ()

    def measure(self, layout: Layout, width: int) -> Size:
        return layout.size_of(layout.once(self, self._row, width), width)

    def place(self, layout: Layout, rect: Rect, around: Surround) -> None:
        layout.once(self, self._row, rect.width).place(layout, rect, around)

    def _row(self, layout: Layout, width: int) -> Node:
        controls, tools = self.controls, [*map(tool, self.controls.tools)]
        for hidden in range(len(tools) + 1):
            in_menu = [*controls.tools[:hidden], *controls.seldom]
            menu = [tool(controls.menu(in_menu))] if in_menu and controls.menu else []
            parts = [*menu, *tools[hidden:], *self.rest]
            gaps = layout.px(_between_buttons(layout.scale)) * (len(parts) - 1)
            if sum(layout.size_of(each, width).least_width for each in parts) + gaps <= width:
                break
        return bar(layout.scale, parts)


def main_buttons(scale: Scale, actions: Sequence[Action]) -> list[Node]:
    """They keep the height of two lines, and a width that most labels fit in."""
    width = 0 if scale.is_narrow else min(scale.for_text(scale.pick(230, 170)), scale.wide * 0.22)
    return [Box(Overlay([_two_lines(), button(each)]), least=(width, 0)) for each in actions]


@remembered_part
def _two_lines(scale: Scale) -> Node:
    return Box(room_for_lines(2, BODY), padding=(0, scale.pick(5, 3)))


def toolbar(scale: Scale, controls: Controls, rows: int = 0) -> Node | None:
    """Under a board it is told its `rows`, so that they stay the same as its buttons change."""
    if not (rows or controls.main or controls.tools):
        return None
    main = main_buttons(scale, controls.main)
    stretched, between = [Grow(each) for each in main], Grow(_two_lines())
    ending = stretched if scale.is_narrow and main else [between, *main]
    one = Toolbar(controls, ending)
    two = Column([Toolbar(controls), bar(scale, stretched or [between])], gap(scale))
    if rows or scale.is_on_its_side or not (controls.tools and main):
        return two if rows == 2 else one
    return FirstThatFits([bar(scale, [*map(tool, controls.tools), *ending]), two])


@part
def page(
    scale: Scale,
    title: str,
    controls: Controls,
    *body: Node | None,
    most: float = WIDE_PAGE,
    ground: Ground | None = None,
    key: object = None,
) -> Node:
    """Its body scrolls if it is long, and lies in the middle if it is short."""
    content = Box(Column(body), most=(scale.for_text(most), UNBOUNDED), align=(None, 0.5))
    parts = [titled_header(scale, controls, title), Grow(Scroll(content, key))]
    return window(scale, [*parts, toolbar(scale, controls)], ground)


@part
def workbench(
    scale: Scale,
    title: str,
    controls: Controls,
    work: Node,
    keys: Node,
    switches: Sequence[Action] = (),
    is_short: bool = False,
) -> Node:
    """Something to watch, and the keys and switches that change it. None of them scrolls away."""
    if scale.wide >= scale.for_text(1100) and not is_short:
        controls, switches = controls._replace(tools=[*controls.tools, *switches]), ()
    is_cramped = scale.is_on_its_side and is_short and scale.text_setting > 1
    if switches and is_cramped:  # the keys have no height to give up
        work = Column([Grow(work), buttons(switches)], 6)
    elif switches:
        keys = Column([Grow(keys), buttons(switches)], 6)
    if scale.is_on_its_side:
        words = Grow(Box(Text(title, SMALL.bold), padding=(4, 0), align=(None, 0.5)))
        ending = [*map(tool, controls.tools), *main_buttons(scale, controls.main)]
        top = bar(scale, [at_the_top(scale, controls.back), words, overview_place(), *ending])
        return window(scale, [top, Grow(Row([Grow(work, 3), Grow(keys, 4)], 8, None))])
    both: Node = Column([Grow(work), keys], gap(scale))
    if is_short:
        # From the foot, so that the keys stay put when what is above them changes.
        both = Box(both, most=(scale.for_text(SHORT_PAGE + 200), UNBOUNDED), align=(None, 1))
    return window(
        scale, [titled_header(scale, controls, title), Grow(both), toolbar(scale, controls)]
    )


@part
def dialog(
    scale: Scale,
    words: Node | None,
    actions: Sequence[Action],
    picture: Node | None = None,
    back: Action | None = None,
    corner: Action | None = None,
) -> Node:
    is_low = scale.is_on_its_side
    said = Scroll(Column([picture, words], 16, 0.5)) if words else None
    answers = button_grid(actions, 2 if is_low or len(actions) > 4 else 1)
    content = card(Column([said, answers if said else Scroll(answers)], 16), styles.PAPER)
    sized = Box(
        content, most=(scale.for_text(700 if is_low else 560), UNBOUNDED), align=(None, 0.5)
    )
    left, right = (each and at_the_top(scale, each, styles.BUTTON) for each in (back, corner))
    if is_low and not back:  # there is no height to spare
        return window(scale, [Grow(Row([Grow(sized), right], 4, None))], styles.SHADE)
    top = Row([left, Grow(space()), right], 0, None)
    return window(scale, [top, Grow(sized)], styles.SHADE)


@part
def waiting(scale: Scale, screen: Node, notice: Node) -> Node:
    """The notice lies over the middle of the screen, which can still be used."""
    sized = Box(notice, least=(min(scale.wide - 16, scale.for_text(480)), 0))
    return Overlay([screen, Box(centered(sized), padding=(8, 8))])


@part
def question_page(
    scale: Scale,
    title: str,
    back: Action,
    field: Node,
    actions: Sequence[Action],
    remark: Node | None,
    is_long: bool = False,
) -> Node:
    """All at the top, clear of a keyboard on the screen."""
    top = titled_header(scale, Controls(back), title)
    typed, ways = Box(field, styles.MARKED), main_buttons(scale, actions)
    line: Node = Row([Grow(typed), *ways], 8, None)
    if is_long:
        line = Column([typed, bar(scale, [*map(Grow, ways)])], 8)
    body = Box(
        Column([line, remark and Scroll(remark)]), most=(scale.for_text(SHORT_PAGE), UNBOUNDED)
    )
    return window(scale, [top, body])


@part
def still_page(scale: Scale, title: str, controls: Controls, body: Node) -> Node:
    """Its body sees to its own scrolling, so that part of it can stay in sight."""
    content = Box(body, most=(scale.for_text(WIDEST_PAGE), UNBOUNDED))
    return window(
        scale, [titled_header(scale, controls, title), Grow(content), toolbar(scale, controls)]
    )


@part
def board_page(scale: Scale, title: str, controls: Controls, words: Node, board: Node) -> Node:
    both: Node = Column(
        [Box(Scroll(words), most=(UNBOUNDED, scale.tall * 0.35)), Grow(board)], gap(scale)
    )
    if scale.is_on_its_side:
        both = Row([Grow(Scroll(words), 3), Grow(board, 4)], gap(scale), None)
    return window(
        scale, [titled_header(scale, controls, title), Grow(both), toolbar(scale, controls)]
    )

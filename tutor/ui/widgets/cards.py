"""Cards to press, cards that carry a note, and stars."""

from collections.abc import Callable, Collection, Sequence

from kivy.graphics import Line

from tutor.activity.board.scene import Note
from tutor.rules.tiles import Tiles
from tutor.storage.lessons import MOST_STARS
from tutor.ui import theme
from tutor.ui.scale import px, sized, text_px
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box, card, column, flow, inner_width, padding, share_of
from tutor.ui.widgets.buttons import Pressable, least_side
from tutor.ui.widgets.text import HEADING, SOFT, STRONG, Text, fitted_text
from tutor.ui.widgets.tiles import TileStrip
from tutor.ui.widgets.typesetting import Style


def pressable_cards(
    entries: Sequence[tuple[str, Box, Callable[[], None]]],
    width: float,
    marked: Collection[int] = (),
) -> list[Box]:
    """From each name, content and action, a card; all are as tall as the tallest."""
    tallest = max((content.height for _name, content, _run in entries), default=0)
    height, cards = max(least_side(), tallest + 2 * (padding() - px(4))), []
    for index, (name, content, run) in enumerate(entries):
        pressable = Pressable(name, run, width, height)
        with pressable.canvas.before:
            if index in marked:
                paint.panel(pressable.inside, theme.CARD, theme.AMBER, thickness=4)
            else:
                paint.raised(pressable.inside, theme.CARD, theme.EDGE)
        cards.append(
            pressable.put(content, padding(), height - (padding() - px(4)) - content.height)
        )
    return list(cards)


def menu_cards(
    entries: Sequence[tuple[str, str, Callable[[], None]]],
    width: float,
    columns: int,
    covers: Sequence[Tiles] = (),
) -> Box:
    """From each title, line of detail and action."""
    each = share_of(width, columns)
    room = inner_width(each)
    contents = []
    for index, (title, line, run) in enumerate(entries):
        words = column([Text(title, STRONG, room), Text(line, SOFT, room)], 2)
        contents.append(
            (
                title,
                column([TileStrip(covers[index], sized(52, 32)), words], 6) if covers else words,
                run,
            )
        )
    return flow(pressable_cards(contents, each), width)


def meter(share: float, width: float, height: float = 10) -> Box:
    bar = Box(width, px(height))
    with bar.canvas:
        paint.fill(bar.inside, theme.EDGE)
        if share:
            filled = max(bar.height, bar.width * share)
            paint.fill(bar.inside._replace(width=filled), theme.FELT_CENTER)
    return bar


def note_card(note: Note, width: float, size: float = theme.BODY) -> Box:
    return card(Text(note.words, Style(size), inner_width(width)), width, theme.TONES[note.tone])


def stars(count: int, size: float, color: str = theme.STAR) -> Text:
    return Text(star_marks(count), Style(size, color))


def star_marks(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def figure_card(figure: str, label: str, width: float) -> Box:
    room, style = inner_width(width), SOFT._replace(align="center")
    content = Box(room, text_px(84))
    top, bottom = content.inside.cut_top(content.height / 2)
    content.put_centered(fitted_text(figure, HEADING, *top.size), top)
    return card(content.put_centered(fitted_text(label, style, *bottom.size), bottom), width)


def graph(values: Sequence[int], width: float, height: float) -> Box:
    """A line through them, from the first to the last."""
    box = Box(width, height)
    plot, shown = (
        box.inside.grown(-px(6)),
        values[:: 1 + len(values) // 200] if len(values) > 1 else [0, 0],
    )
    least, spread = min(shown), max(40, max(shown) - min(shown))
    points = [
        (
            plot.x + plot.width * index / (len(shown) - 1),
            plot.y + plot.height * (value - least) / spread,
        )
        for index, value in enumerate(shown)
    ]
    with box.canvas:
        paint.ink(theme.FELT_CENTER if len(values) > 1 else theme.EDGE)
        Line(points=[number for point in points for number in point], width=px(2))
    return box

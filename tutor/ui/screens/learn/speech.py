"""What is said above a step's board: the teacher's question, her remarks, and the progress."""

from collections.abc import Sequence

from tutor.activity.board.scene import Note, Tone
from tutor.i18n import _
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.geometry.rect import Rect
from tutor.ui.scale import px, sized
from tutor.ui.widgets import paint
from tutor.ui.widgets.action_bar import gap
from tutor.ui.widgets.boxes import SCROLL_BAR, Box, column, padding, scrolling
from tutor.ui.widgets.faces import TEACHER, Portrait
from tutor.ui.widgets.text import BODY, HEADING, SOFT, STRONG, Text, fitted_text
from tutor.ui.widgets.typesetting import Style, height_of, line_height

_SIZES = (theme.LARGE + 1, theme.LARGE - 1, theme.BODY, theme.SMALL)
_LEAST_FOR_THE_COUNT = 220  # dp; in less, the bar alone says it
_QUESTIONS_SHARE = 0.46  # where the remarks lie beside it


def speech_height(text: str, width: float, has_notes: bool) -> float:
    """With room for a remark, where one may come."""
    room, least = width - _face_room(width), 3 * line_height(BODY) + 2 * _margin()
    if not has_notes:
        return max(sized(92, 0), _height([text], _SIZES[0], room))
    if _is_wide(width):
        return max(least + px(12), _height([text], theme.BODY, room * _QUESTIONS_SHARE))
    return _height([text], theme.BODY, room) + least


def speech(text: str, notes: Sequence[Note], width: float, height: float) -> Box:
    box = Box(width, height)
    face, room = box.inside.cut_left(_face_room(width))
    if face.width:
        side = min(face.width - gap(), height)
        box.put(Portrait(TEACHER, side), 0, height - side)
    question = Note(Tone.PLAIN, text)
    if notes and _is_wide(width):
        left, right = room.cut_left(room.width * _QUESTIONS_SHARE, gap())
        return box.put(_bubbles([question], left), *left.pos).put(
            _bubbles(notes, right), *right.pos
        )
    # A remark that would leave the question half hidden takes its place.
    both = [question, *notes]
    is_crowded = notes and _height([n.words for n in both], _SIZES[-1], room.width) > room.height
    return box.put(_bubbles(notes if is_crowded else both, room), *room.pos)


def progress_heading(
    title: str, progress: tuple[int, int] | None, width: float, height: float
) -> Box:
    box = Box(width, height)
    if progress is None:
        return box.put_left(fitted_text(title, HEADING, width, height), box.inside)
    step, steps = progress
    bar, words = box.inside.cut_bottom(height * 0.36)
    count = fitted_text(
        _("Paso {step} de {steps}").format(step=step, steps=steps), SOFT, width * 0.42, words.height
    )
    if width >= px(_LEAST_FOR_THE_COUNT):
        box.put_right(count, words)
        words = words.cut_right(count.width, px(8))[1]
    name = fitted_text(shortened(title, 60), STRONG._replace(size=20), *words.size)
    each = width / steps
    with box.canvas:
        for index in range(steps):
            color = (
                theme.FELT_CENTER
                if index < step - 1
                else theme.AMBER
                if index < step
                else theme.EDGE
            )
            place = Rect(index * each, bar.y + px(5), each - min(px(5), each / 4), sized(11, 8))
            paint.fill(place, color, 6)
    return box.put_left(name, words)


def _bubbles(notes: Sequence[Note], room: Rect) -> Box:
    """As large as lets them all be read. If they must scroll, the newest is in view."""
    texts = [note.words for note in notes]
    size = next((s for s in _SIZES if _height(texts, s, room.width) <= room.height), None)
    width = room.width if size else room.width - px(SCROLL_BAR)
    words = [Text(text, Style(size or _SIZES[-1]), width - 2 * padding()) for text in texts]
    needed = sum(text.height + 2 * _margin() + px(4) for text in words) - px(4)
    extra = max(0, int(room.height - needed) // len(notes) - 1)
    bubbles = []
    for note, text in zip(notes, words, strict=True):
        bubble = Box(width, text.height + 2 * _margin() + extra)
        with bubble.canvas.before:
            paint.raised(bubble.inside, theme.TONES[note.tone], theme.SAND)
        bubbles.append(bubble.put_left(text, bubble.inside.grown(-padding()).moved(0, px(2))))
    whole = column(bubbles, 4)
    # The start of the last one, or the top where there is only one.
    above, beyond = whole.height - bubbles[-1].height, max(1, whole.height - room.height)
    return scrolling(whole, *room.size, scroll_y=max(0, 1 - above / beyond))


def _height(texts: Sequence[str], size: float, width: float) -> float:
    heights = [height_of(text, Style(size), width - 2 * padding()) for text in texts]
    return sum(heights) + len(texts) * (2 * _margin() + px(4))


def _margin() -> float:
    return sized(9, 6)


def _face_room(width: float) -> float:
    return 0 if width < px(320) else sized(102, 50)


def _is_wide(width: float) -> bool:
    return width > px(780)

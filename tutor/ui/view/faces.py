"""People to choose among. Each is an action whose icon is their face."""

from collections.abc import Sequence

from tutor.activity.actions import Action
from tutor.text.prose import literal, plain, shortened
from tutor.ui.scale import Scale
from tutor.ui.view.cards import pressable
from tutor.ui.view.groups import Column, Grid
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import UNBOUNDED, Box, Text
from tutor.ui.view.parts import part, remembered_part
from tutor.ui.view.pictures import face
from tutor.ui.view.styles import BODY, SMALL, SNUG, Bulk

_A_FEW = 12
_LONGEST_NAME, _LONGEST_WORD = 44, 11


def brief(name: str, most: int = _LONGEST_NAME) -> str:
    """With no word so long that it would widen its column. A namesake's number stays."""
    words = plain(name).split()
    number = [words.pop()] if words[1:] and words[-1].isdigit() and len(words[-1]) <= 3 else []
    cut = " ".join(shortened(literal(word), _LONGEST_WORD) for word in words)
    return " ".join([shortened(cut, most), *number])


@part
def face_grid(scale: Scale, people: Sequence[Action], has_names: bool = True) -> Node:
    is_large = len(people) <= _A_FEW or not has_names
    cards = [
        pressable(each, _likeness(each.icon, each.label, has_names, is_large)) for each in people
    ]
    least = (
        scale.for_text(scale.pick(170 if is_large else 138, 112))
        if has_names
        else scale.pick(120, 88)
    )
    widest = len(people) * (1.3 * least + 12)
    return Box(Grid(cards, scale.pick(12, 6), least=least), most=(widest, UNBOUNDED))


@remembered_part
def _likeness(_scale: Scale, picture: str, name: str, has_name: bool, is_large: bool) -> Node:
    words = Text(brief(name), (BODY if is_large else SMALL).bold) if has_name else None
    bulk = Bulk.MEDIUM if is_large else Bulk.SMALL
    return Column([face(picture or None, bulk, name), words], SNUG, 0.5)

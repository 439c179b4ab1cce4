"""The layout on trees made at random, with no window."""

from random import Random

import pytest

from tests.support.inspection import layout_flaws
from tests.support.tour import PHONES, SIZES, TEXT_SIZES
from tutor.activity.actions import Action, Controls
from tutor.ui.scale import scale_for
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, buttons
from tutor.ui.view.cards import card
from tutor.ui.view.frames import page
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Grid, Row
from tutor.ui.view.layout import lay_out, share_out
from tutor.ui.view.nodes import Grow, Lettering, Text, centered

STYLES = [styles.TINY, styles.SMALL, styles.BODY, styles.HEADING]


def ruler(text, _font, size):
    return len(text) * size * 11 // 20


def words(rng, most):
    return " ".join(rng.choice("aeiou") * rng.randint(1, 7) for _ in range(rng.randint(1, most)))


def action(rng, **more):
    return Action(words(rng, 2), print, **more)


def tree(rng, depth):
    if depth == 0:
        text = Text(words(rng, 25), rng.choice(STYLES))
        return rng.choice([text, text, button(action(rng)), buttons([action(rng), action(rng)])])
    children = [tree(rng, rng.randrange(depth)) for _ in range(rng.randint(1, 4))]
    in_a_row = Row([rng.choice([child, Grow(child)]) for child in children])
    return rng.choice(
        [
            Column(children, align=rng.choice([None, 0, 0.5])),
            FirstThatFits([in_a_row, Column(children)]),
            Flow(children),
            Grid(children, least=rng.choice([0, 200])),
            card(children[0]),
            centered(children[0]),
        ]
    )


def controls(rng):
    tools = [action(rng, icon="eye") for _ in range(rng.randint(0, 12))]
    back, menu = Action("Volver", print, icon="chevron-left"), Action("Menú", print, icon="menu")
    return Controls(back, lambda hidden: menu._replace(run=hidden), [action(rng)], tools)


@pytest.mark.parametrize("size", SIZES + PHONES, ids=str)
def test_nothing_overlaps_or_overflows_and_no_text_is_small(size):
    rng = Random(str(size))
    for _tree in range(40):
        density = rng.choice((1, 2))
        window = size[0] * density, size[1] * density
        scale = scale_for(window, density, rng.choice(TEXT_SIZES))
        placed = lay_out(page(words(rng, 3), controls(rng), tree(rng, 3)), scale, ruler)
        assert [*layout_flaws(placed, scale)] == []


@pytest.mark.parametrize("size", [SIZES[0], *PHONES], ids=str)
def test_each_tool_is_on_the_page_or_under_the_menu(size):
    rng, scale, with_a_menu = Random(1), scale_for(size, 1, 150), 0
    for _page in range(30):
        offered = controls(rng)
        marks = [each.mark for each in lay_out(page("", offered, Text("")), scale, ruler)]
        shown = [mark for mark in marks if isinstance(mark, Action)]
        hidden = next((mark.run for mark in shown if mark.icon == "menu"), [])
        assert [*hidden, *(mark for mark in shown if mark.icon == "eye")] == offered.tools
        with_a_menu += bool(hidden)
    assert 0 < with_a_menu < 30


def test_a_text_with_no_room_keeps_its_size_and_all_its_letters():
    scale, prose = scale_for((1280, 800), 1, 100), "María Guadalupe Hernández"
    for width in (30, 90, 400):
        placed = lay_out(Text(prose), scale, ruler, (0, 0, width, 800))
        (text,) = (each.mark for each in placed if isinstance(each.mark, Lettering))
        written = "".join(run.text for line in text.lines for run in line.runs)
        assert (text.size, written.replace(" ", "")) == (styles.BODY.size, prose.replace(" ", ""))
        assert max(line.width for line in text.lines) <= width


def test_room_is_shared_without_being_overspent():
    rng = Random(3)
    for _case in range(500):
        leasts = [rng.randrange(100) for _ in range(rng.randint(1, 5))]
        wants = [least + rng.randrange(100) for least in leasts]
        growths, room = [rng.choice((0, 0, 1, 3)) for _ in leasts], rng.randrange(600)
        lengths = share_out(room, leasts, wants, growths)
        assert sum(lengths) == room if any(growths) else sum(lengths) == min(room, sum(wants))
        if sum(leasts) <= room:
            assert all(length >= least for length, least in zip(lengths, leasts, strict=True))

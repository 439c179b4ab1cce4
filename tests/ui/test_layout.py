"""No overlap, nothing off screen, and no small button or text, on any screen."""

from random import Random

import pytest

from tests.support.games import lesson_of
from tests.support.inspection import flaws
from tests.support.tour import PHONES, SIZES, TEXT_SIZES, crowded_game, speaking, tour
from tutor.i18n import languages
from tutor.ui.view.nodes import Lettering
from tutor.ui.view.slots import Typing

FITS = [(size, 1 + number % 2) for number, size in enumerate(SIZES + PHONES)]


def text_sizes(driver):
    """The smallest in which each text is written."""
    marks = [each.mark for each in driver.placed(Lettering | Typing)]
    marks.sort(key=lambda mark: -mark.size)
    return {getattr(mark, "prose", "a field"): mark.size for mark in marks}


def test_every_screen_in_a_small_tablet_with_the_largest_text(launch):
    driver = launch()
    driver.use(SIZES[0], text=150)
    assert [(stop, flaw) for stop in tour(driver) for flaw in flaws(driver)] == []


@pytest.mark.long
@pytest.mark.parametrize("fit", FITS, ids=str)
def test_every_screen_in_each_language_as_its_text_grows(launch, fit):
    driver, found = launch(), []
    driver.use(*fit)
    for stop in tour(driver):
        for language in languages():
            with speaking(driver, language):
                found += [(stop, language, flaw) for flaw in flaws_as_it_grows(driver, fit)]
    assert found == []


def flaws_as_it_grows(driver, fit):
    larger = {}
    for text in reversed(TEXT_SIZES):
        driver.use(*fit, text)
        yield from (f"{flaw} at {text}%" for flaw in flaws(driver))
        sizes = text_sizes(driver)
        assert sizes
        for prose in sizes.keys() & larger.keys():
            if sizes[prose] >= larger[prose]:
                yield f"{prose!r} does not grow from {text}%"
        larger = sizes


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 600), (800, 1280), *PHONES], ids=str)
@pytest.mark.parametrize("language", languages())
def test_every_step_of_every_lesson_with_the_largest_text(launch, size, language):
    driver, found = launch(language=language), []
    driver.use(size, text=150)
    for lesson in driver.app.context.course.lessons:
        for step in lesson.steps:
            driver.open_step(lesson, step)
            found += [(lesson.id, step.id, flaw) for flaw in flaws(driver)]
    assert found == []


@pytest.mark.parametrize("size", SIZES + PHONES, ids=str)
def test_any_split_of_the_tiles_turned_in_mid_turn(launch, size):
    driver, rng = launch(), Random(2)
    for in_rack in (1, 14, 22, 33, 44, 55):
        driver.use(size[::-1], rng.choice((1, 2)), rng.choice(TEXT_SIZES))
        driver.sit_at(crowded_game(rng, in_rack))
        driver.drag(driver.at(driver.layout.scene.rack.pieces[0]), driver.new_row)
        assert list(flaws(driver)) == []
        driver.resize(size, rng.choice((1, 2)))
        assert list(flaws(driver)) == []
        assert len(driver.layout.scene.rack.pieces) == in_rack - 1


def test_a_tool_with_no_room_is_under_the_menu_and_works_from_there(launch):
    rack = "1R 5R 9R 1A 5A 9A 1N 5N 9N"
    play = f'tipo = "jugada"\nbase = "{rack}"\nmeta = {{vaciar = true}}'
    driver = launch(lesson_of('tipo = "explicacion"', play))
    driver.press("Siguiente")
    driver.use(SIZES[0])
    assert "Anterior" in driver.buttons
    driver.use(PHONES[0], text=150)
    assert "Anterior" not in driver.buttons
    driver.press_each("Menú", "Anterior")
    assert driver.activity.index == 0

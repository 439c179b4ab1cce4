"""No overlap, nothing off screen, no clipped label and no small button, on any screen."""

from random import Random

import pytest

from tests.support.inspection import flaws
from tests.support.sampling import sampled
from tests.support.tour import PHONES, SIZES, TEXT_SIZES, crowded_game, tour

# Each size with the largest text and with one of the others, at both densities.
FITS = [(size, 1, 150) for size in SIZES]
FITS += [(size, 2, TEXT_SIZES[number % 2]) for number, size in enumerate(SIZES)]
FITS += [(size, 2, text) for size in PHONES for text in (100, 150)]


@pytest.mark.parametrize("fit", sampled(FITS, every=len(FITS)), ids=str)
def test_every_screen(launch, fit):
    size, density, text = fit
    driver = launch()
    driver.use(size, density, text)
    assert [(stop, flaw) for stop in tour(driver) for flaw in flaws(driver)] == []


@pytest.mark.long
@pytest.mark.parametrize("size", [(1024, 600), (800, 1280), *PHONES], ids=str)
def test_every_step_of_every_lesson_with_the_largest_text(launch, course, size):
    driver, found = launch(), []
    driver.use(size, text=150)
    for lesson in course.lessons:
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

"""Whatever is left half made is there on coming back, and opening one thing drops no other."""

from contextlib import closing
from datetime import date

import pytest

from tests.support.faults import copy_of_format
from tests.support.playing import answer_rightly
from tests.support.tiles import FORMATS, position, table
from tutor.course.steps.puzzle import Puzzle
from tutor.storage.database import Database
from tutor.storage.drafts import SavedDraft
from tutor.storage.matches import GAME_NOTE
from tutor.storage.practice import RATING, retry_slot
from tutor.storage.profiles import Profiles
from tutor.storage.records import Records
from tutor.training import asks
from tutor.training.exercise import Exercise
from tutor.training.rating import Rating

KNOWING = "Ya sé jugar"
MISSED = Exercise(position("3-7N", "5N 1A"), asks.MAXIMUM, table("3-5N | 5-7N"))


def move_a_tile(driver):
    """Returns how the tiles then lie."""
    before = driver.table
    driver.drag(driver.at(driver.layout.scene.rack.pieces[0]), driver.new_row)
    assert driver.table != before
    return lying(driver)


def lying(driver):
    return sorted(driver.table.split(" | ")), driver.rack


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_leaving_the_placement_test_with_no_answer_changes_nothing(launch, is_cancelled):
    driver = launch()
    home = driver.text
    if is_cancelled:
        with driver.slow_worker():
            driver.press(KNOWING)
            driver.wait(1)
            driver.press("Cancelar")
    else:
        driver.press_each(KNOWING, "Volver")
    driver = launch()
    assert driver.text == home and driver.store.practice.rating() is None
    driver.press_each("Practicar", "Por técnica")
    assert "Ya sé jugar" in driver.buttons


def test_a_rating_that_a_release_gave_for_no_answer_is_no_rating(launch):
    store = launch().store
    Records(store.database, store.profile, RATING).put(Rating(skill=1.0))
    assert KNOWING in launch().buttons


@pytest.mark.parametrize("way_in", [[], ["Practicar", "Por técnica"]])
def test_a_placement_test_goes_on_from_where_it_was_left(launch, way_in):
    driver = launch()
    driver.press_each(KNOWING, "No me sale")
    answer_rightly(driver)
    driver.press("Siguiente")
    left = move_a_tile(driver)
    driver = launch(kills=True)
    assert "Yo te enseño a jugar" in driver.text
    driver.press_each("Tercias", "Volver")
    driver.press_each(*way_in, "Seguir con mi prueba")
    assert lying(driver) == left and driver.activity.progress == (3, 6)
    driver.press_each(*["No me sale"] * 4)
    assert "Tu puntaje es" in driver.text and driver.store.practice.rating().attempts == 6
    assert "prueba de nivel" not in launch().text


def test_an_answered_exercise_of_the_placement_test_is_not_asked_again(launch):
    driver = launch()
    driver.press(KNOWING)
    first = driver.activity.exercise
    answer_rightly(driver)
    driver.press_each("Volver", "Seguir con mi prueba")
    assert driver.activity.exercise != first and driver.activity.progress == (2, 6)


WAYS_IN = [
    ("Practicar", "El reto de hoy", "Difícil"),
    ("Practicar", "El reto de hoy", "Fácil"),
    ("Practicar", "Racha"),
    ("Practicar", "Por técnica", "Partir corridas"),
    ("Practicar", "Por técnica", "La que sobra"),
    ("La práctica de hoy",),
]


def test_every_kind_of_puzzle_keeps_its_draft_while_the_others_are_opened(launch):
    def on_a_tuesday(driver):
        driver.app.context.today = lambda: date(2027, 3, 2)
        return driver

    driver, left = on_a_tuesday(launch()), {}
    driver.learn("tercias", "corridas", "comodin")
    for way_in in WAYS_IN:
        driver.press_each(*way_in)
        left[way_in] = move_a_tile(driver)
        driver.go_home()
    driver = on_a_tuesday(launch(kills=True, seed=1))
    for way_in in WAYS_IN:
        driver.press_each(*way_in)
        assert lying(driver) == left[way_in], way_in
        driver.go_home()


def test_a_solved_puzzle_leaves_no_draft_behind(launch):
    driver = launch()
    practice = driver.store.practice
    practice.bring_back(MISSED, driver.app.context.today())
    draft = SavedDraft(table("3-7N | 5N"), table("1A"))
    practice.keep_draft(MISSED, draft, retry_slot(MISSED))  # as a release kept one tried again
    driver.go("Practicar", "Por técnica", "Practicar de todo")
    assert driver.table == "3N 4N 5N 6N 7N | 5N"
    for way_in in ((), WAYS_IN[2]):
        driver.press_each(*way_in)
        answer_rightly(driver)
        driver.go_home()
    assert driver.store.practice.in_hand.names() == []


def test_a_question_of_the_exam_keeps_its_draft(launch):
    driver = launch()
    driver.press_each("Todo el curso", "Examen", "Empezar el examen")
    while not isinstance(driver.activity.attempt.step, Puzzle):
        answer_rightly(driver)
        driver.press("Siguiente")
    left = move_a_tile(driver)
    driver = launch(kills=True)
    driver.press_each("Todo el curso", "Examen", "Continuar")
    assert lying(driver) == left
    driver.press("No sé")
    assert driver.store.sitting.get().draft is None


@pytest.mark.parametrize("way_in", ["folder", "file", "folder that a release converted"])
def test_the_games_of_format_1_count_from_the_first_look(launch, tmp_path, way_in):
    if way_in != "file":
        copy_of_format(1, tmp_path / "data")
    if way_in.endswith("converted"):
        with closing(Database(tmp_path / "data")) as database:
            notes = Records(database, Profiles(database).last_used().profile, GAME_NOTE)
            for name in notes.names():
                notes.delete(name)
    driver = launch()
    if way_in == "file":
        driver.drop(FORMATS / "1" / "perfil.rummy")
    driver.press("Toñita")
    assert "0 de 1\nPartidas ganadas" in driver.text

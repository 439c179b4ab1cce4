"""A family's own colours and rules."""

import re
from queue import Queue

import pytest

from tests.support.family import begin_lesson, make_play
from tests.support.playing import (
    answer_rightly,
    await_turn,
    finish_lesson,
    is_cheered,
    start_game,
)
from tests.support.tiles import tiles
from tutor.activity.settings import FOURTH_COLOR, LANGUAGE
from tutor.paper.sheets import rules_summary
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import COLORS, JOKER, Color, Tile
from tutor.text.aloud import aloud
from tutor.text.names import a_meld
from tutor.text.prose import plain
from tutor.ui.geometry.atlas import cell_of
from tutor.ui.render import paint


def with_color(driver, label):
    driver.press_each("Mi perfil", "Ajustes", label, "Volver", "Aprender")
    return driver


def test_a_lesson_is_played_with_yellow_tiles(launch):
    driver, seen = with_color(launch(), "Amarillo"), ""
    driver.press("Empezar")
    for _step in driver.activity.lesson.steps:
        seen += driver.text
        answer_rightly(driver)
        seen += driver.text
        driver.press("Siguiente")
    assert "★★★" in driver.text and "verde" not in seen.lower()
    assert all(words in seen for words in ("9 amarillo", "fichas amarillas"))
    assert aloud("el {7V}") == "el siete amarillo"
    assert "amarillo" in rules_summary(REGLAMENTO).decode() and b"verde" not in rules_summary(
        REGLAMENTO
    )


def test_only_the_fourth_colours_tiles_change_their_picture(launch):
    driver = launch()
    cells = [cell_of(Tile(color, 7)) for color in COLORS] + [cell_of(JOKER, Tile(Color.GREEN, 7))]
    before = [paint.cell_texture(cell, 48).uvsize for cell in cells]
    with_color(driver, "Naranja")
    after = [paint.cell_texture(cell, 48).uvsize for cell in cells]
    assert [old != new for old, new in zip(before, after, strict=True)] == [False] * 3 + [True] * 2


@pytest.mark.parametrize(
    ("green", "yellow"),
    [
        ("el {7V}", "el 7 amarillo"),
        ("{Verde:m}: dos cuatros {verdes:m}", "Amarillo: dos cuatros amarillos"),
        ("Esa no es {verde:f}. **Las {verdes:f}** sí", "Esa no es amarilla. Las amarillas sí"),
        ("la maestra Verde, de ojos verdes", "la maestra Verde, de ojos verdes"),
    ],
)
def test_yellow_agrees_with_its_noun(launch, green, yellow):
    with_color(launch(), "Amarillo")
    assert plain(green) == yellow
    assert a_meld(tiles("1-3V")) == "una corrida amarilla del 1 al 3"


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_lesson_still_says_green(launch, language):
    driver = launch()
    driver.app.context.settings[LANGUAGE], driver.app.context.settings[FOURTH_COLOR] = (
        language,
        "naranja",
    )
    driver.apply_settings()
    steps = [step for lesson in driver.app.context.course.lessons for step in lesson.steps]
    said = plain(
        " ".join(text for s in steps for text in (s.text, s.success, *s.hints, *s.captions))
    )
    assert not re.search(r"\b(verdes?|greens?)\b", said, re.IGNORECASE)


def test_any_number_can_be_set_and_games_exercises_and_the_sheet_follow_it(launch):
    driver = launch()
    driver.press_each("Mi perfil", "Ajustes", "Cambiar las reglas")
    assert "caja de 160 fichas" in driver.text
    first = next(button for button in driver.all_buttons if button.name == "Otro número")
    driver.tap(driver.aim_at(first))
    driver.press_each("4", "2", "Listo")
    driver = launch()
    driver.press("Reglas")
    assert "42 puntos o más" in driver.text
    driver.press_each("Volver", "Practicar", "Por técnica", "Bajarse")
    assert "0 de 42" in driver.text
    answer_rightly(driver)
    assert is_cheered(driver)
    driver.go_home()
    driver.press_each("Jugar", "Otra partida")
    start_game(driver)
    assert "0 de 42" in driver.text


def test_a_page_to_print_opens_in_the_browser(launch, monkeypatch, tmp_path):
    driver, opened = launch(), Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    driver.press_each("Reglas", "Imprimir", "Guardar aquí")
    assert opened.get(timeout=60) == (tmp_path / "reglas.html").as_uri()


def test_a_title_that_looks_like_markup_is_the_same_everywhere_and_a_bad_prompt_is_refused(launch):
    driver = launch()
    begin_lesson(driver, "{7R} **x**")
    make_play(driver, "3-7A", "5A")
    driver.press_each("Cambiar el texto")
    driver.type("Baja tu {14R}.")
    assert "«14R» no es una ficha" in driver.text
    driver.type("Baja tu {5A}.")
    driver.press("Guardar el paso")
    assert "{7R} **x**" in driver.text
    driver.press("Volver")
    assert "{7R} **x**" in driver.text
    driver.press("Abrir")
    assert "{7R} **x**" in driver.text
    finish_lesson(driver)
    assert "{7R} **x**" in driver.text


def test_the_last_rounds_news_follows_a_language_switch(sit_at):
    driver = sit_at("4-6R", "9V 2A", rival="7R 1A 13N")
    driver.press("Tomar una")
    await_turn(driver)
    assert "Agregué el 7 rojo" in driver.text
    driver.press_each("Menú", "Ajustes", "English")
    driver.key("back")
    assert "red 7" in driver.text and "Agregué" not in driver.text

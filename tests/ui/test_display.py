import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.support.headless import WINDOW
from tests.support.playing import start_game
from tutor.ui.platform import display
from tutor.ui.startup import kivy_environment


def test_the_text_starts_at_the_systems_size_until_one_is_chosen(launch, monkeypatch):
    monkeypatch.setattr(display, "Metrics", SimpleNamespace(density=1, fontscale=1.3))
    driver = launch()
    driver.press_each("Mi perfil", "Ajustes")
    assert "✓ Grande" in driver.buttons
    driver.press("Muy grande")
    driver = launch()
    driver.press_each("Mi perfil", "Ajustes")
    assert "✓ Muy grande" in driver.buttons


@pytest.mark.parametrize("kivys_density", [0, 3])  # before it has asked for the dpi, and after
def test_on_android_the_density_comes_from_the_dpi_alone(monkeypatch, kivys_density):
    metrics = SimpleNamespace(dpi=320, density=kivys_density, fontscale=1.5)
    monkeypatch.setattr(display, "platform", "android")
    monkeypatch.setattr(display, "Metrics", metrics)
    assert (display.density(), display.text_percent()) == (2, 150)


@pytest.mark.parametrize(
    ("screen", "size"),
    [((1920, 1080), (1280, 800)), ((1366, 768), (1280, 672)), ((1024, 600), (1024, 504))],
)
def test_the_window_fits_the_screen(screen, size):
    left, top = (screen[0] - 1280) // 2, (screen[1] - 800) // 2
    window = Mock(left=left, top=top, size=(1280, 800), system_size=(1280, 800))
    display.keep_on_screen(window)
    assert window.size == size and window.left >= 0 and window.top + size[1] <= screen[1]


@pytest.mark.parametrize(("system", "backend"), [("win32", "angle_sdl2"), ("linux", None)])
def test_windows_draws_through_angle_and_all_sound_through_sdl(monkeypatch, system, backend):
    monkeypatch.setattr(sys, "platform", system)
    settings = kivy_environment()
    assert (settings.get("KIVY_GL_BACKEND"), settings["KIVY_AUDIO"]) == (backend, "sdl2")


@pytest.mark.parametrize(("clock", "may_sleep"), [("1 min", False), (None, True)])
def test_a_games_clock_keeps_the_screen_lit_only_while_it_runs(launch, clock, may_sleep):
    driver = launch()
    driver.press_each("Jugar", "Otra partida", *filter(None, [clock]))
    start_game(driver)
    assert WINDOW.allow_screensaver is may_sleep
    driver.press("Menú")
    assert WINDOW.allow_screensaver
    driver.press("Volver")
    assert WINDOW.allow_screensaver is may_sleep


def test_the_tables_clock_keeps_the_screen_lit_until_it_rings(launch):
    driver = launch()
    driver.press_each("En familia", "Marcador", "Reloj")
    assert WINDOW.allow_screensaver
    driver.press("Empezar")
    driver.pause()
    assert not WINDOW.allow_screensaver
    driver.wait_until(lambda: driver.screen.activity.is_up)
    assert WINDOW.allow_screensaver

import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from tests.support.driver import Driver
from tests.support.headless import WINDOW
from tutor.activity.learn.standing import what_is_next
from tutor.storage.backups import FILE_NAME
from tutor.storage.error_log import LOG_NAME


def test_a_restored_backup_is_announced(launch, tmp_path):
    launch().press("Tercias")
    launch(folder="elsewhere")
    (tmp_path / "data" / FILE_NAME).write_bytes(b"basura" * 999)
    driver = launch()
    assert "recuperé el último respaldo" in driver.text
    driver.press("Entendido")
    assert "Sigue: tercias" in driver.text


def test_data_from_a_newer_version_is_announced(launch, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "versión más nueva" in launch(folder=".").text


def test_an_unexpected_error_is_logged_and_there_is_a_way_home(sit_at, tmp_path, monkeypatch):
    driver = sit_at("10-12N", "2A")
    driver.app.on_start()
    monkeypatch.setattr("tutor.bots.players.best_play", lambda *_arguments, **_options: 1 / 0)
    driver.press("Tomar una")
    driver.wait_until(lambda: "Algo falló" in driver.text)
    assert "ZeroDivisionError" in (tmp_path / "data" / LOG_NAME).read_text("utf-8")
    driver.press("Ir al inicio")
    assert "Aprender" in driver.buttons


def test_a_first_screen_that_fails_leads_to_another_profile(launch, monkeypatch):
    launch().press("Tercias")

    def fail_if_begun(context):
        return 1 / 0 if context.store.lessons.latest.get() else what_is_next(context)

    monkeypatch.setattr("tutor.activity.home.learn.what_is_next", fail_if_begun)
    driver = launch()
    driver.press_each("Cambiar de perfil", "Nuevo perfil")
    driver.type("Ana")
    driver.press("Volver")
    assert "Yo te enseño a jugar" in driver.text


@pytest.mark.parametrize("broken", ["tutor.ui.render.stage.scale_for", "tutor.ui.app.home"])
def test_when_the_error_screen_fails_too_the_cause_is_still_told(
    launch, monkeypatch, tmp_path, broken
):
    monkeypatch.setattr(broken, lambda *_arguments: 1 / 0)
    monkeypatch.setattr("tutor.ui.app.RummyApp.stop", stop := Mock())
    monkeypatch.setattr(Driver, "overlaps", True)  # there may be no screen to wait for
    driver = launch()
    driver.app.on_start()
    notice = WINDOW.children[0]
    try:
        assert "Algo falló" in notice.text and LOG_NAME in notice.text
        assert "ZeroDivisionError" in (tmp_path / "data" / LOG_NAME).read_text("utf-8")
        driver.pause()
        driver.tap(WINDOW.center)
        assert stop.called
    finally:
        WINDOW.remove_widget(notice)

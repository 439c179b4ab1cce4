import sqlite3
from contextlib import closing

from tests.support.playing import await_turn
from tutor.storage.backups import FILE_NAME
from tutor.ui.mishaps import LOG_NAME


def test_a_full_disk_is_told_once_and_play_goes_on(sit_at):
    driver = sit_at("10-12N", "13N 2A")
    # Every save now needs more pages than SQLite may take, so that it reports a full disk.
    driver.store.database.connection.executescript(
        "CREATE TABLE ballast (load); CREATE TRIGGER grow AFTER UPDATE ON match "
        "BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END; PRAGMA max_page_count = 1"
    )
    driver.drag(driver.at(*driver.in_rack("13N")), driver.at(*driver.on_table("12N")))
    assert "No pude guardar" in driver.text
    driver.press_each("Entendido", "Terminar turno")
    await_turn(driver)
    assert driver.rack == "2A"


def test_a_restored_backup_is_announced(launch, tmp_path):
    launch().press("Tercias")
    launch(folder="elsewhere")
    (tmp_path / "data" / FILE_NAME).write_bytes(b"basura" * 999)
    driver = launch()
    assert "recuperé el último respaldo" in driver.text
    driver.press("Entendido")
    assert "Te quedaste en la lección 2" in driver.text


def test_data_from_a_newer_version_is_announced(launch, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "versión más nueva" in launch(folder=".").text


def test_an_unexpected_error_is_logged_and_there_is_a_way_home(sit_at, tmp_path, monkeypatch):
    driver = sit_at("10-12N", "2A")
    driver.app.on_start()
    monkeypatch.setattr("tutor.bots.players.best_play", lambda *_arguments, **_options: 1 / 0)
    driver.press("Tomar del montón")
    driver.wait_until(lambda: "Algo falló" in driver.text)
    assert "ZeroDivisionError" in (tmp_path / "data" / LOG_NAME).read_text("utf-8")
    driver.press("Ir al inicio")
    assert "Aprende Rummy" in driver.text

"""Against stand-ins for Android's classes: it shows our side of the talk, not Android's."""

import importlib
import os
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.tiles import CASES


class JavaException(Exception):
    pass


@pytest.fixture
def tablet(launch, monkeypatch):
    android, driver = MagicMock(), launch()
    monkeypatch.setitem(sys.modules, "android", android)
    monkeypatch.setitem(sys.modules, "jnius", MagicMock(JavaException=JavaException))
    monkeypatch.delitem(sys.modules, "tutor.ui.files.android", raising=False)
    driver.app.files = importlib.import_module("tutor.ui.files.android").AndroidFiles(driver.app)

    def open_descriptor(path, mode):
        if not path.parent.exists():
            raise JavaException
        flags = os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT
        return MagicMock(detachFd=lambda: os.open(path, flags | getattr(os, "O_BINARY", 0)))

    def choose(path, result=-1):
        request = android.mActivity.startActivityForResult.call_args.args[1]
        on_result = android.activity.bind.call_args.kwargs["on_activity_result"]
        on_result(request, result, MagicMock(getData=lambda: path))
        driver.wait(0)

    android.mActivity.getContentResolver().openFileDescriptor = open_descriptor
    return driver, choose


def test_import_and_export_go_through_the_systems_picker(tablet, tmp_path):
    driver, choose = tablet
    driver.press_each("Mis lecciones", "Importar")
    choose(CASES / "leccion.toml")
    driver.press_each("‹ Lecciones", "Exportar")
    choose(tmp_path / "copia.toml")
    assert (tmp_path / "copia.toml").read_bytes() == (CASES / "leccion.toml").read_bytes()


def test_cancelling_does_nothing_and_a_refusal_is_told(tablet, tmp_path):
    driver, choose = tablet
    driver.press_each("Reglas", "Para imprimir")
    choose(tmp_path / "reglas.html", result=0)
    assert not (tmp_path / "reglas.html").exists()
    choose(tmp_path / "nowhere" / "reglas.html")
    assert "no me dejó usar ese archivo" in driver.text

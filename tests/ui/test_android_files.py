"""Against stand-ins for Android's classes: it shows our side of the talk, not Android's."""

import importlib
import os
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.tiles import CASES


class JavaException(Exception):
    pass


class JavaString(str):
    pass


@pytest.fixture
def tablet(launch, monkeypatch):
    android, driver, classes = MagicMock(), launch(), {"java.lang.String": JavaString}
    jnius = MagicMock(JavaException=JavaException)
    jnius.autoclass = lambda name: classes.get(name, MagicMock())
    monkeypatch.setitem(sys.modules, "android", android)
    monkeypatch.setitem(sys.modules, "jnius", jnius)
    monkeypatch.delitem(sys.modules, "tutor.ui.platform.android_files", raising=False)
    driver.app.files = importlib.import_module("tutor.ui.platform.android_files").AndroidFiles(
        driver.app
    )

    def open_descriptor(path, mode):
        if not path.parent.exists() or (mode == "wt" and "solo-rwt" in path.name):
            raise JavaException
        flags = os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT
        flags |= os.O_TRUNC if "t" in mode else 0
        return MagicMock(detachFd=lambda: os.open(path, flags | getattr(os, "O_BINARY", 0)))

    def choose(path, result=-1, loses_context=False):
        """The picker is another app, and its answer comes before ours is resumed."""
        intent, request = android.mActivity.startActivityForResult.call_args.args
        on_result = android.activity.bind.call_args.kwargs["on_activity_result"]
        answer = MagicMock(getData=lambda: path)
        driver.pause(lambda: on_result(request, result, answer), loses_context)
        return intent

    android.mActivity.getContentResolver().openFileDescriptor = open_descriptor
    return driver, choose


@pytest.mark.parametrize("loses_context", [False, True])
@pytest.mark.parametrize("name", ["copia.toml", "solo-rwt.toml"])
def test_import_and_export_go_through_the_systems_picker(tablet, tmp_path, name, loses_context):
    driver, choose = tablet
    driver.press_each("Mis lecciones", "Importar")
    choose(CASES / "leccion.toml", loses_context=loses_context)
    driver.press_each("Lecciones", "Exportar")
    (tmp_path / name).write_bytes(b"un archivo anterior, y mayor" * 999)
    suggested = choose(tmp_path / name, loses_context=loses_context).putExtra.call_args.args[1]
    assert (tmp_path / name).read_bytes() == (CASES / "leccion.toml").read_bytes()
    assert isinstance(suggested, JavaString) and suggested.endswith(".toml")


def test_cancelling_does_nothing_and_a_refusal_is_told(tablet, tmp_path):
    driver, choose = tablet
    driver.press_each("Reglas", "Para imprimir")
    choose(tmp_path / "reglas.html", result=0)
    assert not (tmp_path / "reglas.html").exists()
    choose(tmp_path / "nowhere" / "reglas.html")
    assert "no me dejó usar ese archivo" in driver.text

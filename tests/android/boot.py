"""Starts the staged main.pyc as python-for-android does, on one device. For scripts/check-android.

    python -OO -m tests.android.boot FOLDER DEVICE

Only SDL and Python are a computer's. The app opens its own window and runs; then `errands` takes
the place of Kivy's endless loop.
"""

import io
import os
import runpy
import sys
import tempfile
from pathlib import Path

import jnius_config

from tests.android.devices import DEVICES

TO_FIND_JAVA = {"PATH", "JAVA_HOME"}


class Logcat(io.IOBase):
    """Standard output there has no file number and no encoding."""

    text = ""

    def writable(self):
        return True

    def write(self, text):
        self.text += text


def set_environment(staged, private):
    app = str(staged / "app")
    # Libraries read the computer's variables: with SHELL set, platformdirs skips its Android code.
    for name in os.environ.keys() - TO_FIND_JAVA:
        del os.environ[name]
    os.environ.update(
        ANDROID_ROOT="/system",
        ANDROID_DATA="/data",
        ANDROID_PRIVATE=str(private),
        ANDROID_ARGUMENT=app,
        ANDROID_APP_PATH=app,
        ANDROID_UNPACK=app,
        ANDROID_ENTRYPOINT="main.pyc",
        P4A_BOOTSTRAP="SDL2",
        P4A_IS_WINDOWED="False",
    )
    os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy", RUMMY_TEST_GL="real")
    os.environ.update(KCFG_GRAPHICS_MAXFPS="0")
    os.chdir(app)
    sys.path[:0] = [".", str(staged / "site-packages")]
    del sys.argv[1:]


def start_java(staged, device):
    jnius_config.set_classpath(str(staged / "classes"))
    # A misuse of JNI ends the process, as on Android. pyjnius's warnings are hidden.
    jnius_config.add_options(
        "-Xcheck:jni", "-XX:+UnlockDiagnosticVMOptions", "-XX:-DisplayVMOutput"
    )
    jnius_config.add_options("--add-opens=java.base/java.io=ALL-UNNAMED")
    from jnius import autoclass

    java = autoclass("device.Device")
    java.build(device.api, device.dpi, device.text_percent / 100)
    java.cover(device.bars, device.cutout)
    java.settle()


def in_place_of_the_loop(use):
    """Kivy must not be imported before the app has set it up, so this waits until it has."""

    def on_event(event, arguments):
        if event == "import" and arguments[0] == "tutor.ui.app":
            sys.modules["kivy.base"].EventLoop.mainloop = use

    sys.addaudithook(on_event)


def main(staged, name, home):
    device, logcat, done = DEVICES[name], Logcat(), []
    (home / "files").mkdir()
    set_environment(staged, home / "files")
    start_java(staged, device)

    def use():
        from tests.android.errands import run_errands

        done.extend(run_errands(device, home, logcat))

    in_place_of_the_loop(use)
    sys.stdout = sys.stderr = logcat
    try:
        runpy.run_path("main.pyc", run_name="__main__")
    except SystemExit as leaving:
        status = leaving.code
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        if not done:
            print(logcat.text, file=sys.stderr)
    if status or not done or not (home / "files/datos/respaldo.sqlite3").exists():
        sys.exit(f"{name}: the app ended with status {status}, or left no backup")
    python, kivy = sys.version.split()[0], sys.modules["kivy"].__version__
    print(f"{name}, Python {python}, Kivy {kivy}: {', '.join(done)}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2], Path(folder))

# The desktop bundle, for whichever system builds it: pyinstaller packaging/desktop/bundle.spec
import os
import sys
from pathlib import Path

ROOT = Path(SPECPATH).resolve().parents[1]
NAME = "aprende-rummy"
ICON = str(ROOT / "assets" / "images" / "icon.png")
sys.path.insert(0, str(ROOT))

from tutor import __version__  # noqa: E402
from tutor.i18n import languages  # noqa: E402

# PyInstaller's hook for Kivy finds its providers; these are the libraries that only others need.
UNUSED = ["PIL", "numpy", "docutils", "tkinter", "setuptools", "requests", "pytest", "mypy"]

libraries = []
if sys.platform == "win32":
    # Kivy's hook opens a window, and without OpenGL 2 would wait for ever at a message box.
    os.environ["KIVY_GL_BACKEND"] = "angle_sdl2"
    from kivy_deps import angle, glew, sdl2

    libraries = [Tree(path) for path in sdl2.dep_bins + glew.dep_bins + angle.dep_bins]

analysis = Analysis(
    [str(ROOT / "packaging" / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"tutor/_data/{name}") for name in ("lessons", "locales", "assets")],
    excludes=UNUSED,
    runtime_hooks=[str(Path(SPECPATH) / "systems_libraries.py")],
)


def is_used(name):
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem in ("root", *languages())


# The system's graphics drivers need its own copies of these, which may be newer.
SYSTEMS_OWN = ("libstdc++", "libgcc_s", "libX", "libxcb")

modules = PYZ(analysis.pure)


def program(name, has_console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        icon=None if sys.platform == "linux" else ICON,
        console=has_console,
    )


programs = [program(NAME, has_console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A console program prints for the commands, but Windows Terminal cannot be hidden behind it.
    programs.append(program("Aprende Rummy", has_console=False))

folder = COLLECT(
    *programs,
    [entry for entry in analysis.binaries if not entry[0].startswith(SYSTEMS_OWN)],
    [entry for entry in analysis.datas if is_used(entry[0])],
    *libraries,
    name=NAME,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Aprende Rummy.app",
        icon=ICON,
        bundle_identifier="org.aprenderummy.rummy",
        version=__version__,
    )

"""Where the lessons, translations and assets are, installed or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LESSONS = _ROOT / "lessons"
LOCALES = _ROOT / "locales"
ASSETS = _ROOT / "assets"

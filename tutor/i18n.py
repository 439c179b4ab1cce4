"""Translation. Source strings are Spanish, which is the default whatever the system says."""

import gettext
import io
import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from typing import Literal

from tutor import resources

SOURCE_LANGUAGE = "es"

# Each gives way to another before a word that begins with its own sound. Babel does not know that.
_CONJUNCTIONS = {
    "standard": ("y", "e", re.compile(r"\W*(h?í|h?i(?![aeoáéó])|y[^\Waeiouáéíóú])", re.IGNORECASE)),
    "or": ("o", "u", re.compile(r"\W*(h?[oó]|8|11(?![0-9]))", re.IGNORECASE)),
}

_language = SOURCE_LANGUAGE


def languages() -> list[str]:
    translated = sorted(path.stem for path in resources.LOCALES.glob("*.po"))
    return [SOURCE_LANGUAGE, *translated]


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def translator(code: str) -> Callable[[str], str]:
    """Into that language, whichever is in use when it is called."""
    # gettext answers the empty string with the catalogue's header.
    return lambda message: message and _catalog_of(code).gettext(message)


@cache
def _catalog_of(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Compiled on load, so that no generated .mo file can go stale or miss a wheel.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (resources.LOCALES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    return translator(_language)(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog_of(_language).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a string for extraction; it is translated where it is used."""
    return message


def all_of(items: Iterable[str]) -> str:
    """Joins as "a, b y c", and as "Andrés e Inés"."""
    return _joined(list(items), "standard")


def one_of(items: Iterable[str]) -> str:
    """Joins as "a, b o c", and as "siete u ocho"."""
    return _joined(list(items), "or")


def _joined(items: list[str], style: Literal["standard", "or"]) -> str:
    if _language != SOURCE_LANGUAGE:
        from babel.lists import format_list  # slow to load, and a usual start does without it

        return format_list(items, style=style, locale=_language)
    if len(items) < 2:
        return "".join(items)
    usual, other, same_sound = _CONJUNCTIONS[style]
    conjunction = other if same_sound.match(items[-1]) else usual
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def weekday_name(day: date) -> str:
    names = _("lunes martes miércoles jueves viernes sábado domingo")
    return names.split()[day.weekday()]


def long_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale=_language)


def language_name(code: str) -> str:
    """In that language itself."""
    from babel import Locale

    return (Locale.parse(code).get_display_name() or code).capitalize()

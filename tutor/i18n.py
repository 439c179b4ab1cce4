"""Translation. Source strings are Spanish, which is the default whatever the system says."""

import gettext
import io
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache

from tutor import resources

SOURCE_LANGUAGE = "es"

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
    """Joins as "a, b y c". Babel loads slowly: nothing before the first screen should call it."""
    from babel.lists import format_list

    return format_list(list(items), locale=_language)


def one_of(items: Iterable[str]) -> str:
    """Joins as "a, b o c"."""
    from babel.lists import format_list

    return format_list(list(items), style="or", locale=_language)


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

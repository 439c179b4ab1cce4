"""Input that the app turns down, and the check on a line that someone typed."""

import unicodedata

from tutor.i18n import _

LONGEST_NAME = 60
_LONGEST_QUOTE = 40


class Refused(ValueError):
    """Input that cannot be used. Its message is for the user."""


def checked_name(text: str, longest: int = LONGEST_NAME) -> str:
    name = " ".join(unicodedata.normalize("NFC", text[: 10 * longest]).split())
    if len(name) > longest or len(text) > 10 * longest:
        raise Refused(_("Es demasiado largo: caben {count} letras.").format(count=longest))
    if not any(letter.isprintable() for letter in name.replace(" ", "")):
        raise Refused(_("Está vacío: escribe al menos una letra."))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refused(_("Tiene caracteres que no son texto."))
    return name


def quoted(text: object) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: _LONGEST_QUOTE + 1])
    return f"«{shown}»" if len(shown) <= _LONGEST_QUOTE else f"«{shown[:_LONGEST_QUOTE]}…»"

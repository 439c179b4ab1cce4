"""Files: their names, their bytes as text, and why one cannot be used."""

import errno
import re
from collections.abc import Callable, Sequence
from itertools import count
from math import inf

from tutor.i18n import _
from tutor.rules.notation import fold

UTF_16 = ("utf_16", "utf_16_le", "utf_16_be")
BYTE_WIDE = ("utf_8", "cp1252")
_UNLIKELIHOOD = {"utf_8": 0, "utf_16": 0, "cp1252": 1}


def encoding_of(content: bytes, among: Sequence[str] = BYTE_WIDE + UTF_16) -> str | None:
    """Of those that Notepad, Word or a Mac would save plain text in. None if it is not text."""
    from charset_normalizer import from_bytes  # slow to import, and a usual start does without it

    # It lists every reading that is possible. Its own favourite is the least messy, which for UTF-8
    # with an emoji or a direction mark is Windows-1252, so the likeliest encoding is taken instead.
    found = from_bytes(content, steps=1, chunk_size=1 << 20, threshold=inf, cp_isolation=[*among])
    texts = (match for match in found if "\0" not in str(match))
    best = min(texts, key=lambda match: _UNLIKELIHOOD.get(match.encoding, 2), default=None)
    return best.encoding if best else None


def decode_text(content: bytes, among: Sequence[str] = BYTE_WIDE + UTF_16) -> str | None:
    encoding = encoding_of(content, among)
    return content.decode(encoding).removeprefix("\ufeff") if encoding else None


def explain_wrapping(line: str) -> str | None:
    """If the line shows that text has come inside something else."""
    if line.lstrip().startswith("{\\rtf"):
        return _("El archivo es RTF (texto con formato). Guárdalo como texto sin formato.")
    if line.lstrip().startswith(("```", "~~~")):
        return _(
            "Se copió la marca ``` de un bloque de código. Deja solo lo que va entre las marcas."
        )
    return None


def slug(text: str) -> str:
    """For an id or a file's name. It may be empty."""
    return "-".join(re.findall("[a-z0-9]+", fold(text)))[:60].strip("-")


def first_free(name: str, is_taken: Callable[[str], object], separator: str = "-") -> str:
    """The name itself, or else with the lowest number after it that is not taken."""
    names = (name if number == 1 else f"{name}{separator}{number}" for number in count(1))
    return next(each for each in names if not is_taken(each))


def explain_file_error(path: object, error: OSError) -> str:
    return _("No pude abrir «{path}»: {cause}.").format(path=path, cause=cause_of(error))


def explain_write_error(path: object, error: OSError) -> str:
    return _("No pude guardar «{path}»: {cause}.").format(path=path, cause=cause_of(error))


def cause_of(error: OSError) -> str:
    causes = {
        errno.ENOENT: _("no existe"),
        errno.EISDIR: _("es una carpeta"),
        errno.ENOTDIR: _("parte de la ruta no es una carpeta"),
        errno.EEXIST: _("es un archivo, no una carpeta"),
        errno.EACCES: _("no tengo permiso"),
        errno.EROFS: _("el disco es de solo lectura"),
        errno.ENOSPC: _("el disco está lleno"),
        errno.EDQUOT: _("el disco está lleno"),
        errno.EFBIG: _("el archivo no cabe"),
        errno.EBADF: _("está cerrada"),
        errno.ENAMETOOLONG: _("el nombre es demasiado largo"),
    }
    return causes.get(error.errno or 0, _("error {code} del sistema").format(code=error.errno))

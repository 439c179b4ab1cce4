"""Why tiles that someone typed cannot be used."""

import errno

from tutor.coach.faults import explain_fault
from tutor.coach.names import mention
from tutor.coach.prose import plain
from tutor.i18n import _
from tutor.rules.notation import NotationError, Slip, format_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.validation import ImpossiblePosition

_LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: _LONGEST_QUOTE + 1])
    return f"«{shown}»" if len(shown) <= _LONGEST_QUOTE else f"«{shown[:_LONGEST_QUOTE]}…»"


def explain_slip(error: NotationError) -> str:
    return {
        Slip.UNKNOWN_WORD: _(
            "No entiendo {word}. Esperaba un número del 1 al 13 con su color (rojo, azul, negro o "
            "verde), como 7R, o C para el comodín."
        ),
        Slip.NO_SUCH_NUMBER: _("{word} no es una ficha: los números van del 1 al 13."),
        Slip.NO_COLOR: _("A {word} le falta el color: rojo, azul, negro o verde (R, A, N o V)."),
        Slip.NO_NUMBER: _("A {word} le falta el número, del 1 al 13. Escribe, por ejemplo, 7R."),
        Slip.BAD_RANGE: _(
            "No entiendo la serie en {word}. Va de menor a mayor y en un solo color, como 8-11A."
        ),
    }[error.slip].format(word=quoted(error.word))


def explain_impossible(error: ImpossiblePosition) -> list[str]:
    surplus = [
        _("Hay más de dos fichas «{tile}» ({name}), y la caja solo trae dos.").format(
            tile=format_tiles([tile]), name=plain(mention(tile))
        )
        for tile in error.too_many
    ]
    broken = [
        _("La mesa tiene un juego que no vale, «{row}». {reason}").format(
            row=format_tiles(fault.row), reason=plain(explain_fault(fault, REGLAMENTO))
        )
        for fault in error.faults
    ]
    return surplus + broken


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

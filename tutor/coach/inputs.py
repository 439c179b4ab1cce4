"""Why tiles that someone typed cannot be used."""

from tutor.coach.faults import explain_fault
from tutor.i18n import _
from tutor.rules.notation import NotationError, Slip, format_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.validation import ImpossiblePosition
from tutor.text.names import mention
from tutor.text.prose import plain
from tutor.text.refusals import quoted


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
        Slip.RANGE_OR_BLUE: _(
            "No sé si la {word} es «azul» o «hasta». Escribe 4A para una ficha azul, o 4 al 7 "
            "para una serie."
        ),
        Slip.RANGE_OR_LIST: _(
            "No sé si los guiones junto a {word} forman series o una lista. Separa los juegos "
            "con | y las fichas con espacios."
        ),
        Slip.TWO_FOURTH_COLORS: _(
            "Es ambiguo: leo {word} como el cuarto color, el verde, pero aquí ese color también "
            "aparece con otro nombre. Usa uno solo: verde, amarillo o naranja."
        ),
        Slip.STRAY_BRACKET: _(
            "No entiendo los paréntesis en {word}. Encierra cada juego completo, o quítalos."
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

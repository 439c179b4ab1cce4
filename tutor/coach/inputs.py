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
        Slip.RANGE_OR_BREAK: _(
            "No sé si el guion de {word} forma una serie o solo separa. Escribe 3 al 7 rojo para "
            "una serie; separa los juegos con | y las fichas con espacios."
        ),
        Slip.ONE_MELD_OR_TWO: _(
            "No sé si en {word} empieza otro juego o sigue el mismo. La coma y la «y» no separan "
            "juegos: usa | si son dos, o solo espacios si es uno."
        ),
        Slip.YELLOW_OR_AND: _(
            "No sé si la letra de {word} es el amarillo («yellow») o la palabra «y». Escribe 3 "
            "amarillo, o 3 y 4 rojos."
        ),
        Slip.BLUE_OR_BLACK: _(
            "No sé si {word} es azul («blue») o negro («black»). Escribe A para el azul y N para "
            "el negro."
        ),
        Slip.JOKER_OR_COLOR: _(
            "No sé si la letra de {word} es un comodín o la inicial de un color. Los colores son "
            "R, A, N y V; el comodín es una C aparte, como en 1R C 3R."
        ),
        Slip.COUNT_OR_TILE: _(
            "No sé si el número de {word} dice cuántas fichas hay o es una ficha. Escribe cada "
            "ficha con su color, y una C por cada comodín: 1R C 3R."
        ),
        Slip.WHOSE_COLOR: _(
            "No sé si el color de {word} es del comodín o de las fichas de antes. Escribe cada "
            "ficha con su color, y el comodín sin color: 5R 6R C."
        ),
        Slip.JOKER_OR_JACK: _(
            "No sé si {word} es un comodín o la jota de la baraja. Escribe C para el comodín, u "
            "11 para la jota."
        ),
        Slip.BLUE_OR_ACE: _(
            "No sé si {word} es el color azul o el as de la baraja. Escribe 1 para el as, y ♦ "
            "para el azul."
        ),
        Slip.JOKER_OR_MARK: _(
            "No sé si el * de {word} es un comodín o una marca de lista o de negritas. Quita las "
            "marcas, y escribe C para el comodín."
        ),
        Slip.TILE_OR_LINE_NUMBER: _(
            "No sé si el primer número de {word} es una ficha o numera una lista. Quita la "
            "numeración, o escribe cada ficha con su color."
        ),
        Slip.UNCLEAR_MELD: _(
            "No sé qué fichas lleva la {word}. Escríbelas todas, como 7R 7A 7N, y separa los "
            "juegos con |."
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

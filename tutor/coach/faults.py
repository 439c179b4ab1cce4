"""Faults in words: the tiles, then the rule, then what to try."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from tutor.i18n import _, all_of, ngettext
from tutor.rules.faults import Fault, Problem, row_faults
from tutor.rules.melds import SHORTEST, is_meld
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, numbered
from tutor.text.names import mention, the_row, the_tiles
from tutor.text.prose import sentence

_MOST_MISSING_TO_NAME = 3


def explain_fault(fault: Fault, rules: RuleSet) -> str:
    if fault.problem is Problem.OPENING_TOO_SMALL:
        return _opening_too_small(fault, rules)
    if fault.problem is Problem.TABLE_BEFORE_OPENING:
        return _table_before_opening(fault, rules)
    return sentence(_EXPLANATIONS[fault.problem](fault))


@lru_cache(maxsize=64)  # a broken row is labelled again at every move
def main_fault(row: Tiles) -> Fault:
    """Of a row that is no meld, the fault that a person would see first."""
    faults = row_faults(row)
    twins = next((fault for fault in faults if fault.problem is Problem.COLOR_TWICE), None)
    is_like_a_run = len({tile.color for tile in numbered(row)}) == 1 < len(set(numbered(row)))
    if twins and is_like_a_run:
        return replace(twins, rule="R7", problem=Problem.NUMBER_TWICE)
    return next((each for each in faults if each.problem is not Problem.TOO_SHORT), faults[0])


def what_it_lacks(row: Tiles) -> str:
    """A few words to hang under a broken row; empty for a meld."""
    if is_meld(row):
        return ""
    fault = main_fault(row)
    if fault.problem is Problem.TOO_SHORT:
        return _("Falta una ficha") if len(row) == SHORTEST - 1 else _("Faltan dos")
    if _is_a_jumble(fault):
        return _("No combinan")
    if fault.problem is Problem.GAP and len(fault.tiles) == 1:
        return _("Falta el {number}").format(number=fault.tiles[0].number)
    return {
        Problem.COLOR_TWICE: _("Color repetido"),
        Problem.FIFTH_TILE: _("Más de cuatro"),
        Problem.STRAY_NUMBER: _("Número distinto"),
        Problem.GAP: _("Faltan números"),
        Problem.NUMBER_TWICE: _("Número repetido"),
        Problem.MIXED_COLORS: _("Debe ser de un color"),
        Problem.WRAPS_AROUND: _("Del 13 no sigue el 1"),
        Problem.LONGER_THAN_SUIT: _("Más de trece"),
    }[fault.problem]


def broken_rule(fault: Fault) -> str:
    """Of a row, as a clause."""
    if _is_a_jumble(fault):
        return _("un juego es de un solo número o de un solo color")
    if fault.problem is Problem.GAP and JOKER in fault.row:
        return _("faltan números, y cada comodín cubre solo uno")
    return {
        Problem.TOO_SHORT: _("se necesitan al menos tres fichas"),
        Problem.COLOR_TWICE: _("en una tercia, cada ficha es de distinto color"),
        Problem.FIFTH_TILE: _("una tercia lleva cuatro como máximo"),
        Problem.STRAY_NUMBER: _("una tercia es toda del mismo número"),
        Problem.GAP: _("una corrida no se salta números"),
        Problem.NUMBER_TWICE: _("una corrida no repite números"),
        Problem.MIXED_COLORS: _("una corrida es toda del mismo color"),
        Problem.WRAPS_AROUND: _("después del 13 no sigue el 1"),
        Problem.LONGER_THAN_SUIT: _("una corrida va del 1 al 13, no más"),
    }[fault.problem]


def why_no_meld(row: Tiles) -> str:
    return sentence(broken_rule(main_fault(row))) + "."


def _is_a_jumble(fault: Fault) -> bool:
    """It is no nearer to a run than to a group."""
    return fault.problem is Problem.MIXED_COLORS and fault.tiles == numbered(fault.row)


def _too_short(fault: Fault) -> str:
    real = numbered(fault.row)
    one_color = len({tile.color for tile in real}) == 1
    one_number = len({tile.number for tile in real}) == 1
    if len(fault.row) == 1:
        text = _("{tiles} quedó suelto. Un juego necesita al menos tres fichas.")
    elif one_color == one_number:
        text = _("Solo hay dos fichas: {tiles}. Un juego necesita al menos tres.")
    elif one_number:
        text = _(
            "{tiles} se quedaron solos. Una tercia necesita al menos tres fichas: "
            "agrega el mismo número en otro color."
        )
    else:
        text = _(
            "{tiles} se quedaron solos. Una corrida necesita al menos tres fichas: "
            "agrega otra de ese color."
        )
    return text.format(tiles=the_tiles(fault.row))


def _color_twice(fault: Fault) -> str:
    return ngettext(
        "{tiles} está dos veces en el mismo juego. En una tercia cada ficha es de distinto color: "
        "deja solo uno.",
        "{tiles} están dos veces en el mismo juego. En una tercia cada ficha es de distinto color: "
        "deja solo uno de cada uno.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles))


def _fifth_tile(fault: Fault) -> str:
    return _(
        "{row} tiene {count} fichas. Una tercia lleva cuatro como máximo, una de cada color: "
        "saca las que no caben."
    ).format(row=the_row(fault.row), count=len(fault.row))


def _stray_number(fault: Fault) -> str:
    others = [tile for tile in numbered(fault.row) if tile not in fault.tiles]
    return ngettext(
        "{tiles} no va con {others}. En una tercia todas las fichas tienen el mismo número: "
        "quítalo de ahí.",
        "{tiles} no van con {others}. En una tercia todas las fichas tienen el mismo número: "
        "quítalos de ahí.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles), others=the_tiles(others))


def _gap(fault: Fault) -> str:
    real = sorted(numbered(fault.row), key=lambda tile: tile.number)
    if len(fault.tiles) > _MOST_MISSING_TO_NAME:
        text = _("Entre el {first} y el {last} faltan varios números.")
    else:
        text = ngettext(
            "Entre el {first} y el {last} falta {missing}.",
            "Entre el {first} y el {last} faltan {missing}.",
            len(fault.tiles),
        )
    missing = all_of(_("el {tile}").format(tile=tile.number) for tile in fault.tiles)
    if len(real) < len(fault.row):
        advice = _("Una corrida no se salta números, y cada comodín cubre solo uno.")
    else:
        advice = _("Una corrida no se salta números: llena el hueco o separa las fichas.")
    where = text.format(first=mention(real[0]), last=mention(real[-1]), missing=missing)
    return f"{where} {advice}"


def _number_twice(fault: Fault) -> str:
    return _(
        "En {row} se repite el {number}. En una corrida cada número va una sola vez: deja solo uno."
    ).format(row=the_row(fault.row), number=fault.tiles[0].number)


def _mixed_colors(fault: Fault) -> str:
    if _is_a_jumble(fault):
        return _(
            "{tiles} tienen números y colores distintos. Una corrida es de un solo color; "
            "una tercia, de un solo número."
        ).format(tiles=the_tiles(fault.tiles))
    return ngettext(
        "{tiles} es de otro color. Una corrida es toda del mismo color: quítalo de ahí.",
        "{tiles} son de otro color. Una corrida es toda del mismo color: quítalos de ahí.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles))


def _wraps_around(fault: Fault) -> str:
    return _(
        "{tiles} no forman una corrida: después del 13 no sigue el 1, que solo va al principio."
    ).format(tiles=the_tiles(fault.row))


def _longer_than_suit(fault: Fault) -> str:
    return _(
        "Esa corrida tiene {count} fichas. Una corrida va del 1 al 13 y no más: "
        "pártela en dos, o saca las que no caben."
    ).format(count=len(fault.row))


def any_meld_opens() -> str:
    return _("Para bajarte necesitas un juego, hecho solo con fichas de tu base.")


def _opening_too_small(fault: Fault, rules: RuleSet) -> str:
    if not rules.opening_minimum:
        return any_meld_opens()
    return _(
        "Llevas {points} de {minimum} puntos para bajarte. Solo cuentan los juegos completos de tu "
        "base: baja más fichas o toma del montón."
    ).format(points=fault.points, minimum=rules.opening_minimum)


def _opening_borrows(fault: Fault) -> str:
    return ngettext(
        "{tiles} ya estaba en la mesa y no cuenta. La bajada inicial se hace solo con fichas "
        "de tu base.",
        "{tiles} ya estaban en la mesa y no cuentan. La bajada inicial se hace solo con fichas "
        "de tu base.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles))


def _table_before_opening(fault: Fault, rules: RuleSet) -> str:
    cause = _("Cambiaste {row}, que ya estaba en la mesa.").format(row=the_row(fault.row))
    return f"{cause} {table_is_locked(rules)}"


def table_is_locked(rules: RuleSet) -> str:
    if rules.table_in_opening_turn and not rules.opening_minimum:
        return any_meld_opens()
    if rules.table_in_opening_turn:
        return _(
            "Para usar la mesa primero hay que bajarse: forma juegos nuevos con tus fichas "
            "hasta sumar {minimum} puntos."
        ).format(minimum=rules.opening_minimum)
    return _(
        "Con estas reglas, la mesa se juega a partir del turno que sigue a tu bajada inicial: "
        "por ahora, forma solo juegos nuevos."
    )


def _nothing_laid(_fault: Fault) -> str:
    return _("No has bajado ninguna ficha. Una jugada baja al menos una de tu base.")


def _not_in_rack(fault: Fault) -> str:
    return ngettext(
        "{tiles} no estaba en tu base. Solo puedes bajar fichas tuyas.",
        "{tiles} no estaban en tu base. Solo puedes bajar fichas tuyas.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles))


def _taken_from_table(fault: Fault) -> str:
    return ngettext(
        "{tiles} ya estaba en la mesa. Ninguna ficha regresa de la mesa a una "
        "base: déjalo en algún juego.",
        "{tiles} ya estaban en la mesa. Ninguna ficha regresa de la mesa a una "
        "base: déjalos en algún juego.",
        len(fault.tiles),
    ).format(tiles=the_tiles(fault.tiles))


_EXPLANATIONS: dict[Problem, Callable[[Fault], str]] = {
    Problem.TOO_SHORT: _too_short,
    Problem.COLOR_TWICE: _color_twice,
    Problem.FIFTH_TILE: _fifth_tile,
    Problem.STRAY_NUMBER: _stray_number,
    Problem.GAP: _gap,
    Problem.NUMBER_TWICE: _number_twice,
    Problem.MIXED_COLORS: _mixed_colors,
    Problem.WRAPS_AROUND: _wraps_around,
    Problem.LONGER_THAN_SUIT: _longer_than_suit,
    Problem.OPENING_BORROWS: _opening_borrows,
    Problem.NOTHING_LAID: _nothing_laid,
    Problem.NOT_IN_RACK: _not_in_rack,
    Problem.TAKEN_FROM_TABLE: _taken_from_table,
}

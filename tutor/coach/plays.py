"""A play's moves, as instructions to follow."""

from collections.abc import Iterator

from tutor.i18n import _, all_of, ngettext
from tutor.moves.move import Move, Technique
from tutor.rules.melds import is_meld, read
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, flatten, numbered, without
from tutor.text.names import a_meld, the_other, the_row, the_tiles


def instruction(move: Move, rules: RuleSet) -> str:
    if move.technique is Technique.OPEN:
        return _("Bájate con {melds}: son {points} puntos.").format(
            melds=all_of(map(_new_meld, move.made)), points=total_opening_points(move.made, rules)
        )
    if not move.onto and not move.takings:
        return _("Baja {meld}.").format(meld=_new_meld(move.made[0]))
    parts = [*_what_to_take(move), _where_it_goes(move), _joker_change(move), _what_it_frees(move)]
    return " ".join(filter(None, parts))


def _new_meld(meld: Tiles) -> str:
    if JOKER in meld:
        return ngettext(
            "{meld}, con un comodín", "{meld}, con los dos comodines", meld.count(JOKER)
        ).format(meld=a_meld(meld))
    return a_meld(meld)


def _what_to_take(move: Move) -> Iterator[str]:
    """A sentence for each row that gives tiles."""
    for source, tiles in move.takings:
        if not is_meld(source):
            continue
        if move.technique is Technique.SPLIT and len(move.takings) == 1:
            text = _("Parte {row}: separa {tiles}.")
        elif len(tiles) == len(source):
            text = _("Toma toda {row}.")
        elif is_meld(without(source, tiles)):
            text = _("Toma {tiles} de {row}.")
        else:
            text = _("Deshaz {row} y toma {tiles}.")
        yield text.format(row=the_row(source), tiles=the_tiles(tiles))
    if loose := flatten(tiles for source, tiles in move.takings if not is_meld(source)):
        text = ngettext(
            "Toma {tiles}, que quedó suelto.", "Toma {tiles}, que quedaron sueltos.", len(loose)
        )
        yield text.format(tiles=the_tiles(loose))


def _where_it_goes(move: Move) -> str:
    own, taken = the_tiles(move.from_rack), sum(len(taking.tiles) for taking in move.takings)
    if not is_meld(move.onto):
        partners = [the_tiles(without(move.onto, move.freed))] if move.onto else []
        partners += [_("{own} de tu base").format(own=own)] if move.from_rack else []
        text = _("Con {partners}, forma {meld}.") if partners else _("Forma {meld}.")
        return text.format(partners=all_of(partners), meld=a_meld(move.made[0]))
    if not taken:
        text = _("Agrega {own} a {row}.")
    elif move.from_rack:
        text = ngettext(
            "Agrégalo a {row}, junto con {own} de tu base.",
            "Agrégalos a {row}, junto con {own} de tu base.",
            taken,
        )
    else:
        text = ngettext("Agrégalo a {row}.", "Agrégalos a {row}.", taken)
    has_namesake = any(the_row(source) == the_row(move.onto) for source, _tiles in move.takings)
    return text.format(own=own, row=(the_other if has_namesake else the_row)(move.onto))


def _joker_change(move: Move) -> str:
    before, after = _joker_number(move.onto), _joker_number(move.made[0])
    if before and after and before != after and JOKER not in move.freed:
        return _("El comodín pasa a ser el {number}.").format(number=after)
    return ""


def _joker_number(row: Tiles) -> int | None:
    reading = read(row) if row.count(JOKER) == 1 else None
    return reading.faces[reading.tiles.index(JOKER)].number if reading else None


def _what_it_frees(move: Move) -> str:
    if not move.freed:
        return ""
    if not numbered(move.freed):
        text = ngettext("Así queda libre {tiles}.", "Así quedan libres {tiles}.", len(move.freed))
    elif move.technique is Technique.REBUILD:
        text = _("Aparta {tiles} por ahora.")
    else:
        text = ngettext("Así le sobra {tiles}.", "Así le sobran {tiles}.", len(move.freed))
    return text.format(tiles=the_tiles(move.freed))

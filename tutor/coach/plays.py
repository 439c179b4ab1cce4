"""A play's moves: as instructions to follow, or as the teacher tells what she has just shown."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.i18n import _, all_of, ngettext
from tutor.moves.move import Move, Technique
from tutor.rules.melds import is_meld, read
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, flatten, numbered, without
from tutor.text.names import a_few, a_meld, in_short_words, the_other, the_row, the_tiles
from tutor.text.prose import first_that_fits


def instruction(move: Move, rules: RuleSet, is_done: bool = False) -> str:
    if move.technique is Technique.OPEN:
        if is_done:
            text = _("Me bajé con {melds}: son {points} puntos.")
        else:
            text = _("Bájate con {melds}: son {points} puntos.")
        points = total_opening_points(move.made, rules)
        count = _("{count} juegos").format(count=len(move.made))
        wordings = (all_of(map(_new_meld, move.made)), count)
        return first_that_fits(*(text.format(melds=melds, points=points) for melds in wordings))
    if not move.onto and not move.takings:
        text = _("Bajé {what}.") if is_done else _("Baja {what}.")
        return text.format(what=_new_meld(move.made[0]))
    taking = " ".join(_what_to_take(move, is_done))
    main = f"{taking} {_where_it_goes(move, is_done)}"
    aim, asides = _aim(move, is_done), f"{_joker_change(move)} {_what_it_frees(move)}"
    return first_that_fits(
        f"{main} {asides}",
        main,
        f"{taking} {_aim(replace(move, from_rack=()), is_done)}" if taking else aim,
        f"{aim} {_sources(move, is_done)}",
        aim,
    )


def _aim(move: Move, is_done: bool) -> str:
    """What the move makes, for one that would take too many words to spell out."""
    own, meld = a_few(move.from_rack), a_meld(move.made[0])
    if move.from_rack:
        told, order = (
            _("Formé {meld}, con {own} de la base."),
            _("Forma {meld}, con {own} de tu base."),
        )
    else:
        told, order = _("Formé {meld}."), _("Forma {meld}.")
    return (told if is_done else order).format(meld=meld, own=own)


def _sources(move: Move, is_done: bool) -> str:
    rows = all_of(dict.fromkeys(in_short_words(taking.source) for taking in move.takings))
    text = _("Tomé fichas de {rows}.") if is_done else _("Toma fichas de {rows}.")
    return text.format(rows=rows) if rows else ""


def _new_meld(meld: Tiles) -> str:
    if JOKER in meld:
        return ngettext(
            "{meld}, con un comodín", "{meld}, con los dos comodines", meld.count(JOKER)
        ).format(meld=a_meld(meld))
    return a_meld(meld)


def _what_to_take(move: Move, is_done: bool) -> Iterator[str]:
    """A sentence for each row that gives tiles."""
    for source, tiles in move.takings:
        if not is_meld(source):
            continue
        if move.technique is Technique.SPLIT and len(move.takings) == 1:
            order, told = _("Parte {row}: separa {tiles}."), _("Partí {row}: separé {tiles}.")
        elif len(tiles) == len(source):
            order, told = _("Toma toda {row}."), _("Tomé toda {row}.")
        elif is_meld(without(source, tiles)):
            order, told = _("Toma {tiles} de {row}."), _("Tomé {tiles} de {row}.")
        else:
            order, told = _("Deshaz {row} y toma {tiles}."), _("Deshice {row} y tomé {tiles}.")
        yield (told if is_done else order).format(row=the_row(source), tiles=the_tiles(tiles))
    if loose := flatten(tiles for source, tiles in move.takings if not is_meld(source)):
        text = _("Tomé {tiles}.") if is_done else _("Toma {tiles}.")
        yield text.format(tiles=the_tiles(loose))


def _where_it_goes(move: Move, is_done: bool) -> str:
    own, taken = the_tiles(move.from_rack), sum(len(taking.tiles) for taking in move.takings)
    from_rack = (_("{own} de la base") if is_done else _("{own} de tu base")).format(own=own)
    if not is_meld(move.onto):
        kept = without(move.onto, move.freed)
        partners = the_tiles(kept + move.from_rack) if kept else from_rack if move.from_rack else ""
        if partners:
            order, told = _("Con {partners}, forma {meld}."), _("Con {partners}, formé {meld}.")
        else:
            order, told = _("Forma {meld}."), _("Formé {meld}.")
        text = told if is_done else order
        return text.format(partners=partners, meld=a_meld(move.made[0]))
    if taken:
        order = ngettext("Agrégalo a {row}.", "Agrégalos a {row}.", taken)
        told = ngettext("Lo agregué a {row}.", "Los agregué a {row}.", taken)
    else:
        order, told = _("Agrega {own} a {row}."), _("Agregué {own} a {row}.")
    has_namesake = any(the_row(source) == the_row(move.onto) for source, _tiles in move.takings)
    row = (the_other if has_namesake else the_row)(move.onto)
    if taken and move.from_rack:
        row = _("{row}, junto con {tiles}").format(row=row, tiles=from_rack)
    return (told if is_done else order).format(own=own, row=row)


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
        text = ngettext(
            "Por ahora queda aparte {tiles}.", "Por ahora quedan aparte {tiles}.", len(move.freed)
        )
    else:
        text = ngettext("Así le sobra {tiles}.", "Así le sobran {tiles}.", len(move.freed))
    return text.format(tiles=the_tiles(move.freed))

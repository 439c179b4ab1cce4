"""A play's moves in words: as instructions to follow, or as the account of a turn that is over."""

from tutor.i18n import _, all_of, ngettext
from tutor.moves.move import Move, Taking, Technique
from tutor.rules.melds import Kind, is_meld, read
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, flatten, numbered, without
from tutor.text.colors import color_name
from tutor.text.names import (
    a_few,
    a_meld,
    in_short_words,
    the_other,
    the_row,
    the_tiles,
    tile_count,
    your_tiles,
)
from tutor.text.prose import first_that_fits, sentence

_MOST_TO_NAME = 4


def instruction(move: Move, rules: RuleSet) -> str:
    if move.technique is Technique.OPEN:
        return _opening(_("Bájate con {melds}: son {points} puntos."), move, rules)
    if not move.onto and not move.takings:
        return _("Baja {what}.").format(what=_new_meld(move.made[0]))
    main = _adding(move) if is_meld(move.onto) else _gathering(move)
    before, after = _breaking(move), _consequences(move)
    return first_that_fits(
        f"{before} {main} {after}", f"{before} {main}", f"{before} {_aim(move)}", _aim(move)
    )


def account(move: Move, rules: RuleSet) -> str:
    """It names no player, so it tells the learner's turn as well as a rival's."""
    if move.technique is Technique.OPEN:
        return _opening(_("La bajada inicial lleva {melds}: son {points} puntos."), move, rules)
    if not move.onto and not move.takings:
        return _("De la base sale {meld}.").format(meld=_new_meld(move.made[0]))
    moved = _taken(move) + move.from_rack
    if is_meld(move.onto):
        text = ngettext("{tiles} va a {row}.", "{tiles} van a {row}.", len(moved))
    else:
        moved += without(move.onto, move.freed)
        text = _("Con {tiles} se forma {meld}.")
    row, meld = _row_among(move.onto, move), a_meld(move.made[0])
    full, short = (
        sentence(text.format(tiles=tiles, row=row, meld=meld))
        for tiles in (the_tiles(moved), a_few(moved))
    )
    return first_that_fits(f"{full} {_consequences(move)}", full, short)


def _opening(text: str, move: Move, rules: RuleSet) -> str:
    points = total_opening_points(move.made, rules)
    count = _("{count} juegos").format(count=len(move.made))
    wordings = (all_of(map(_new_meld, move.made)), count)
    return first_that_fits(*(text.format(melds=melds, points=points) for melds in wordings))


def _new_meld(meld: Tiles) -> str:
    if JOKER in meld:
        return ngettext(
            "{meld}, con un comodín", "{meld}, con los dos comodines", meld.count(JOKER)
        ).format(meld=a_meld(meld))
    return a_meld(meld)


def _breaking(move: Move) -> str:
    """What must be done first to a meld that cannot simply spare its tiles."""
    for source, tiles in move.takings:
        left = without(source, tiles)
        if move.technique is Technique.SPLIT and len(move.takings) == 1:
            return _("Parte {row}.").format(row=the_row(source))
        if is_meld(source) and left and not is_meld(left):
            return _("Desarma {row}.").format(row=the_row(source))
    return ""


def _adding(move: Move) -> str:
    row, own = _row_among(move.onto, move), your_tiles(move.from_rack)
    if not move.takings:
        return _("Agrega {own} a {row}.").format(own=own, row=row)
    (source, tiles), *others = move.takings
    is_a_namesake = in_short_words(source) == in_short_words(move.onto)
    reading = read(source)
    is_a_whole_run = reading is not None and reading.kind is Kind.RUN and len(tiles) == len(source)
    if reading and is_a_whole_run and is_a_namesake and not others:
        color = color_name(reading.faces[0].color, is_feminine=True, is_plural=True)
        text = _("Junta las dos corridas {color}.")
        text = _("Junta las dos corridas {color} con {own}.") if own else text
        return text.format(color=color, own=own)
    if any(the_row(each.source) == the_row(move.onto) for each in move.takings):
        row = the_other(move.onto)
    elif is_a_namesake:
        row = the_row(move.onto)
    text = _("Pasa {tiles} a {row}, y agrega {own}.") if own else _("Pasa {tiles} a {row}.")
    return text.format(tiles=_from_the_table(move), row=row, own=own)


def _gathering(move: Move) -> str:
    taken, kept = _from_the_table(move), without(move.onto, move.freed)
    own = your_tiles(move.from_rack)
    partners = all_of(filter(None, [the_tiles(kept), own]))
    if kept and not taken:
        taken, partners = own, the_tiles(kept)
    if move.technique is Technique.SPLIT and not partners:
        return _("Pon aparte {row}.").format(row=the_row(move.made[0]))
    if not taken or len(move.made[0]) > _MOST_TO_NAME:
        return _aim(move)
    if not partners:
        return _("Junta {tiles} en una sola fila.").format(tiles=the_tiles(_taken(move)))
    return _("Junta {tiles} con {partners}.").format(tiles=taken, partners=partners)


def _aim(move: Move) -> str:
    """What the move makes, for one whose tiles are too many to name."""
    own, meld = move.from_rack, a_meld(move.made[0])
    if not own:
        return _("Forma {meld} con fichas de la mesa.").format(meld=meld)
    if len(own) > 2:
        return _("Usa {count} de tu base para formar {meld}.").format(
            count=tile_count(len(own)), meld=meld
        )
    return _("Usa {own} para formar {meld}.").format(own=your_tiles(own), meld=meld)


def _taken(move: Move) -> Tiles:
    return flatten(taking.tiles for taking in move.takings)


def _from_the_table(move: Move) -> str:
    """A tile's row is named only where its twin lies on the table too."""
    before = without(flatten(move.table), move.from_rack)

    def with_its_row(taking: Taking) -> str:
        tiles = the_tiles(taking.tiles)
        if not is_meld(taking.source) or all(before.count(tile) == 1 for tile in taking.tiles):
            return tiles
        return _("{tiles} de {row}").format(tiles=tiles, row=_row_among(taking.source, move))

    return all_of(map(with_its_row, move.takings))


def _row_among(row: Tiles, move: Move) -> str:
    """In short, unless another row of the table would have the same name."""
    namesakes = sum(in_short_words(each) == in_short_words(row) for each in move.table)
    return the_row(row) if namesakes > 1 else in_short_words(row)


def _consequences(move: Move) -> str:
    return f"{_joker_change(move)} {_what_it_frees(move)}"


def _joker_change(move: Move) -> str:
    before, after = _joker_number(move.onto), _joker_number(move.made[0])
    if before and after and before != after and JOKER not in move.freed:
        return _("Ahora el comodín hace de {number}.").format(number=after)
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

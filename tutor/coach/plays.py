"""Plays in words: as instructions to follow, and as news of what a bot did."""

from collections.abc import Iterator

from tutor.coach.names import a_meld, the_other, the_row, the_tiles, tile_count
from tutor.i18n import _, all_of, ngettext
from tutor.moves.steps import Step, Technique
from tutor.rules.melds import is_meld, read
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, flatten, numbered, without

_MOST_TILES_TO_NAME = 4


def instruction(step: Step, rules: RuleSet) -> str:
    if step.technique is Technique.OPEN:
        return _("Bájate con {melds}: son {points} puntos.").format(
            melds=all_of(map(_new_meld, step.made)), points=total_opening_points(step.made, rules)
        )
    if not step.onto and not step.takings:
        return _("Baja {meld}.").format(meld=_new_meld(step.made[0]))
    parts = [*_what_to_take(step), _where_it_goes(step), _joker_change(step), _what_it_frees(step)]
    return " ".join(filter(None, parts))


def _new_meld(meld: Tiles) -> str:
    if JOKER in meld:
        return ngettext(
            "{meld}, con un comodín", "{meld}, con los dos comodines", meld.count(JOKER)
        ).format(meld=a_meld(meld))
    return a_meld(meld)


def _what_to_take(step: Step) -> Iterator[str]:
    """A sentence for each row that gives tiles."""
    for source, tiles in step.takings:
        if not is_meld(source):
            continue
        if step.technique is Technique.SPLIT and len(step.takings) == 1:
            text = _("Parte {row}: separa {tiles}.")
        elif len(tiles) == len(source):
            text = _("Toma toda {row}.")
        elif is_meld(without(source, tiles)):
            text = _("Toma {tiles} de {row}.")
        else:
            text = _("Deshaz {row} y toma {tiles}.")
        yield text.format(row=the_row(source), tiles=the_tiles(tiles))
    if loose := flatten(tiles for source, tiles in step.takings if not is_meld(source)):
        text = ngettext(
            "Toma {tiles}, que quedó suelto.", "Toma {tiles}, que quedaron sueltos.", len(loose)
        )
        yield text.format(tiles=the_tiles(loose))


def _where_it_goes(step: Step) -> str:
    own, taken = the_tiles(step.from_rack), sum(len(taking.tiles) for taking in step.takings)
    if not is_meld(step.onto):
        partners = [the_tiles(without(step.onto, step.freed))] if step.onto else []
        partners += [_("{own} de tu base").format(own=own)] if step.from_rack else []
        text = _("Con {partners}, forma {meld}.") if partners else _("Forma {meld}.")
        return text.format(partners=all_of(partners), meld=a_meld(step.made[0]))
    if not taken:
        text = _("Agrega {own} a {row}.")
    elif step.from_rack:
        text = ngettext(
            "Agrégalo a {row}, junto con {own} de tu base.",
            "Agrégalos a {row}, junto con {own} de tu base.",
            taken,
        )
    else:
        text = ngettext("Agrégalo a {row}.", "Agrégalos a {row}.", taken)
    has_namesake = any(the_row(source) == the_row(step.onto) for source, _tiles in step.takings)
    return text.format(own=own, row=(the_other if has_namesake else the_row)(step.onto))


def _joker_change(step: Step) -> str:
    before, after = _joker_number(step.onto), _joker_number(step.made[0])
    if before and after and before != after and JOKER not in step.freed:
        return _("El comodín pasa a ser el {number}.").format(number=after)
    return ""


def _joker_number(row: Tiles) -> int | None:
    reading = read(row) if row.count(JOKER) == 1 else None
    return reading.faces[reading.tiles.index(JOKER)].number if reading else None


def _what_it_frees(step: Step) -> str:
    if not step.freed:
        return ""
    if not numbered(step.freed):
        text = ngettext("Así queda libre {tiles}.", "Así quedan libres {tiles}.", len(step.freed))
    elif step.technique is Technique.REBUILD:
        text = _("Aparta {tiles} por ahora.")
    else:
        text = ngettext("Así le sobra {tiles}.", "Así le sobran {tiles}.", len(step.freed))
    return text.format(tiles=the_tiles(step.freed))


def news_of_play(name: str, steps: list[Step]) -> str:
    """One sentence, such as "Lupita bajó una tercia de doces y agregó el 13 negro"."""
    by_technique = {each: [s for s in steps if s.technique is each] for each in Technique}
    opening, new = by_technique[Technique.OPEN], by_technique[Technique.NEW]
    added = flatten(step.from_rack for step in by_technique[Technique.ADD])
    harder = [step for step in steps if step.technique.rank > Technique.ADD.rank]
    deeds = []
    if opening:
        deeds.append(_("se bajó con {melds}").format(melds=_melds_made(opening + new)))
    elif new:
        deeds.append(_("bajó {melds}").format(melds=_melds_made(new)))
    if added:
        deeds.append(_("agregó {tiles}").format(tiles=_named_or_counted(added)))
    if fitted := flatten(step.from_rack for step in harder):
        deeds.append(_("movió la mesa para bajar {tiles}").format(tiles=_named_or_counted(fitted)))
    return _("{name} {deeds}.").format(name=name, deeds=all_of(deeds))


def _melds_made(steps: list[Step]) -> str:
    melds = [meld for step in steps for meld in step.made]
    if len(melds) > 2:
        return _("{count} juegos").format(count=len(melds))
    return all_of(map(a_meld, melds))


def _named_or_counted(tiles: Tiles) -> str:
    return the_tiles(tiles) if len(tiles) <= _MOST_TILES_TO_NAME else tile_count(len(tiles))

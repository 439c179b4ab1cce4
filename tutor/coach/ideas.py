"""A play's idea in 25 words at most: its name, what the tiles need, and how to get it."""

from collections.abc import Callable

from tutor.coach.patterns import as_a_lead
from tutor.i18n import _, all_of, ngettext
from tutor.moves.ideas import Idea, Pattern, idea_of
from tutor.rules.melds import Kind, kinds
from tutor.rules.tiles import JOKER, Table, Tiles, numbered
from tutor.rules.turn import Position
from tutor.text.colors import color_name
from tutor.text.names import (
    a_few,
    a_meld,
    in_short_words,
    mention,
    run_color,
    spelled,
    the_row,
    the_tiles,
    your_tiles,
    yours_of,
)
from tutor.text.prose import first_that_fits, sentence


def play_in_a_line(position: Position, after: Table) -> str:
    return idea_in_words(idea_of(position.table, after), opens=not position.opened)


def idea_in_words(idea: Idea, opens: bool = False) -> str:
    opening = _("Primero bájate.") if opens else ""
    if idea.pattern is Pattern.DIRECT:
        return first_that_fits(f"{opening} {_direct(idea)}", _direct(idea))
    need, rest = _need(idea), _rest(idea)
    how, in_short = sentence(_how(idea, the_row)), sentence(_how(idea, in_short_words))
    own = numbered(idea.own) or idea.own
    aim = _("Fíjate en tu {tile}.").format(tile=mention(own[0])) if own else ""
    name = as_a_lead(idea.pattern)
    return first_that_fits(
        f"{name} {opening} {need} {how} {rest}",
        f"{name} {opening} {need} {in_short} {rest}",
        f"{name} {opening} {need} {in_short}",
        f"{name} {opening} {aim} {in_short}",
        f"{name} {in_short}",
    )


def _direct(idea: Idea) -> str:
    melds = sum(not part.old for part in idea.rest)
    added = sum(len(part.laid) for part in idea.rest if part.old)
    parts = []
    if melds:
        text = ngettext("tienes un juego completo", "tienes {count} juegos completos", melds)
        parts.append(text.format(count=spelled(melds)))
    if added:
        text = ngettext(
            "una ficha tuya entra directo", "{count} fichas tuyas entran directo", added
        )
        parts.append(text.format(count=spelled(added)))
    return _("No hace falta mover nada de la mesa: {what}.").format(what=all_of(parts))


def _need(idea: Idea) -> str:
    own, wanted = numbered(idea.own) or idea.own, idea.wanted
    if not own:
        return _("Hay que formar {meld}.").format(meld=a_meld(idea.meld))
    if idea.pattern is Pattern.TWIN:
        return ""
    if len(own) > 1 and kinds(idea.meld) == {Kind.GROUP}:
        subject = yours_of(own[0].number)
    elif len(own) > 2:
        subject = _("tu {tile} y sus vecinas").format(tile=mention(own[0]))
    else:
        subject = your_tiles(own)
    if len(wanted) > 2:
        text = ngettext("{own} va en {meld}.", "{own} van en {meld}.", len(own))
    else:
        text = ngettext("{own} necesita {wanted}.", "{own} necesitan {wanted}.", len(own))
    return sentence(text.format(own=subject, wanted=the_tiles(wanted), meld=a_meld(idea.meld)))


def _how(idea: Idea, name: Callable[[Tiles], str]) -> str:
    if idea.block:
        return _of_a_block(idea)
    if idea.pattern is Pattern.SPARE and idea.lends_more:
        return _("A {row} le sobran varias fichas.").format(row=name(idea.source))
    if idea.pattern is Pattern.SPARE and idea.other_source:
        first, second = name(idea.source), name(idea.other_source)
        second = _("otra") if first == second else second
        return _("Usa lo que les sobra a {first} y a {second}.").format(first=first, second=second)
    if idea.pattern is Pattern.JOKER and not idea.given:
        return _("A {row} le sobra su comodín.").format(row=name(idea.source))
    twin = next((tile for tile in numbered(idea.own) if tile in idea.source[1:-1]), JOKER)
    given = your_tiles(idea.given)
    if len(idea.given) > 2 or not idea.is_given_own:
        given = a_few(idea.given)
    text = {
        Pattern.SPARE: _("Usa lo que le sobra a {row}."),
        Pattern.SHIFT: _("{row} te presta una ficha si le agregas {given}."),
        Pattern.CHAIN: _("{row} te presta una ficha si antes le pasas {given}."),
        Pattern.JOKER: _("Rescata el comodín de {row} con {given}."),
        Pattern.SPLIT: _("Parte {row} en dos."),
        Pattern.TWIN: _("Tu {twin} tiene su gemela dentro de {row}: pártela ahí."),
        Pattern.DISSOLVE: _("Desarma {row}: todas sus fichas tienen adónde ir."),
    }[idea.pattern]
    return text.format(row=name(idea.source), given=given, twin=mention(twin))


def _of_a_block(idea: Idea) -> str:
    firsts = [numbered(row)[0] for row in idea.block]
    if idea.pattern is Pattern.JOIN:
        return _("Junta dos corridas {color} en una.").format(
            color=color_name(firsts[0].color, is_feminine=True, is_plural=True)
        )
    if idea.pattern is Pattern.RUNS_TO_GROUPS:
        text = _("Separa por números las corridas {colors}, y forma tercias.")
        return text.format(colors=all_of(run_color(tile.color) for tile in firsts))
    if len(firsts) == 2:
        text = _("Separa por colores las tercias del {first} y del {last}, y forma corridas.")
    else:
        text = _("Separa por colores las tercias del {first} al {last}: son corridas.")
    return text.format(first=firsts[0].number, last=firsts[-1].number)


def _rest(idea: Idea) -> str:
    if idea.breaks_more:
        return _("Tendrás que mover otros juegos.")
    if any(part.broken for part in idea.rest):
        return _("Y todavía puedes bajar más.")
    return _("Lo demás entra directo.") if idea.rest and not idea.lends_more else ""

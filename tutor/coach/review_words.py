"""What a review says of a turn, and of the whole game."""

from collections.abc import Sequence

from tutor.coach.patterns import as_a_lead
from tutor.coach.reasons import what_was_better
from tutor.coach.review import Moment, Review, Weakness
from tutor.coach.techniques import name_of_the_play, technique_name
from tutor.i18n import _, ngettext
from tutor.moves.ideas import idea_of
from tutor.moves.move import Move, Technique
from tutor.rules.tiles import numbered
from tutor.text.names import a_meld, in_short_words, spelled, the_tiles, tile_count, your_tiles


def credit(moment: Moment) -> str:
    """For the game's best turn."""
    laid = moment.appraisal.taken.choice.laid
    if len(laid) == len(moment.position.rack):
        total = _("Con eso te fuiste.")
    elif len(moment.made) > 1 and len(laid) > 1:
        total = _("En total bajaste {tiles}.").format(tiles=tile_count(len(laid)))
    else:
        total = ""
    alone = "" if moment.is_hinted else _("Lo viste sin pistas.")
    name = as_a_lead(idea_of(moment.position.table, moment.made[-1].table).pattern)
    return " ".join(filter(None, [name, _what_was_done(moment.made), total, alone]))


def key_move(moves: Sequence[Move]) -> Move:
    """The hardest, and of those the last: the ones before it prepare it."""

    def weight(move: Move) -> tuple[int, bool, bool, int]:
        rank = max(move.technique.rank, Technique.ADD.rank)
        return rank, move.technique is Technique.OPEN, bool(move.takings), len(move.from_rack)

    return max(reversed(moves), key=weight)


def plays_seen(review: Review) -> str:
    seen = sum(tally.seen for tally in review.tallies.values())
    in_reach = sum(tally.in_reach for tally in review.tallies.values())
    text = ngettext(
        "Viste **{seen} de {count}** jugada a tu alcance",
        "Viste **{seen} de {count}** jugadas a tu alcance",
        in_reach,
    )
    return text.format(seen=seen, count=in_reach) if in_reach else ""


def no_mistakes() -> str:
    return _("Con lo que podías ver en cada turno, elegiste bien.")


def to_practise(practice: Weakness) -> str:
    technique, times = practice.technique, practice.times
    if technique is None:
        return ngettext(
            "Practica cuándo bajar y cuándo guardar: te habría servido en un turno.",
            "Practica cuándo bajar y cuándo guardar: te habría servido en {count} turnos.",
            times,
        ).format(count=times)
    what = {
        Technique.OPEN: _("ya podías bajarte"),
        Technique.NEW: _("tenías un juego completo en tu base"),
        Technique.ADD: _("una ficha tuya entraba directo en un juego de la mesa"),
        Technique.TAKE: _("a un juego le sobraba la ficha que te faltaba"),
        Technique.SHIFT: _("podías agregar una ficha para que sobrara otra"),
        Technique.SPLIT: _("tus fichas cabían partiendo una corrida"),
        Technique.JOKER: _("podías rescatar un comodín de la mesa"),
        Technique.REBUILD: _("había jugada reacomodando la mesa"),
    }[technique]
    if practice.is_new:
        text = _("Algo nuevo para ti: **«{name}»**. En este turno, {what}.")
        name = name_of_the_play(practice.moment.position.table, practice.moves)
        return text.format(name=name, what=what)
    text = ngettext("Se te pasó que {what}.", "Se te pasó {count} veces que {what}.", times)
    return f"**{technique_name(technique)}.** {text.format(count=spelled(times), what=what)}"


def summary(review: Review) -> str:
    parts = [f"{seen}." for seen in [plays_seen(review)] if seen]
    if worst := review.costliest:
        parts.append(
            _("En tu turno {number}:").format(number=worst.number)
            + f" {what_was_better(worst.appraisal)}"
        )
    elif review.moments:
        parts.append(no_mistakes())
    return " ".join(parts) or _("Todavía no hay turnos que repasar.")


def _what_was_done(moves: Sequence[Move]) -> str:
    move = key_move(moves)
    own = next(filter(None, (numbered(each.from_rack) for each in (move, *moves))), ())
    tile = your_tiles(own[:1]) if own else _("tu comodín")
    lender = in_short_words(move.takings[0].source if move.takings else move.onto)
    if move.technique is Technique.OPEN:
        return _("Te bajaste con {what}.").format(what=tile_count(len(move.from_rack)))
    if move.technique is Technique.NEW:
        return _("Formaste {meld}.").format(meld=a_meld(move.made[0]))
    if move.technique is Technique.TAKE and move.takings:
        text = _("Usaste {lent} de la mesa para bajar {tile}.")
        return text.format(lent=the_tiles(move.takings[0].tiles[:1]), tile=tile)
    text = {
        Technique.ADD: _("Agregaste {tile} a {row}."),
        Technique.SHIFT: _("Hiciste que a {row} le sobrara una ficha, y así bajaste {tile}."),
        Technique.SPLIT: _("Partiste {row} para bajar {tile}."),
        Technique.JOKER: _("Usaste un comodín de la mesa para bajar {tile}."),
    }.get(move.technique, _("Reacomodaste la mesa para bajar {tile}."))
    return text.format(tile=tile, row=lender)

"""What the players say at the table: what they did, in a few words, and now and then a reaction."""

from collections.abc import Sequence

from tutor.i18n import N_, _, all_of
from tutor.moves.move import Move, Technique
from tutor.moves.telling import hardest_technique
from tutor.rules.game import NoPlay
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import JOKER, Tiles, flatten
from tutor.text.names import in_a_word, the_tiles, tile_count

_BIG_PLAY = 5  # tiles
_MOST_TO_NAME = 2

# On seeing an opening, on seeing a big play, and after drawing a third time in a row.
_VOICES = {
    "principiante": (N_("¡Órale, ya te bajaste!"), N_("¡Qué jugadota!"), N_("¡Uy, otra más!")),
    "intermedio": (N_("¡Ya estás dentro!"), N_("¡Esa no la vi!"), N_("Tomé otra… paciencia.")),
    "avanzado": (N_("Ahora sí, a jugar."), N_("Bien visto."), N_("Nada todavía. Tomé una.")),
    "experto": (
        N_("Muy bien, así se empieza."),
        N_("¡Mira nada más!"),
        N_("Tomé una, sin prisa."),
    ),
    "maestro": (N_("Buen comienzo."), N_("Eso estuvo fino."), N_("Tomé una. Todo a su tiempo.")),
    "parejo": (N_("¡Eso, a jugar!"), N_("¡Qué buena!"), N_("Otra vez me tocó tomar.")),
}


def own_words(moves: Sequence[Move], tiles_left: int, rules: RuleSet) -> str:
    """Such as "Bajé los ochos y el 13 negro"."""
    if not tiles_left:
        return _("¡Bajé la última!")
    laid = flatten(move.from_rack for move in moves)
    has_moved_the_table = hardest_technique(list(moves)).rank > Technique.ADD.rank
    what = _named_or_counted(laid) if has_moved_the_table else _what_was_laid(moves)
    if moves[0].technique is Technique.OPEN:
        if JOKER in moves[0].from_rack and rules.joker_in_opening:  # or it may seem too little
            return _("Me bajé: el comodín cuenta {worth} puntos.").format(
                worth=rules.joker_in_opening
            )
        return _("Me bajé con {what}.").format(what=what)
    if has_moved_the_table:
        return _("Moví la mesa y bajé {what}.").format(what=what)
    only_adds = all(move.onto for move in moves)
    return (_("Agregué {what}.") if only_adds else _("Bajé {what}.")).format(what=what)


def words_for_no_play(turn: NoPlay, bot: str | None, in_a_row: int) -> str:
    if turn is NoPlay.PASS:
        return _("Paso.")
    return _(_VOICES[bot.partition("-")[0]][2]) if bot and in_a_row % 3 == 0 else _("Tomé una.")


def reaction(bot: str, moves: Sequence[Move]) -> str:
    """To someone else's play. Most get none."""
    on_opening, on_big_play, _on_drawing = _VOICES[bot.partition("-")[0]]
    if not moves:
        return ""
    if moves[0].technique is Technique.OPEN:
        return _(on_opening)
    is_clever = hardest_technique(list(moves)).rank > Technique.TAKE.rank
    is_big = len(flatten(move.from_rack for move in moves)) >= _BIG_PLAY
    return _(on_big_play) if is_clever or is_big else ""


def _what_was_laid(moves: Sequence[Move]) -> str:
    """By name, where that is short."""
    melds = [meld for move in moves if not move.onto for meld in move.made]
    added = flatten(move.from_rack for move in moves if move.onto)
    parts = [*dict.fromkeys(map(in_a_word, melds)), *([_named_or_counted(added)] if added else [])]
    is_short = len(parts) == len(melds) + bool(added) <= _MOST_TO_NAME
    is_short = is_short and (len(added) <= 1 or not melds)  # not "una corrida y 4 fichas"
    return all_of(parts) if is_short else tile_count(sum(len(move.from_rack) for move in moves))


def _named_or_counted(tiles: Tiles) -> str:
    return the_tiles(tiles) if len(tiles) == 1 else tile_count(len(tiles))

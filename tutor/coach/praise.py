"""Praise: a cheer that varies, and the name of what was done."""

from collections.abc import Sequence

from tutor.i18n import N_, _
from tutor.moves.move import Move, Technique
from tutor.rules.tiles import flatten
from tutor.text.names import a_meld, the_tiles, tile_count

_CHEERS = (N_("¡Eso!"), N_("¡Muy bien!"), N_("¡Así es!"), N_("¡Bien hecho!"), N_("¡Exacto!"))


def cheer(count: int) -> str:
    """The one that comes after so many."""
    return f"**✓ {_(_CHEERS[count % len(_CHEERS)])}**"


def what_was_done(moves: Sequence[Move]) -> str:
    laid = flatten(move.from_rack for move in moves)
    what = the_tiles(laid) if len(laid) == 1 else tile_count(len(laid))
    if moves[0].technique is Technique.OPEN:
        return _("Te bajaste con {what}.").format(what=what)
    if any(move.takings for move in moves):
        return _("Moviste la mesa y bajaste {what}.").format(what=what)
    if len(moves) == 1 and not moves[0].onto:
        what = a_meld(moves[0].made[0])
    return _("Bajaste {what}.").format(what=what)

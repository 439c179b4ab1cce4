"""The tiles that a player has not seen, and those of them that would help."""

from dataclasses import replace

from tutor.i18n import _, ngettext
from tutor.rules.tiles import BOX, Tile, Tiles, flatten, run_order, without
from tutor.rules.turn import Position
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on


def unseen(position: Position) -> Tiles:
    """They are in the pool or in other racks."""
    return without(BOX, flatten(position.table) + position.rack)


def useful_draws(position: Position, checkpoint: Checkpoint = carry_on) -> Tiles:
    """Every unseen copy of each tile with which more could be laid than now."""

    def can_lay(tile: Tile) -> bool:
        drawn = replace(position, rack=(*position.rack, tile))
        play = best_play(drawn, tidy=False, checkpoint=checkpoint)
        return play is not None and len(play.laid) > most

    now = best_play(position, tidy=False, checkpoint=checkpoint)
    most, tiles = len(now.laid) if now else 0, sorted(unseen(position), key=run_order)
    useful = set(filter(can_lay, set(tiles)))
    return tuple(tile for tile in tiles if tile in useful)


def draws_in_words(useful: Tiles, position: Position) -> str:
    if not useful:
        return _("Con esta mesa, ninguna ficha sola te deja bajar más.")
    text = ngettext(
        "De las {unseen} fichas que no has visto, **te sirve una**.",
        "De las {unseen} fichas que no has visto, **te sirven {count}**, contando las gemelas.",
        len(useful),
    )
    return text.format(unseen=len(unseen(position)), count=len(useful))

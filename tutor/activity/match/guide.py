"""Who plays the guided game, and whether it has been played."""

from tutor.activity.context import Context
from tutor.storage.matches import SavedMatch, Seat

GUIDED_SEATS = (Seat(), Seat("principiante"))


def has_been_guided(context: Context) -> bool:
    return context.store.tips.get() is not None


def begin_guiding(context: Context) -> None:
    context.store.tips.put(())


def is_guided(saved: SavedMatch) -> bool:
    """A stored match may go on past its guided game."""
    return saved.is_guided and len(saved.match.games) == 1

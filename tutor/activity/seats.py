"""Who sits where in a practice match."""

from tutor.i18n import _

LEARNER = 0
_NAMES = ("Lupita", "Chema", "Toño")


def seat_names(players: tuple[str | None, ...]) -> list[str]:
    return [_("Tú"), *_NAMES[: len(players) - 1]]

"""A screen is a function from an activity to a tree of nodes. It says what, and never where."""

# Each registers its screens as it is imported.
from tutor.ui.screens import author, dialogs, game, home, learn, matches, referee, settings, steps

__all__ = ["author", "dialogs", "game", "home", "learn", "matches", "referee", "settings", "steps"]

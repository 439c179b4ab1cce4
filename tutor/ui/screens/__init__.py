"""A screen is a function from an activity to a tree of nodes. It says what, and never where."""

# Each registers its screens as it is imported.
from tutor.ui.screens import (  # noqa: F401
    author,
    classroom,
    dialogs,
    game,
    home,
    learn,
    matches,
    pad,
    people,
    referee,
    settings,
    steps,
)

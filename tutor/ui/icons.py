"""Lucide's icons by their names. scripts/subset_icons.py cuts the font down to these."""

CODE_POINTS = {
    "arrow-down-0-1": 0xE413,
    "book-open": 0xE05F,
    "calendar-days": 0xE2B9,
    "chevron-left": 0xE06E,
    "chevron-right": 0xE06F,
    "eye": 0xE0BA,
    "hand": 0xE1D7,
    "history": 0xE1F5,
    "layout-grid": 0xE0FF,
    "lightbulb": 0xE1C2,
    "menu": 0xE115,
    "puzzle": 0xE29C,
    "rotate-ccw": 0xE148,
    "scale": 0xE212,
    "settings": 0xE154,
    "skip-forward": 0xE160,
    "swords": 0xE2B4,
    "undo-2": 0xE2A1,
    "user": 0xE19F,
    "volume-2": 0xE1AB,
}

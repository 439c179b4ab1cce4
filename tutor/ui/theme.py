"""Colours and fonts: cream paper, teal felt, a wooden rack, and one amber button."""

from tutor import resources
from tutor.activity.board.scene import Tone
from tutor.rules.tiles import Color
from tutor.text.colors import fourth_color
from tutor.ui.icons import CODE_POINTS

PAPER = "#F6F0E4"
CARD = "#FFFFFF"
EDGE = "#D9CDB6"
INK = "#25211A"
SOFT_INK = "#5A5244"
SAND = "#ECE2CF"  # a tool on paper
FELT = "#17565A"
FELT_CENTER = "#1F6E71"
FELT_RIM = "#11454A"
FELT_TOOL = "#336B6E"
FELT_OFF = "#1A5256"  # a button that cannot be pressed
FELT_OFF_INK = "#A9C6C6"
FELT_SOFT_INK = "#D5E8E6"
FELT_SHADE = "#0E3B3F"
AMBER = "#F4B233"
AMBER_EDGE = "#C98A0B"
STAR = "#8A5C00"
STAR_ON_FELT = "#FFE3A3"
DISABLED = "#ECE4D3"
DISABLED_INK = "#6B6252"
# With amber and white, the marks of the table. Each has one meaning.
LOOK = "#7CCBFF"
NOT_YET = "#FF9580"
GOOD = "#7FE3A0"
FRESH = "#E3C8FF"  # just arrived
OWN = "#D9A66B"  # laid from the rack in this turn
ALARM = "#B4541E"
WELL_DONE = "#0E6F33"
PLAYERS = (FELT_CENTER, "#A8997F", "#7E8FB5", "#B58AA5")  # of their lines on a graph

# Behind the icons of faces.
FACES = ("#B4541E", "#1456C4", "#7A3FB0", "#0E6F33", STAR, "#C4221F", "#A62B6B")
TONES = {Tone.PLAIN: CARD, Tone.RIGHT: "#DFF2DF", Tone.WRONG: "#FFE9E3", Tone.HINT: "#E3EFFB"}

TILE_INKS = {
    Color.RED: "#C4221F",
    Color.BLUE: "#1456C4",
    Color.BLACK: "#1C1C1E",
    Color.GREEN: "#0E6F33",
    Color.WILD: "#6F35A5",
}
# Where the fourth colour is not green: its ink, and on a tile, the bright fill within that ink.
OTHER_FOURTH_INKS = {"amarillo": ("#6B5200", "#FFD21F"), "naranja": ("#8F4200", "#FF9A1F")}

FONT = str(resources.ASSETS / "fonts" / "Lexend-Regular.ttf")
BOLD_FONT = str(resources.ASSETS / "fonts" / "Lexend-SemiBold.ttf")
ICON_FONT = str(resources.ASSETS / "fonts" / "lucide.ttf")
# Lexend has no suits, arrows or stars. This one comes with Kivy.
SYMBOL_FONT = "data/fonts/DejaVuSans.ttf"


def ink_of(color: Color) -> str:
    other = OTHER_FOURTH_INKS.get(fourth_color()) if color is Color.GREEN else None
    return other[0] if other else TILE_INKS[color]


def font_for(letter: str) -> str | None:
    """None where it is the text's own."""
    if letter < "\u0250" or "\u2010" <= letter <= "\u203a":
        return None
    return ICON_FONT if ord(letter) in CODE_POINTS.values() else SYMBOL_FONT

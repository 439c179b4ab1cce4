"""Colours and fonts: cream paper, teal felt, a wooden rack, and one amber button."""

from tutor import resources
from tutor.activity.board.scene import Tone
from tutor.rules.tiles import Color

PAPER = "#F6F0E4"
CARD = "#FFFFFF"
EDGE = "#D9CDB6"
INK = "#25211A"
SOFT_INK = "#5A5244"
FELT = "#17565A"
FELT_CENTER = "#1D686B"
FELT_SHADE = "#0E3B3F"
WOOD = "#8F5A2B"
AMBER = "#F4B233"
AMBER_EDGE = "#C98A0B"
STAR = "#966400"
STAR_ON_FELT = "#FFD98A"
DISABLED = "#ECE4D3"
DISABLED_INK = "#6B6252"
FRESH = "#8FE3F2"
FAULT = "#FFC857"

TONES = {Tone.PLAIN: CARD, Tone.RIGHT: "#DFF2DF", Tone.WRONG: "#FFEFC9", Tone.HINT: "#E3EFFB"}

TILE_INKS = {
    Color.RED: "#C4221F",
    Color.BLUE: "#1456C4",
    Color.BLACK: "#1C1C1E",
    Color.GREEN: "#0E6F33",
    Color.WILD: "#6F35A5",
}

FONT = str(resources.ASSETS / "fonts" / "Lexend-Regular.ttf")
BOLD_FONT = str(resources.ASSETS / "fonts" / "Lexend-SemiBold.ttf")
# Lexend has no suits, arrows or stars. This one comes with Kivy.
SYMBOL_FONT = "data/fonts/DejaVuSans.ttf"

# Font sizes, before scaling.
SMALL, BODY, LARGE, HEADING, TITLE = 17, 19, 22, 26, 34

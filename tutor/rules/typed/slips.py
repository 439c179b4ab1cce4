"""Why a text is not tiles."""

from enum import Enum, auto


class Slip(Enum):
    UNKNOWN_WORD = auto()
    NO_SUCH_NUMBER = auto()
    NO_COLOR = auto()
    NO_NUMBER = auto()
    BAD_RANGE = auto()
    RANGE_OR_BLUE = auto()  # 4 a 7 rojo
    RANGE_OR_LIST = auto()  # 1-3R - 5-7R
    TWO_FOURTH_COLORS = auto()
    STRAY_BRACKET = auto()
    RANGE_OR_BREAK = auto()  # 1R 2R 3R - 7R 8R 9R
    ONE_MELD_OR_TWO = auto()  # 1R 2R 3R, 4R 5R 6R
    YELLOW_OR_AND = auto()  # 3y 4r 5r
    BLUE_OR_BLACK = auto()  # 7b
    JOKER_OR_COLOR = auto()  # 1j 2R 3R
    COUNT_OR_TILE = auto()  # 1 joker, 5 rojo
    WHOSE_COLOR = auto()  # 5, 6, comodín negro y 8 rojos
    JOKER_OR_JACK = auto()  # ♥9 ♥10 ♥J
    BLUE_OR_ACE = auto()  # 2♥ 3♥ A♥
    JOKER_OR_MARK = auto()  # *4R 5R 6R*, or a star before each line
    TILE_OR_LINE_NUMBER = auto()  # 1- 4R 5R 6R
    UNCLEAR_MELD = auto()  # tercia de 7 rojo


class NotationError(ValueError):
    def __init__(self, slip: Slip, word: str) -> None:
        super().__init__(slip, word)
        self.slip = slip
        self.word = word

from tests.support.tiles import table, tiles
from tutor.judge.sight import BEGINNER
from tutor.moves.chains import chain
from tutor.rules.rulesets import INTERNACIONAL
from tutor.rules.turn import Position


def test_no_move_takes_an_opening_below_its_minimum():
    """With the 2, the joker would be a 3 and not an 8."""
    position = Position((), tiles("2V 4-7V C 13R"), False, INTERNACIONAL)
    assert list(chain(position, BEGINNER)) == [table("4-7V C")]

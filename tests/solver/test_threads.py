import sys

from tutor.solver.quick.crossings import Crossings


def test_no_thread_can_see_a_table_of_crossings_half_filled():
    """It looks at every line of the filling, as another thread might."""
    crossings, seen = Crossings(2, 1, (0, 1, 2), 2, True), []

    def look(_frame, _event, _argument):
        seen.append(len(crossings.get(0, ())))
        return look

    before = sys.gettrace()
    sys.settrace(look)
    try:
        whole = len(crossings[0])
    finally:
        sys.settrace(before)
    assert whole > 1 and set(seen) == {0, whole}

"""When something is due again: soon after a miss, and later each time that it is solved."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from tutor.moves.move import Technique

_DAYS_BY_SOLVES = (1, 3, 7, 21)


def next_due(today: date, solves: int) -> date | None:
    """After so many solves in a row. None once it has outlasted the longest wait."""
    return today + timedelta(_DAYS_BY_SOLVES[solves]) if solves < len(_DAYS_BY_SOLVES) else None


def most_due(
    studied: Collection[Technique], tries: Iterable[tuple[date, Technique | None, bool]]
) -> Technique:
    """`tries` go from the oldest. Of those never tried, the one that is learnt last."""
    last_tried: dict[Technique | None, date] = {}
    good_days: dict[Technique | None, set[date]] = {}
    for day, technique, is_solved in tries:
        last_tried[technique] = day
        good_days[technique] = good_days.get(technique, set()) | {day} if is_solved else set()

    def urgency(technique: Technique) -> tuple[int, int]:
        if technique not in last_tried:
            return 0, -technique.rank
        wait = _DAYS_BY_SOLVES[min(len(good_days[technique]), len(_DAYS_BY_SOLVES) - 1)]
        return last_tried[technique].toordinal() + wait, -technique.rank

    return min(studied, key=urgency)

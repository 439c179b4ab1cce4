"""Simulated learners. Each knows the rules as written here, but for one wrong belief."""

from dataclasses import dataclass
from itertools import combinations

from tutor.course.goals import unmet_parts
from tutor.course.steps.count import Count
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.sorting import Sorting
from tutor.rules.melds import Kind
from tutor.rules.tiles import JOKER, contains, flatten, numbered, without
from tutor.rules.turn import rows_not_in


@dataclass(frozen=True)
class Believer:
    wraps: bool = False
    repeats_colors: bool = False
    longest_group: int = 4
    shortest: int = 3
    mixes_colors: bool = False
    skips: int = 0
    minimum: int = 25
    opens_with_one_meld: bool = False
    joker_opens_at_face: bool = False
    table_counts_in_opening: bool = False
    table_closed_in_opening: bool = False
    plays_drawn_tile: bool = False
    keeps_joker: bool = False
    leaves_scraps: bool = False
    joker_costs: int = 25
    lays_nothing: bool = False
    # Too strict
    longest_run: int = 13
    shortest_run: int = 0
    most_jokers: int = 2
    joker_in_groups: bool = True
    joker_at_ends: bool = True
    joker_in_gaps: bool = True
    rearranges: bool = True
    adds_to_others: bool = True
    jokers_meld_lends: bool = True
    allows_equal_melds: bool = True
    moves_a_laid_tile: bool = True

    # What it believes

    def kind_of(self, row):
        real = numbered(row)
        if len(row) < self.shortest or not real or row.count(JOKER) > self.most_jokers:
            return None
        colors, numbers = {tile.color for tile in real}, sorted(tile.number for tile in real)
        # A fifth tile can only be a twin or a joker.
        has_good_colors = self.repeats_colors or len(colors) == min(4, len(real))
        if len(set(numbers)) == 1 and has_good_colors and len(row) <= self.longest_group:
            return Kind.GROUP if self.joker_in_groups or JOKER not in row else None
        if len(set(numbers)) < len(real) or (len(colors) > 1 and not self.mixes_colors):
            return None
        cuts = range(len(numbers) if self.wraps else 1)
        span = min((numbers[cut - 1] - numbers[cut]) % 13 + 1 for cut in cuts)
        if not self.shortest_run <= len(row) <= self.longest_run:
            return None
        if JOKER in row and not (self.joker_at_ends if span < len(row) else self.joker_in_gaps):
            return None
        return Kind.RUN if span <= len(row) + self.skips else None

    def opening_worth(self, meld):
        if not self.joker_opens_at_face or JOKER not in meld:
            return sum(tile.number or 25 for tile in meld)
        low = min(tile.number for tile in numbered(meld))
        is_group = self.kind_of(meld) is Kind.GROUP
        return low * len(meld) if is_group else sum(range(low, low + len(meld)))

    def allows(self, position, after, has_drawn=False):
        laid, gone = position.laid(after), without(flatten(position.table), flatten(after))
        if not (laid or self.lays_nothing) or (has_drawn and not self.plays_drawn_tile):
            return False
        touched = rows_not_in(position.table, after)
        lenders = [old for old in touched if not any(contains(new, old) for new in after)]
        if (touched and not self.adds_to_others) or (lenders and not self.rearranges):
            return False
        if JOKER in flatten(lenders) and not self.jokers_meld_lends:
            return False
        if len({tuple(sorted(row)) for row in after}) < len(after) and not self.allows_equal_melds:
            return False
        if gone and not (self.keeps_joker and not numbered(gone)):
            return False
        changed = rows_not_in(after, position.table)
        scraps = [row for row in changed if not self.kind_of(row)]
        if any(
            not self.leaves_scraps or not contains(flatten(position.table), row) for row in scraps
        ):
            return False
        if position.opened:
            return True
        if self.table_closed_in_opening and rows_not_in(position.table, after):
            return False
        worths = [self.opening_worth(row) for row in changed if contains(laid, row)]
        points = max(worths, default=0) if self.opens_with_one_meld else sum(worths)
        if self.moves_a_laid_tile:  # it may have opened with a meld that has lent a tile since
            melds = (meld for meld in combinations(laid, 4) if self.kind_of(meld))
            points = max([points, *map(self.opening_worth, melds)])
        if self.table_counts_in_opening:
            points = sum(tile.number or 25 for tile in laid)
        return points >= self.minimum

    # How it answers

    def verdicts(self, step):
        """None for the steps whose answer no belief here decides: it is not caught by those."""
        if isinstance(step, Sorting):
            return [step.judge(row, self.kind_of(row)) for row in step.table]
        if isinstance(step, Question) and step.proposal:
            says = self.allows(*step.proposal)
            index = next(i for i, each in enumerate(step.options) if each.says_legal == says)
            return [step.judge(index)]
        if isinstance(step, Count) and (step.opening or step.held):
            held = sum(tile.number or self.joker_costs for tile in step.held)
            return [step.judge(held + sum(map(self.opening_worth, step.opening)))]
        if isinstance(step, Puzzle) and not step.goal.keep:
            after = self._play(step)
            return [step.judge(after) if after else step.judge_draw()]
        return []

    def _play(self, step):
        """It sees the lesson's solution and every simple play, and lays the most that it may."""
        position = step.position
        seen = [*filter(None, [step.solution()]), *self._simple_plays(position)]
        return max(
            (after for after in seen if self.allows(position, after)),
            key=lambda after: (
                not unmet_parts(step.goal, position, after),
                len(position.laid(after)),
            ),
            default=None,
        )

    def _simple_plays(self, position):
        table, rack = position.table, position.rack
        subsets = (subset for size in range(2, 6) for subset in combinations(rack, size))
        melds = [meld for meld in subsets if self.kind_of(meld)]
        yield from ((*table, meld) for meld in melds)
        for index, row in enumerate(table):
            for tile in rack:
                added = (*table[:index], (*row, tile), *table[index + 1 :])
                yield added
                yield from ((*added, m) for m in melds if contains(without(rack, [tile]), m))

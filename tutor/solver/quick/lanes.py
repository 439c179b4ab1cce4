"""One colour on its own: a floor under what the rest of it costs, in tiles and in jokers."""

from functools import cache

from tutor.rules.tiles import HIGHEST
from tutor.solver.open_runs import MAY_END
from tutor.solver.quick.crossings import Crossings

# All the pairs (cost, half jokers) that a state can finish with are the bits of one integer: the
# pair is bit 16 * cost + halves. A state that can finish for nothing with one joker, or for one
# tile with none, has bits 2 and 16. Crossing a number that costs c and h adds those to every pair,
# which is one shift by 16 * c + h; and the lowest bit is always the cheapest pair.
_BITS_PER_COST = 16

# A `Way` of tutor.solver.columns, without its detail.
QuickWay = tuple[int, int, int, int, int, int]


class QuickLane(dict[tuple[int, int], list[QuickWay]]):
    """By the number's index and the state, the ways that can be finished, cheapest first.

    Floors assume that the other colours supply whatever groups they could.
    """

    def __init__(
        self, columns: list[Crossings], worths: list[int], place_value: int, jokers: int
    ) -> None:
        self._columns = columns
        self._worths = worths
        self._place_value = place_value
        self._halves = 2 * jokers
        self._masks = _masks(2 * sum(worths))
        self._futures = self._finishes(self._reachable())

    def _reachable(self) -> list[dict[int, int]]:
        """Before each number: the states, with the fewest half jokers that lead to them."""
        layers, too_many = [{0: 0}], self._halves + 1
        for column in self._columns[:-1]:
            layer: dict[int, int] = {}
            for state, spent in layers[-1].items():
                for following, halves, _left, _grouped, _jokers in column[state]:
                    if spent + halves < layer.get(following, too_many):
                        layer[following] = spent + halves
            layers.append(layer)
        return layers

    def _finishes(self, layers: list[dict[int, int]]) -> list[dict[int, int]]:
        """After each number: the states that can be finished, with their pairs."""
        futures = [dict.fromkeys(MAY_END, 1)]
        for index in range(HIGHEST - 1, 0, -1):
            column, step = self._columns[index], self._worths[index] * _BITS_PER_COST
            future, present = futures[-1], {}
            for state, spent in layers[index].items():
                pairs = 0
                for following, halves, left, _grouped, _jokers in column[state]:
                    if following in future:
                        pairs |= future[following] << left * step + halves
                if pairs := pairs & self._masks[self._halves - spent + 1]:
                    present[state] = pairs
            futures.append(present)
        return futures[::-1]

    def __missing__(self, key: tuple[int, int]) -> list[QuickWay]:
        index, state = key
        future, worth, masks = self._futures[index], self._worths[index], self._masks
        ways = []
        for following, halves, left, grouped, jokers in self._columns[index][state]:
            cost, supply = left * worth, grouped * self._place_value
            pairs = future.get(following, 0) & masks[self._halves - halves + 1]
            # The cheapest pair, then the cheapest of those with fewer jokers, and so on.
            while pairs:
                lowest_bit = (pairs & -pairs).bit_length() - 1
                floor, later = divmod(lowest_bit, _BITS_PER_COST)
                ways.append((cost + floor, halves + later, cost, jokers, supply, following))
                pairs &= masks[later]
        ways.sort()
        self[key] = ways
        return ways


@cache
def _masks(highest_cost: int) -> list[int]:
    """Entry n keeps the pairs with fewer than n half jokers."""
    every_cost = sum(1 << cost * _BITS_PER_COST for cost in range(highest_cost + 1))
    return [every_cost * ((1 << halves) - 1) for halves in range(6)]

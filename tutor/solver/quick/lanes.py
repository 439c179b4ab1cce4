"""One colour on its own: a floor under what the rest of it costs, in tiles and in jokers."""

from functools import cache

from tutor.rules.tiles import HIGHEST
from tutor.solver.quick.crossings import MAY_END, Crossing, Crossings

# All the pairs (cost, half jokers) that a state can finish with are the bits of one integer,
# so that a single shift carries every pair across a number.
_BITS_PER_COST = 16

# Its floor in cost and in half jokers, its own cost and jokers, its supply, and the state after.
Option = tuple[int, int, int, int, int, int]


class Lane(dict[tuple[int, int], list[Option]]):
    """By the number's index and the state, the options that can be finished, cheapest first.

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

    def __missing__(self, key: tuple[int, int]) -> list[Option]:
        index, state = key
        future, worth, masks = self._futures[index], self._worths[index], self._masks
        options = self[key] = []
        crossing: Crossing
        for crossing in self._columns[index][state]:
            following, halves, left, grouped, jokers = crossing
            cost, supply = left * worth, grouped * self._place_value
            pairs = future.get(following, 0) & masks[self._halves - halves + 1]
            # The cheapest pair, then the cheapest of those with fewer jokers, and so on.
            while pairs:
                floor, later = divmod((pairs & -pairs).bit_length() - 1, _BITS_PER_COST)
                options.append((cost + floor, halves + later, cost, jokers, supply, following))
                pairs &= masks[later]
        options.sort()
        return options


@cache
def _masks(highest_cost: int) -> list[int]:
    """Entry n keeps the pairs with fewer than n half jokers."""
    every_cost = sum(1 << cost * _BITS_PER_COST for cost in range(highest_cost + 1))
    return [every_cost * ((1 << halves) - 1) for halves in range(6)]

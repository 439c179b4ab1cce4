"""The fitted model: a network of one hidden layer for each level of sight.

scripts/fit_judge.py writes its file, which is first read when a chance is asked for.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import tanh
from operator import mul
from typing import NamedTuple

from tutor.resources import ASSETS

FILE = ASSETS / "judge.json"


class Network(NamedTuple):
    hidden: list[list[float]]  # for each unit, its bias and then a weight for each input
    output: list[float]  # likewise
    # Against one rival, two and three: how often its guesses came true, at even steps from 0 to 1.
    curves: Sequence[Sequence[float]] = ((0, 1),) * 3

    def chance(self, inputs: Sequence[float], rivals: int) -> float:
        curve = self.curves[rivals - 1]
        place = self._guess(inputs) * (len(curve) - 1)
        step = min(int(place), len(curve) - 2)
        return curve[step] + (place - step) * (curve[step + 1] - curve[step])

    def _guess(self, inputs: Sequence[float]) -> float:
        given = [1, *inputs]
        units = [1, *(tanh(sum(map(mul, weights, given))) for weights in self.hidden)]
        log_odds = sum(map(mul, self.output, units))
        return (1 + tanh(log_odds / 2)) / 2


@cache
def networks() -> list[Network]:
    return [Network(**each) for each in json.loads(FILE.read_bytes())]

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

    def chance(self, inputs: Sequence[float]) -> float:
        given = [1, *inputs]
        units = [1, *(tanh(sum(map(mul, weights, given))) for weights in self.hidden)]
        log_odds = sum(map(mul, self.output, units))
        return (1 + tanh(log_odds / 2)) / 2


@cache
def networks() -> list[Network]:
    return [Network(**each) for each in json.loads(FILE.read_bytes())]

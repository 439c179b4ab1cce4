"""One Elo-like rating, how hard each sort of exercise is, and the one that suits a learner."""

from collections.abc import Sequence
from math import exp, tanh
from random import Random
from typing import NamedTuple

from tutor.moves.move import Technique
from tutor.rules.rulesets import RuleSet
from tutor.training.asks import ASKS, Ask, practising
from tutor.training.exercise import Exercise
from tutor.training.making import Clutter, Order, levels_of

AIM = 0.75  # the share of exercises to be solved
_AT_ZERO, _PER_LOG_ODD = 800, 100  # for showing it

# In log-odds, fitted by benchmarks/difficulty.py to learners that really solve the positions.
_BY_LEVEL = {1: -2.6, 2: 0.0, 3: 0.6, 4: 3.0, 5: 4.3}
_BY_CLUTTER = {Clutter.SLIGHT: 0.0, Clutter.MIDDLING: 0.5, Clutter.FULL: 0.9}
# However easy its question, a larger table waits for this much skill.
_SKILL_FOR = {Clutter.SLIGHT: float("-inf"), Clutter.MIDDLING: 1.0, Clutter.FULL: 2.5}

ORDERS = [
    Order(ask, level, clutter)
    for ask in ASKS.values()
    for clutter, levels in zip(Clutter, ask.levels, strict=False)
    for level in levels
]


def difficulty(order: Order) -> float:
    return order.ask.hardness + _BY_LEVEL[order.level] + _BY_CLUTTER[order.clutter]


def order_of(exercise: Exercise) -> Order:
    melds = len(exercise.position.table)
    clutter = Clutter.SLIGHT if melds < 7 else Clutter.MIDDLING if melds < 10 else Clutter.FULL
    return Order(exercise.ask, exercise.level, clutter)


class Rating(NamedTuple):
    skill: float = -1.0  # in log-odds
    attempts: int = 0

    @property
    def points(self) -> int:
        return round(_AT_ZERO + _PER_LOG_ODD * self.skill)

    def chance(self, order: Order) -> float:
        return (1 + tanh((self.skill - difficulty(order)) / 2)) / 2

    def after(self, order: Order, is_solved: bool) -> "Rating":
        stride = 0.35 + 3 / (1 + self.attempts / 4)  # long at first, when little is known
        return Rating(self.skill + stride * (is_solved - self.chance(order)), self.attempts + 1)

    def pick(
        self, orders: Sequence[Order], recent: Sequence[Ask], rng: Random, aim: float = AIM
    ) -> Order:
        """Near the aim, and if it can, a question other than the last two."""
        orders = [order for order in orders if self.skill >= _SKILL_FOR[order.clutter]]
        fresh = [order for order in orders if order.ask not in recent[-2:]] or orders
        misses = [abs(self.chance(order) - aim) for order in fresh]
        return rng.choices(fresh, [exp((min(misses) - miss) / 0.05) for miss in misses])[0]


def orders_for(technique: Technique | None, level: int | None, rules: RuleSet) -> list[Order]:
    """A technique is practised on made-up tables, at the nearest level that is one idea."""
    if technique is None:
        orders = [order for order in ORDERS if level in (None, order.level)]
    else:
        levels = levels_of(technique)[: None if technique is Technique.REBUILD else 2]
        chosen = [max(levels[0], min(level, levels[-1]))] if level else levels
        orders = [Order(practising(technique), each, technique=technique) for each in chosen]
    return [order._replace(rules=rules) for order in orders]


def streak_order(solved: int) -> Order:
    """A little harder for each one solved."""
    # A large table is no way to begin.
    ladder = sorted((o for o in ORDERS if not o.clutter or difficulty(o) > 0), key=difficulty)
    return ladder[min(2 * solved, len(ladder) - 1)]

"""How the learner does in each technique, by what they have solved and missed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.moves.move import Technique
from tutor.training import asks
from tutor.training.making import Order, levels_of
from tutor.training.rating import Rating

_FEWEST_TO_MASTER = 5
_MASTERED_SHARE = 0.8
_RECENT = 12  # exercises of a technique
_OUTGROWN = 0.9  # the chance of solving past which a technique is too easy to recommend


class Grasp(NamedTuple):
    solved: int
    tried: int

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> "Grasp":
        return cls(sum(outcomes[-_RECENT:]), len(outcomes[-_RECENT:]))

    @property
    def mastery(self) -> float:
        """From 0 to 1. Only a solve raises it."""
        share = self.solved / max(self.tried, _FEWEST_TO_MASTER / _MASTERED_SHARE)
        return min(1, share / _MASTERED_SHARE)


def to_work_on(grasps: Mapping[Technique, Grasp], rating: Rating) -> Technique:
    """Of those not mastered, the most missed; else the simplest that is still a challenge."""

    def is_outgrown(technique: Technique) -> bool:
        easiest = Order(asks.EMPTY_RACK, levels_of(technique)[0])
        return (
            rating.chance(easiest) > _OUTGROWN
            and grasps[technique].solved == grasps[technique].tried
        )

    in_order = [Technique.ADD, Technique.NEW, Technique.OPEN, *list(Technique)[3:]]
    due = [each for each in in_order if grasps[each].mastery < 1 and not is_outgrown(each)]
    return max(due, key=lambda t: grasps[t].tried - grasps[t].solved, default=Technique.REBUILD)

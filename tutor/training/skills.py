"""What the learner knows, as Elo-like ratings, and the exercise that suits them."""

from collections.abc import Mapping
from math import exp, tanh
from random import Random
from typing import NamedTuple

from tutor.moves.move import Technique
from tutor.training.making import Focus, levels_of

_AIM = 0.75  # the share of exercises to be solved
_GENERAL = "general"  # what is learned in one technique helps in the others
_FIRST_RATING = 0.6
_DIFFICULTY = {
    Technique.OPEN: -0.4,
    Technique.NEW: -1.0,
    Technique.ADD: -1.2,
    Technique.TAKE: 0.0,
    Technique.SHIFT: 0.3,
    Technique.SPLIT: 0.3,
    Technique.JOKER: 0.4,
    Technique.REBUILD: 1.2,
}
_PER_LEVEL = 0.9
_FEWEST_TO_MASTER = 5


class Skill(NamedTuple):
    rating: float = 0  # in log-odds; a technique's is added to the general one
    attempts: int = 0


class Skills(NamedTuple):
    known: Mapping[str, Skill]

    def attempts(self, technique: Technique) -> int:
        return self._of(technique.value).attempts

    def chance(self, technique: Technique, level: int) -> float:
        rating = _FIRST_RATING + self._of(_GENERAL).rating + self._of(technique.value).rating
        difficulty = _DIFFICULTY[technique] + _PER_LEVEL * max(0, level - 2)
        return (1 + tanh((rating - difficulty) / 2)) / 2

    def after(self, technique: Technique, level: int, is_solved: bool) -> "Skills":
        surprise, known = is_solved - self.chance(technique, level), dict(self.known)
        for key in (_GENERAL, technique.value):
            rating, attempts = self._of(key)
            # Long strides at first, when little is known.
            stride = 0.18 + 0.6 / (1 + max(0, attempts) / 6)
            known[key] = Skill(rating + stride * surprise, attempts + 1)
        return Skills(known)

    def pick(self, rng: Random, focus: Focus) -> tuple[Technique, int]:
        """Mostly what is solved three times in four; less often what has been practised most."""
        cells = focus.cells
        misses = [abs(self.chance(*cell) - _AIM) for cell in cells]
        weights = [
            exp((min(misses) - miss) / 0.04) / (5 + max(0, self.attempts(technique)))
            for (technique, _level), miss in zip(cells, misses, strict=True)
        ]
        return rng.choices(cells, weights)[0]

    def mastery(self, technique: Technique) -> float:
        """From 0 to 1, which is four in five solved at level 3, or at its only level."""
        level = min(3, levels_of(technique)[-1])
        evidence = min(1, max(0, self.attempts(technique)) / _FEWEST_TO_MASTER)
        return evidence * min(1, self.chance(technique, level) / 0.8)

    def to_work_on(self) -> Technique:
        """The simplest technique that is not mastered; else the weakest."""
        in_order = sorted(Technique, key=_DIFFICULTY.__getitem__)
        weakest = min(in_order, key=lambda each: self.chance(each, levels_of(each)[-1]))
        return next((each for each in in_order if self.mastery(each) < 1), weakest)

    def _of(self, key: str) -> Skill:
        return self.known.get(key, Skill())

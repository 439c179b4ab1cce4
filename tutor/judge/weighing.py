"""A turn's choices, each with its chance of winning, and the one to advise."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.judge.choices import Decision, choices, table_of
from tutor.judge.facts import Facts, Surroundings
from tutor.judge.model import Network, networks
from tutor.judge.sight import BEGINNER, Sight, Skill, level_of
from tutor.moves.move import Technique
from tutor.rules.game import NEARLY_OUT, PlayerView
from tutor.rules.tiles import JOKER, Table
from tutor.solver.task import Checkpoint, carry_on

# Bots never lose track of a play that they hold, and people with a large rack do.
_LARGEST_RACK_TO_HOLD_IN = 10
# A gain too small to be worth surprising a learner with.
_SLIGHT_FOR_A_PERSON = 0.025
_SLIGHT_FOR_A_SOLVER = 0.004
# The choice comes up in every turn, so with less, the model's error would soon spend every joker.
_WORTH_A_JOKER = 0.05


class Prospect(NamedTuple):
    choice: Decision
    facts: Facts
    chance: float

    @property
    def jokers_laid(self) -> int:
        return self.choice.laid.count(JOKER)


class Weighing(NamedTuple):
    view: PlayerView
    sight: Sight
    options: list[Prospect]  # in the order of `choices`
    slight: float = _SLIGHT_FOR_A_PERSON

    @property
    def fullest(self) -> Prospect:
        return max(self.options, key=lambda option: (len(option.choice.laid), option.chance))

    @property
    def best(self) -> Prospect:
        return max(filter(self.may_be_advised, self.options), key=lambda option: option.chance)

    @property
    def advised(self) -> Prospect:
        """Of those that are as good as the best, the one that lays the most without a joker."""
        for_jokers, for_tiles = _WORTH_A_JOKER, self.slight
        if self._is_a_solver:
            for_jokers = for_tiles = _SLIGHT_FOR_A_SOLVER
        allowed = list(filter(self.may_be_advised, self.options))
        jokers = min(option.jokers_laid for option in _near_the_best(allowed, for_jokers))
        thrifty = [option for option in allowed if option.jokers_laid == jokers]
        return max(_near_the_best(thrifty, for_tiles), key=lambda option: len(option.choice.laid))

    @property
    def _is_a_solver(self) -> bool:
        return Technique.REBUILD in self.sight

    def may_be_advised(self, option: Prospect) -> bool:
        if option.choice.table is None and not self.view.pool_size:
            return len(self.options) == 1  # to pass may end the game (K6)
        if self._is_a_solver or self._may_hold_tiles(option.facts):
            return True
        alike = (each for each in self.options if each.jokers_laid == option.jokers_laid)
        return all(len(each.choice.laid) <= len(option.choice.laid) for each in alike)

    def _may_hold_tiles(self, facts: Facts) -> bool:
        """Other than jokers. It pays only with time, and by helping to take from the table."""
        has_time = facts.least_rack > NEARLY_OUT
        return has_time and facts.tiles <= _LARGEST_RACK_TO_HOLD_IN and not self.sight <= BEGINNER


def _near_the_best(options: list[Prospect], slight: float) -> list[Prospect]:
    """Where the game is all but decided every gap is small, and so is the allowance."""
    top = max(option.chance for option in options)
    return [option for option in options if option.chance >= top - slight * 4 * top * (1 - top)]


def weigh(
    view: PlayerView,
    sight: Sight,
    begun: Table | None = None,
    checkpoint: Checkpoint = carry_on,
    network: Network | None = None,
) -> Weighing:
    """Against rivals who have the same sight, and follow the judge too."""
    found = choices(view, sight, begun, checkpoint)
    return Weighing(view, sight, priced(found, view, sight, network=network))


def priced(
    found: Iterable[Decision],
    view: PlayerView,
    sight: Sight,
    rivals: Sequence[Skill] = (),
    network: Network | None = None,
) -> list[Prospect]:
    """Unless they are given, the rivals are the player's equals."""
    level = level_of(sight)
    network = network or networks()[level]
    surroundings = Surroundings(view, level, rivals or [Skill(level, patience=1)])
    options = []
    for choice in found:
        facts = surroundings.after(choice)
        chance = network.chance(facts.inputs, len(view.rack_sizes) - 1) if facts.tiles else 1
        options.append(Prospect(choice, facts, chance))
    return options


def advised_play(sight: Sight, view: PlayerView, checkpoint: Checkpoint) -> Table | None:
    """The table after it, or None to draw."""
    found = choices(view, sight, checkpoint=checkpoint)
    if len(found) == 1:
        return None
    option = Weighing(view, sight, priced(found, view, sight)).advised
    return table_of(option.choice, view.position, checkpoint)

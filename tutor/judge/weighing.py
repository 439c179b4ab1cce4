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
_SLIGHT_FOR_A_PERSON = 0.02
_SLIGHT_FOR_A_SOLVER = 0.004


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

    @property
    def fullest(self) -> Prospect:
        return max(self.options, key=lambda option: (len(option.choice.laid), option.chance))

    @property
    def best(self) -> Prospect:
        return max(filter(self._may_be_advised, self.options), key=lambda option: option.chance)

    @property
    def advised(self) -> Prospect:
        """Of those that are as good as the best, the one that lays the most without a joker."""
        top = self.best.chance
        slight = _SLIGHT_FOR_A_SOLVER if self._is_a_solver else _SLIGHT_FOR_A_PERSON
        # Where the game is all but decided every gap is small, and so is the allowance.
        least = top - slight * 4 * top * (1 - top)
        good = (o for o in self.options if o.chance >= least and self._may_be_advised(o))
        return max(good, key=lambda option: (-option.jokers_laid, len(option.choice.laid)))

    @property
    def _is_a_solver(self) -> bool:
        return Technique.REBUILD in self.sight

    def _may_be_advised(self, option: Prospect) -> bool:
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


def weigh(
    view: PlayerView, sight: Sight, begun: Table | None = None, checkpoint: Checkpoint = carry_on
) -> Weighing:
    """Against rivals who have the same sight, and follow the judge too."""
    return Weighing(view, sight, priced(choices(view, sight, begun, checkpoint), view, sight))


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
        options.append(Prospect(choice, facts, network.chance(facts.inputs) if facts.tiles else 1))
    return options


def advised_play(sight: Sight, view: PlayerView, checkpoint: Checkpoint) -> Table | None:
    """The table after it, or None to draw."""
    found = choices(view, sight, checkpoint=checkpoint)
    if len(found) == 1:
        return None
    option = Weighing(view, sight, priced(found, view, sight)).advised
    return table_of(option.choice, view.position, checkpoint)

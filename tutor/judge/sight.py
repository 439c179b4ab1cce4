"""Who plays: the techniques that a player sees, and how strong the rivals are."""

from typing import NamedTuple

from tutor.moves.move import Technique

Sight = frozenset[Technique]


def up_to(hardest: Technique) -> Sight:
    return frozenset(each for each in Technique if each.rank <= hardest.rank)


BEGINNER = up_to(Technique.ADD)
SINGLE_TECHNIQUES = up_to(Technique.JOKER)
EVERYTHING = up_to(Technique.REBUILD)
# The judge has a model for each.
LEVELS = (BEGINNER, SINGLE_TECHNIQUES, EVERYTHING)


def level_of(sight: Sight) -> int:
    if Technique.REBUILD in sight:
        return LEVELS.index(EVERYTHING)
    return LEVELS.index(BEGINNER if sight <= BEGINNER else SINGLE_TECHNIQUES)


class Skill(NamedTuple):
    level: float  # of its sight; between two, for one that sees more on some turns
    patience: float = 0  # 0 lays all that it sees, and 1 holds back as the judge would


class PlaysSeen(NamedTuple):
    """Of the plays of one technique."""

    seen: int
    in_reach: int

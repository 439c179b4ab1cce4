"""The questions that an exercise may ask. Each says which positions are worth asking it of."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from tutor.course.goals import Goal
from tutor.i18n import N_, _
from tutor.moves.finding import simplest_opening
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.melds import is_meld
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import JOKER, Table, Tile, flatten, numbered, without
from tutor.rules.turn import Position
from tutor.solver.best import Aim, Play, best_play
from tutor.solver.ordering import melds_left_whole
from tutor.solver.task import Checkpoint
from tutor.text.names import mention
from tutor.training.posing import has_a_cheaper_rival, playable, sparing, tidiest_like

LEVELS = range(1, 6)

_RICH_OPENING = 8  # points past the least, or past 25; a richer one is too easy to see
_WORTH_LAYING = range(2, 8)  # tiles
_MOST_FOR_ANY_PLAY = 4  # with more, something fits wherever one looks


class Answer(NamedTuple):
    solution: Table  # empty if there is no play
    tile: Tile | None = None  # the one to lay


@dataclass(frozen=True)
class Ask:
    name: ClassVar[str]  # stored, and the command line's
    wording: ClassVar[str]
    hardness: ClassVar[float] = 0  # in log-odds, fitted by benchmarks/difficulty.py
    # The levels on offer on a slight, a middling and a full table. Left out are those that games
    # seldom give, and a full table that the answer does not need.
    levels: ClassVar[tuple[range, ...]] = ()
    is_an_opening: ClassVar[bool] = False
    lays_all: ClassVar[bool] = False
    names_a_tile: ClassVar[bool] = False
    may_have_no_play: ClassVar[bool] = False

    def prompt(self, position: Position, tile: Tile | None = None) -> str:
        return _(self.wording).format(tile=mention(tile or JOKER))

    def goal(self, answer: Answer) -> Goal:
        raise NotImplementedError

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        """Proven, or else it raises `Unproven`. None where it would be dull to ask."""
        raise NotImplementedError

    def is_too_easy(self, position: Position, level: int) -> bool:
        """A quick way to turn a position down, before the searches that would."""
        return False


class EmptyTheRack(Ask):
    name = "vaciar"
    wording = N_("**Vacía tu base** en un solo turno.")
    levels = LEVELS, LEVELS[:0], LEVELS[2:]
    lays_all = True

    def goal(self, answer: Answer) -> Goal:
        return Goal(empty_rack=True)

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        play = best_play(position, tidy=False, checkpoint=checkpoint)
        if play is None or without(position.rack, play.laid):
            return None
        return Answer(tidiest_like(play, position, Aim.TILES, checkpoint))

    def is_too_easy(self, position: Position, level: int) -> bool:
        return level == 1 and len(position.rack) < 2


class MakeTheOpening(Ask):
    name = "abrir"
    wording = N_("Todavía no te bajas. **¿Puedes bajarte?**")
    is_an_opening = True

    def goal(self, answer: Answer) -> Goal:
        return Goal(open=True)

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        melds, rules = simplest_opening(position, checkpoint), position.rules
        richest = max(rules.opening_minimum, REGLAMENTO.opening_minimum) + _RICH_OPENING
        if melds is None or total_opening_points(melds, rules) > richest:
            return None
        is_spoiled = len(flatten(melds)) == len(position.rack)
        return None if is_spoiled else Answer(position.table + melds)


class LayTheMost(Ask):
    name = "maximo"
    wording = N_("**Baja todas las fichas que puedas.**")
    hardness = 0.2
    levels = LEVELS, LEVELS[:4], LEVELS

    def goal(self, answer: Answer) -> Goal:
        return Goal(maximum=True)

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        play = best_play(position, tidy=False, checkpoint=checkpoint)
        if play is None or not _lays_a_fair_part(play, position):
            return None
        return Answer(tidiest_like(play, position, Aim.TILES, checkpoint))


class ShedPoints(Ask):
    name = "puntos"
    wording = N_("**Baja las fichas que sumen más puntos.**")
    hardness = 1.0
    levels = LEVELS[:4], LEVELS[1:3], LEVELS[2:4]

    def prompt(self, position: Position, tile: Tile | None = None) -> str:
        if JOKER not in position.rack:
            return _(self.wording)
        worth = _("El comodín cuenta {points}.").format(points=rack_points([JOKER], position.rules))
        return f"{_(self.wording)} {worth}"

    def goal(self, answer: Answer) -> Goal:
        return Goal(most_points=True)

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        play = best_play(position, Aim.POINTS, tidy=False, checkpoint=checkpoint)
        if play is None or not _lays_a_fair_part(play, position):
            return None
        if not has_a_cheaper_rival(position, play.laid, checkpoint):
            return None
        return Answer(tidiest_like(play, position, Aim.POINTS, checkpoint))


class LayOneTile(Ask):
    name = "ficha"
    wording = N_("**Baja tu {tile}.** Puedes usar otras de tus fichas.")
    hardness = 0.9
    levels = LEVELS[:4], LEVELS[1:4], LEVELS[1:]
    names_a_tile = True

    def goal(self, answer: Answer) -> Goal:
        return Goal(lay=(answer.tile,) if answer.tile else ())

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        tiles = sorted(set(numbered(position.rack)))
        tile = rng.choice(tiles) if len(tiles) > 1 else None
        if tile is None or not playable(position, [tile], checkpoint):
            return None
        if any(is_meld((*row, tile)) for row in position.table):
            return None  # it only has to be dropped there
        return Answer(sparing(position, tile, checkpoint), tile)


class FindAnyPlay(Ask):
    name = "hay"
    wording = N_("**¿Hay jugada?** Si hay, hazla; si no, toma del montón.")
    hardness = -1.7
    levels = LEVELS[:2], LEVELS[:3], LEVELS[:3]
    may_have_no_play = True

    def goal(self, answer: Answer) -> Goal:
        return Goal(at_least=1) if answer.solution else Goal(draw=True)

    def answer(self, position: Position, rng: Random, checkpoint: Checkpoint) -> Answer | None:
        most = best_play(position, tidy=False, checkpoint=checkpoint)
        if most is None or len(most.laid) > _MOST_FOR_ANY_PLAY or JOKER in position.rack:
            return None
        tiles = playable(position, position.rack, checkpoint)
        plays = [sparing(position, tile, checkpoint) for tile in tiles]
        return Answer(max(plays, key=lambda after: melds_left_whole(position.table, after)))

    def is_too_easy(self, position: Position, level: int) -> bool:
        hardest = Technique.ADD if level == 2 else Technique.JOKER
        moves = single_moves(position.table, position.rack, hardest, position.table, most_sources=1)
        return level > 1 and any(moves)


def _lays_a_fair_part(play: Play, position: Position) -> bool:
    return len(play.laid) in _WORTH_LAYING and len(play.laid) < len(position.rack)


EMPTY_RACK = EmptyTheRack()
OPEN = MakeTheOpening()
MAXIMUM = LayTheMost()
POINTS = ShedPoints()
TILE = LayOneTile()
ANY = FindAnyPlay()
ASKS = {ask.name: ask for ask in (EMPTY_RACK, OPEN, MAXIMUM, POINTS, TILE, ANY)}


def practising(technique: Technique | None) -> Ask:
    return OPEN if technique is Technique.OPEN else EMPTY_RACK

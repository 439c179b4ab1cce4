"""A game's turns as the judge sees them, and the few that are worth going back to."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tutor.coach.reasons import Reason, reason_for
from tutor.judge.appraisal import Appraisal, appraise
from tutor.judge.choices import table_of
from tutor.judge.sight import PlaysSeen, Sight, Skill
from tutor.judge.weighing import priced
from tutor.moves.chains import chain
from tutor.moves.move import Move, Technique
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.game import Game, NoPlay
from tutor.rules.tiles import JOKER, Table, Tile, numbered, shared
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint, carry_on

_OF_HOLDING = Reason.KEEP_JOKER, Reason.USE_JOKER, Reason.HOLD


class Moment(NamedTuple):
    """One of the player's turns."""

    turn: int  # its index in the game
    number: int  # among the player's own, from 1
    appraisal: Appraisal
    outlook: float  # the chance of winning after it, against the rivals that there were
    advised_outlook: float
    is_hinted: bool
    made: Sequence[Move]
    advised: Table | None
    missed: Sequence[Move]  # of the advised play, less those that were missed before
    to_learn: Sequence[Move]  # a play just beyond the player's sight, where it had no other

    @property
    def position(self) -> Position:
        return self.appraisal.view.position

    @property
    def reason(self) -> Reason:
        return reason_for(self.appraisal.advised, self.appraisal.taken)

    @property
    def is_faulted(self) -> bool:
        return self.appraisal.is_mistake or self.appraisal.wastes_a_joker

    @property
    def had_a_better_play(self) -> bool:
        return not _should_have_held(self.appraisal) if self.is_faulted else bool(self.missed)


class Weakness(NamedTuple):
    technique: Technique | None  # None is choosing between laying and holding
    times: int
    moment: Moment
    moves: Sequence[Move]
    is_new: bool = False


class Review(NamedTuple):
    sight: Sight
    moments: list[Moment]

    def at(self, turn: int) -> Moment | None:
        return next((moment for moment in self.moments if moment.turn == turn), None)

    @property
    def mistakes(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.appraisal.is_mistake]

    @property
    def best(self) -> Moment | None:
        def merit(moment: Moment) -> tuple[bool, bool, int, int]:
            rank = max(hardest_technique(list(moment.made)).rank, Technique.ADD.rank)
            laid = moment.appraisal.taken.choice.laid
            return not moment.missed, not moment.is_hinted, rank, len(laid)

        good = (each for each in self.moments if each.made and not each.is_faulted)
        return max(good, key=merit, default=None)

    @property
    def costliest(self) -> Moment | None:
        """With no mistake, a wasted joker or else the largest play that was missed."""
        if costly := self.mistakes or [m for m in self.moments if m.appraisal.wastes_a_joker]:
            return max(costly, key=lambda moment: moment.appraisal.cost)
        missed = (moment for moment in self.moments if moment.missed)
        return max(
            missed, key=lambda m: sum(len(move.from_rack) for move in m.missed), default=None
        )

    @property
    def tallies(self) -> dict[Technique, PlaysSeen]:
        """Turns that had a hint count for nothing."""
        alone = [moment for moment in self.moments if not moment.is_hinted]
        missed = Counter(move.technique for moment in alone for move in moment.missed)
        seen = Counter(technique for moment in alone for technique in _plays_in(moment.made))
        return {
            t: PlaysSeen(seen[t], seen[t] + missed[t]) for t in Technique if seen[t] or missed[t]
        }

    @property
    def practice(self) -> Weakness | None:
        """What went wrong most often; else something new that the game had."""
        held = [m for m in self.moments if m.is_faulted and m.reason in _OF_HOLDING]
        kinds = [Weakness(None, len(held), held[-1], held[-1].made)] if held else []
        for technique in reversed(Technique):
            times = [
                (m, move) for m in self.moments for move in m.missed if move.technique is technique
            ]
            # The review has a card for the costliest, so another is the better example.
            if times := sorted(times, key=lambda time: time[0] is self.costliest):
                kinds.append(Weakness(technique, len(times), times[0][0], [times[0][1]]))
        if kinds:
            return max(kinds, key=lambda kind: kind.times)
        new = next((moment for moment in self.moments if moment.to_learn), None)
        return new and Weakness(_next_to_learn(self.sight), 1, new, new.to_learn, is_new=True)


def review(
    game: Game,
    seat: int,
    sight: Sight,
    rivals: Sequence[Skill] = (),
    hinted: Collection[int] = (),
    was_guided: bool = False,
    checkpoint: Checkpoint = carry_on,
) -> Review:
    """It reads nothing but what that seat could see at each turn."""
    moments = []
    overlooked: set[Tile] = set()
    for number, (before, turn) in enumerate(game.turns_of(seat), start=1):
        checkpoint()
        view, index = before.view(seat), len(before.turns)
        position, after = view.position, None if isinstance(turn, NoPlay) else turn
        appraisal = appraise(view, sight, after, checkpoint)
        if was_guided and _should_have_held(appraisal):  # a guide says to lay all there is
            appraisal = appraisal._replace(advised=appraisal.taken)
        both = appraisal.taken.choice, appraisal.advised.choice
        outlook, advised_outlook = (each.chance for each in priced(both, view, sight, rivals))
        is_as_advised = appraisal.taken is appraisal.advised
        advised = (
            after if is_as_advised else table_of(appraisal.advised.choice, position, checkpoint)
        )
        missed = [*_missed(appraisal, advised, sight, overlooked)]
        overlooked.update(tile for move in missed for tile in move.from_rack)
        overlooked.difference_update(appraisal.taken.choice.laid)
        moments.append(
            Moment(
                turn=index,
                number=number,
                appraisal=appraisal,
                outlook=outlook,
                advised_outlook=advised_outlook,
                is_hinted=was_guided or index in hinted,
                made=moves_of(position, after) if after else (),
                advised=advised,
                missed=missed,
                to_learn=() if after or advised else _just_beyond(position, sight),
            )
        )
    return Review(sight, moments)


def _should_have_held(appraisal: Appraisal) -> bool:
    return reason_for(appraisal.advised, appraisal.taken) in (Reason.KEEP_JOKER, Reason.HOLD)


def _missed(
    appraisal: Appraisal, advised: Table | None, sight: Sight, overlooked: set[Tile]
) -> Iterator[Move]:
    """A play that waits in the rack turn after turn is missed once. A joker is kept on purpose."""
    laid = appraisal.taken.choice.laid
    if advised is None or not appraisal.overlooks_a_play:
        return
    position = appraisal.view.position
    moves = moves_of(position, advised)
    if not (position.opened or laid):  # whatever else there was hung on the opening
        moves = [move for move in moves if move.technique is Technique.OPEN]
    for move in moves:
        own = numbered(move.from_rack)
        is_new = own and not shared(own, laid) and overlooked.isdisjoint(own)
        if is_new and move.technique in sight:
            yield move


def _plays_in(moves: Sequence[Move]) -> list[Technique]:
    """Moves that only prepare another are not counted, nor a joker that is laid alone."""
    return [move.technique for move in moves if numbered(move.from_rack) and not move.freed]


def _next_to_learn(sight: Sight) -> Technique | None:
    return next((each for each in Technique if each not in sight), None)


def _just_beyond(position: Position, sight: Sight) -> list[Move]:
    technique = _next_to_learn(sight)
    if technique in (None, Technique.REBUILD) or not position.opened:
        return []
    jokers = (JOKER,) * position.rack.count(JOKER)
    after = next(chain(position, {technique}, keeping=jokers), None)
    return moves_of(position, after) if after else []

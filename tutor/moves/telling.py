"""Orders any legal play into moves, doing first whatever keeps the table valid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tutor.moves.move import Move, Taking, Technique
from tutor.rules.melds import Kind, is_meld, kinds, tidy
from tutor.rules.opening import opening_points, openings
from tutor.rules.tiles import JOKER, Table, Tiles, contains, flatten, numbered, shared, without
from tutor.rules.turn import Position, opening_so_far, rows_not_in
from tutor.solver.ordering import successors

_MOST_OPENINGS = 300  # to choose among; low tiles with jokers make tens of thousands


def moves_of(position: Position, after: Table, half_made: Table | None = None) -> list[Move]:
    """From the turn's start, or from where it is `half_made`. The last move's table is `after`."""
    table, hand, moves = position.table, position.laid(after), []
    if half_made is not None and _holds_opening(position, half_made):
        table, hand = half_made, without(flatten(after), flatten(half_made))
    elif not position.opened:
        opening = _opening_of(position, after)
        table, hand = table + opening, without(hand, flatten(opening))
        moves.append(Move(Technique.OPEN, table, opening, from_rack=flatten(opening)))
    work = _Work.start(table, hand, after)
    while options := list(work.options()):
        chosen = min(options, key=lambda option: option.awkwardness)
        moves.extend(chosen.moves)
        work = chosen.work
    return [*moves[:-1], *(replace(last, table=after) for last in moves[-1:])]


def hardest_technique(moves: list[Move]) -> Technique:
    return max((move.technique for move in moves), key=lambda technique: technique.rank)


def _holds_opening(position: Position, table: Table) -> bool:
    return position.opened or opening_so_far(position, table) >= position.rules.points_to_open


def _opening_of(position: Position, after: Table) -> Table:
    """Whole new melds if they are enough; else melds that the rest of the turn changes."""
    rules, laid = position.rules, position.laid(after)
    continued = set(successors(position.table, after).values())
    new_melds = [row for index, row in enumerate(after) if index not in continued]
    chosen: Table = ()
    points = 0
    for meld in sorted(new_melds, key=lambda row: -opening_points(row, rules)):
        if contains(laid, flatten(chosen) + meld):
            chosen, points = (*chosen, meld), points + opening_points(meld, rules)
            if points >= rules.points_to_open:
                return chosen

    def later_trouble(melds: Table) -> tuple[int, int]:
        broken = sum(not any(contains(row, meld) for row in after) for meld in melds)
        return broken, len(rows_not_in(melds, after))

    opening = min(islice(openings(laid, rules), _MOST_OPENINGS), key=later_trouble)
    return tuple(map(tidy, opening))


class _Row(NamedTuple):
    tiles: Tiles
    goal: Tiles = ()  # what it is to become; nothing, if all its tiles are to leave
    is_the_players: bool = False  # it was not a meld even before the first move

    @property
    def surplus(self) -> Tiles:
        return without(self.tiles, self.goal)

    @property
    def lacking(self) -> Tiles:
        return without(self.goal, self.tiles)


class _Option(NamedTuple):
    moves: list[Move]
    work: "_Work"

    @property
    def awkwardness(self) -> tuple[int, int, int]:
        last = self.moves[-1]
        broken = sum(not is_meld(row) for row in last.table)
        return last.technique.rank, broken, len(last.takings)


class _Work(NamedTuple):
    """A play half made: the rows as they are, and the rack tiles still to lay."""

    rows: tuple[_Row, ...]
    hand: Tiles

    @classmethod
    def start(cls, table: Table, hand: Tiles, after: Table) -> "_Work":
        following = {
            old: new
            for old, new in successors(table, after).items()
            if _is_recognizable(table[old], after[new])
        }
        old = [
            _Row(row, after[following[i]] if i in following else (), not is_meld(row))
            for i, row in enumerate(table)
        ]
        new = [_Row((), goal) for j, goal in enumerate(after) if j not in following.values()]
        return cls((*old, *new), hand)

    @property
    def table(self) -> Table:
        return tuple(row.tiles for row in self.rows if row.tiles)

    def options(self) -> Iterator[_Option]:
        unfinished = [index for index, row in enumerate(self.rows) if row.lacking]
        # A row that has yet to give tiles is topped up when they are asked for.
        waiting = [
            index
            for index in unfinished
            if self.rows[index].surplus and contains(self.hand, self.rows[index].lacking)
        ]
        ready = [index for index in unfinished if index not in waiting]
        return map(self._complete, ready or waiting)

    def _complete(self, index: int) -> _Option:
        donations = self._donations(index)
        work = self
        moves: list[Move] = []
        techniques = [Technique.ADD if self.rows[index].tiles else Technique.NEW]
        for donor, tiles in list(donations.items()):
            technique = _technique(self.rows[donor].tiles, tiles, self.rows[index])
            if technique is Technique.REBUILD and (ready := work._top_up(donor, tiles, index)):
                technique = ready.moves[0].technique
                if len(ready.work.rows) > len(work.rows):
                    donations[len(work.rows)] = donations.pop(donor)
                moves, work = moves + ready.moves, ready.work
            techniques.append(technique)
        filled = work._fill(index, donations, max(techniques, key=lambda each: each.rank))
        return _Option(moves + filled.moves, filled.work)

    def _donations(self, index: int) -> dict[int, Tiles]:
        """Which rows give the tiles that the rack cannot, asking as few as possible."""
        wanted = without(self.rows[index].lacking, self.hand)
        donations: dict[int, Tiles] = {}
        while wanted:
            offers = {
                donor: shared(row.surplus, wanted)
                for donor, row in enumerate(self.rows)
                if donor not in donations
            }
            donor = max(offers, key=lambda i: (len(offers[i]), self._can_spare(i, offers[i])))
            donations[donor], wanted = offers[donor], without(wanted, offers[donor])
        return donations

    def _can_spare(self, donor: int, tiles: Tiles) -> bool:
        row = self.rows[donor].tiles
        return not is_meld(row) or is_meld(without(row, tiles))

    def _top_up(self, donor: int, giving: Tiles, receiver: int) -> _Option | None:
        """Adds rack tiles to the donor, if that lets it stay valid after giving."""
        row = self.rows[donor]
        added = shared(row.lacking, without(self.hand, self.rows[receiver].lacking))
        remaining = without(row.tiles + added, giving)
        if not added or not is_meld(row.tiles) or not is_meld(remaining):
            return None
        technique = _technique(tidy(row.tiles + added), giving, self.rows[receiver])
        if JOKER in giving:
            technique = Technique.JOKER
        elif technique is not Technique.SPLIT:
            technique = Technique.SHIFT
        stays = JOKER not in giving and is_meld(row.tiles + added)
        made = tidy(row.tiles + added if stays else remaining)
        work = self._with({donor: made}, added, loose=() if stays else giving)
        move = Move(technique, work.table, (made,), added, onto=row.tiles, freed=giving)
        return _Option([move], work)

    def _fill(self, index: int, donations: dict[int, Tiles], technique: Technique) -> _Option:
        row = self.rows[index]
        from_rack = without(row.lacking, flatten(donations.values()))
        if row.tiles and not is_meld(row.tiles) and not row.is_the_players:
            technique = Technique.REBUILD
        made, freed = row.goal, row.surplus
        if freed and is_meld(made + freed) and JOKER not in freed:
            made, freed = tidy(made + freed), ()
        elif freed and technique is not Technique.REBUILD:
            technique = Technique.REBUILD if numbered(freed) else Technique.JOKER
        left = {i: tidy(without(self.rows[i].tiles, tiles)) for i, tiles in donations.items()}
        work = self._with({**left, index: made}, from_rack, loose=freed)
        takings = tuple(Taking(self.rows[i].tiles, tiles) for i, tiles in donations.items())
        move = Move(technique, work.table, (made,), from_rack, takings, row.tiles, freed)
        return _Option([move], work)

    def _with(self, changed: dict[int, Tiles], laid: Tiles, loose: Tiles) -> "_Work":
        rows = [row._replace(tiles=changed.get(i, row.tiles)) for i, row in enumerate(self.rows)]
        return _Work((*rows, _Row(loose)) if loose else tuple(rows), without(self.hand, laid))


def _is_recognizable(old: Tiles, new: Tiles) -> bool:
    """Whether a person would still call it the same meld."""
    return contains(new, old) or len(numbered(shared(old, new))) > 1


def _technique(source: Tiles, taken: Tiles, receiver: _Row) -> Technique:
    """What it is called to take those tiles from that row."""
    if not numbered(source):
        return Technique.JOKER
    if not is_meld(source) or not is_meld(without(source, taken)):
        return Technique.REBUILD
    if not numbered(taken):
        return Technique.JOKER
    starts_a_run = not receiver.tiles and Kind.RUN in kinds(receiver.goal)
    if Kind.RUN in kinds(source) and starts_a_run and len(taken) > 1:
        return Technique.SPLIT
    return Technique.TAKE

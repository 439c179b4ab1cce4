"""Moves of one technique: each lays a tile or more, and leaves every row a meld."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tutor.moves.move import Technique
from tutor.rules.melds import SHORTEST, Kind, is_meld, kinds, possible_melds, tidy
from tutor.rules.tiles import BOX, JOKER, Table, Tile, Tiles, contains, flatten, numbered, without

_FACES = frozenset(numbered(BOX))


class SingleMove(NamedTuple):
    technique: Technique
    table: Table
    laid: Tiles


class _Offer(NamedTuple):
    """A tile that a table meld can give up."""

    technique: Technique
    tile: Tile
    row: int
    remains: Table
    needs: Tiles = ()  # from the rack, to take its place


def single_moves(
    table: Table, rack: Tiles, hardest: Technique, start: Table, most_sources: int = 2
) -> Iterator[SingleMove]:
    """Simplest first. `start` is the table before the turn; a meld borrows from `most_sources`."""
    for meld in sorted(possible_melds(rack), key=lambda meld: (meld.count(JOKER), -len(meld))):
        yield SingleMove(Technique.NEW, (*table, meld), meld)
    if hardest.rank < Technique.ADD.rank:
        return
    fitting = [(tile, row) for row, meld in enumerate(table) for tile in takes(meld) & {*rack}]
    for tile, row in sorted(fitting):
        longer = _with(table[row], tile)
        yield SingleMove(Technique.ADD, _changed(table, {row: (longer,)}), (tile,))
    if hardest is Technique.ADD:
        return
    offers = [offer for row in range(len(table)) for offer in _offers(table, row, rack, start)]
    for technique in (Technique.TAKE, Technique.SHIFT, Technique.SPLIT, Technique.JOKER):
        if technique.rank > hardest.rank:
            return
        if technique is Technique.SPLIT:
            yield from _splits(table, rack)
        known = [offer for offer in offers if offer.technique.rank <= technique.rank]
        if any(offer.technique is technique for offer in known):
            yield from _new_melds(table, rack, technique, known, most_sources)
            yield from _bridges(table, rack, [o for o in known if o.technique is technique])


@lru_cache(maxsize=1024)
def takes(row: Tiles) -> frozenset[Tile]:
    """The tiles that make a meld of the row, each by itself."""
    real = numbered(row)[:1]
    akin = (t for t in _FACES if all(t.color == r.color or t.number == r.number for r in real))
    return frozenset(tile for tile in (*akin, JOKER) if is_meld((*row, tile)))


@lru_cache(maxsize=1024)
def _ways_to_lend(meld: Tiles) -> list[tuple[int, Table]]:
    """The place of each tile that can leave, and the one or two melds that remain."""
    ways: list[tuple[int, Table]] = []
    for place in range(len(meld)):
        before, after = meld[:place], meld[place + 1 :]
        if is_meld(before + after):
            ways.append((place, (tidy(before + after),)))
        elif is_meld(before) and is_meld(after):
            ways.append((place, (before, after)))
    return ways


def _offers(table: Table, row: int, rack: Tiles, start: Table) -> Iterator[_Offer]:
    meld = table[row]
    ways = dict(_ways_to_lend(meld))
    for place, tile in enumerate(meld):
        remains = ways.get(place)
        if remains and tile.is_joker:
            yield _Offer(Technique.JOKER, tile, row, remains)
        elif remains and len(remains) > 1:
            yield _Offer(Technique.SPLIT, tile, row, remains)
        elif remains:
            was_spare = meld in start or any(contains(old, meld) for old in start)
            yield _Offer(Technique.TAKE if was_spare else Technique.SHIFT, tile, row, remains)
        for own in sorted(set(rack) - {JOKER}) if tile.is_joker else ():
            if is_meld(replaced := (*meld[:place], own, *meld[place + 1 :])):
                yield _Offer(Technique.JOKER, tile, row, (tidy(replaced),), (own,))


def _new_melds(
    table: Table, rack: Tiles, technique: Technique, offers: list[_Offer], most_sources: int
) -> Iterator[SingleMove]:
    by_tile: dict[Tile, list[_Offer]] = {}
    for offer in offers:
        by_tile.setdefault(offer.tile, []).append(offer)
    held = set(rack)
    melds = sorted(possible_melds((*rack, *by_tile), SHORTEST), key=lambda meld: JOKER in meld)
    for count, meld in product(range(1, most_sources + 1), melds):
        for borrowed in combinations([tile for tile in meld if tile in by_tile], count):
            own = without(meld, borrowed)
            if not (held.issuperset(own) and contains(rack, own)):
                continue
            for chosen in product(*map(by_tile.__getitem__, borrowed)):
                laid = own + flatten(offer.needs for offer in chosen)
                remains = {offer.row: offer.remains for offer in chosen}
                is_named_so = any(offer.technique is technique for offer in chosen)
                if is_named_so and len(remains) == count and contains(rack, laid):
                    yield SingleMove(technique, (*_changed(table, remains), meld), laid)


def _bridges(table: Table, rack: Tiles, offers: list[_Offer]) -> Iterator[SingleMove]:
    """A tile goes from one meld to another, to make room for one from the rack."""
    for offer, row in product(offers, range(len(table))):
        if row == offer.row or offer.tile not in takes(table[row]):
            continue
        longer = _with(table[row], offer.tile)
        extras = [(tile,) for tile in sorted(takes(longer) & {*without(rack, offer.needs)})]
        for extra in [()] if offer.needs else extras:
            # A tile that fits by itself needs no bridge.
            if not (extra and is_meld(table[row] + extra)):
                changes = {offer.row: offer.remains, row: (tidy(longer + extra),)}
                yield SingleMove(offer.technique, _changed(table, changes), offer.needs + extra)


def _splits(table: Table, rack: Tiles) -> Iterator[SingleMove]:
    """A run is cut in two, and the rack completes the parts."""
    for row, meld in enumerate(table):
        for cut in range(2, len(meld) - 1) if Kind.RUN in kinds(meld) else ():
            for one, other in product(_completed(meld[:cut], rack), _completed(meld[cut:], rack)):
                laid = without(one + other, meld)
                if laid and contains(rack, laid):
                    yield SingleMove(Technique.SPLIT, _changed(table, {row: (one, other)}), laid)


def _completed(part: Tiles, rack: Tiles) -> list[Tiles]:
    if is_meld(part):
        return [part]
    return [_with(part, tile) for tile in sorted(takes(part) & {*rack})]


def _with(meld: Tiles, tile: Tile) -> Tiles:
    return tidy((*meld, tile))


def _changed(table: Table, changes: dict[int, Table]) -> Table:
    return tuple(meld for row, old in enumerate(table) for meld in changes.get(row, (old,)))

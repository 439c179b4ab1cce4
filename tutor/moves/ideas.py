"""What a play is for, and the pattern that makes it work, as data."""

from enum import Enum, auto
from itertools import combinations, pairwise
from typing import NamedTuple

from tutor.moves.parts import Part, TileFlow, parts_of
from tutor.rules.melds import SHORTEST, Kind, is_meld, kinds
from tutor.rules.tiles import JOKER, Table, Tiles, contains, flatten, numbered, shared, without


class Pattern(Enum):
    """How the tiles that are wanted are got from their `source`."""

    DIRECT = auto()  # nothing is wanted from the table
    SPARE = auto()  # it is still a meld without them
    SHIFT = auto()  # it is, once it has `given`, from the rack
    CHAIN = auto()  # the same, with a tile from another row
    JOKER = auto()  # as any of those three, where a joker is wanted
    SPLIT = auto()  # what is left of a run makes two
    TWIN = auto()  # the own tile's twin lies inside it
    DISSOLVE = auto()  # it does not outlast the play
    JOIN = auto()  # the `block` is two runs that become one
    GROUPS_TO_RUNS = auto()  # the `block` is groups of consecutive numbers
    RUNS_TO_GROUPS = auto()  # the `block` is runs that have the same numbers


class Idea(NamedTuple):
    pattern: Pattern
    own: Tiles = ()  # of the rack, which with `wanted` make `meld`
    wanted: Tiles = ()
    meld: Tiles = ()
    source: Tiles = ()
    given: Tiles = ()
    is_given_own: bool = False
    block: Table = ()
    across: Table = ()  # two new melds that each take a tile from every row of a grid
    breaks_more: bool = False  # than the rows that it names
    lends_more: bool = False  # its source does, and for other melds too
    other_source: Tiles = ()  # which spares the rest of what is wanted
    rest: tuple[Part, ...] = ()  # the play's other parts


def idea_of(table: Table, after: Table) -> Idea:
    """Of the play's hardest part."""
    parts = parts_of(table, after)
    if not parts or not parts[0].broken:
        return Idea(Pattern.DIRECT, rest=tuple(parts))
    main, *rest = parts
    meld = max((flow.goal for flow in main.flows), key=lambda goal: _interest(main, goal))
    flows = [flow for flow in main.flows if flow.goal is meld]
    own = flatten(flow.tiles for flow in flows if not flow.source)
    borrowed = [flow for flow in flows if flow.source] or [f for f in main.flows if f.source]
    hardest = max(
        (_way_of(flow, main, own) for flow in borrowed), key=lambda way: way.pattern.value
    )
    if block := _grid(main) or _join(main):
        hardest = hardest._replace(pattern=block.pattern, block=block.block, across=block.across)
    wanted = without(meld, own)
    told = () if hardest.pattern is Pattern.TWIN else wanted + hardest.given
    unnamed = (
        f for f in main.flows if f.source and f.source not in (hardest.source, *hardest.block)
    )
    if not all(contains(told, f.tiles) and is_meld(without(f.source, f.tiles)) for f in unnamed):
        hardest = hardest._replace(breaks_more=True)
    elif hardest.pattern is Pattern.SPARE:
        others = [flow.source for flow in borrowed if flow.source is not hardest.source]
        hardest = hardest._replace(other_source=others[0] if len(others) == 1 else ())
    lends_more = any(f.source is hardest.source and f.goal is not meld for f in main.flows)
    return hardest._replace(
        lends_more=lends_more, own=own, wanted=wanted, meld=meld, rest=tuple(rest)
    )


def _interest(part: Part, goal: Tiles) -> tuple[bool, bool, int]:
    """The row that says most is where the rack's tiles meet borrowed ones."""
    flows = [flow for flow in part.flows if flow.goal is goal]
    own = flatten(flow.tiles for flow in flows if not flow.source)
    fits_as_it_is = bool(own) and any(is_meld(row + own) for row in part.old)
    return bool(own), any(flow.source for flow in flows) and not fits_as_it_is, len(numbered(own))


def _way_of(flow: TileFlow, part: Part, own: Tiles) -> Idea:
    source = flow.source
    gifts = [each for each in part.flows if each.onto is source]
    given, left = flatten(each.tiles for each in gifts), without(source, flow.tiles)
    is_run = Kind.RUN in kinds(source)
    gone = flatten(each.tiles for each in part.flows if each.source is source)
    runs = [row for row in part.new if Kind.RUN in kinds(row)]
    twins = (tile for tile in numbered(own) if tile in source[1:-1])
    if is_run and any(sum(tile in row for row in runs) > 1 for tile in twins):
        return Idea(Pattern.TWIN, source=source)
    pieces = [row for row in runs if len(numbered(shared(row, left))) > 1]
    is_split = is_run and len(pieces) > 1
    is_from_the_middle = is_split and not is_meld(left) and flow.goal not in pieces
    if is_from_the_middle and JOKER not in flow.tiles:
        return Idea(Pattern.SPLIT, source=source)
    if is_meld(left) or is_meld(without(source, gone)):
        return Idea(Pattern.JOKER if JOKER in flow.tiles else Pattern.SPARE, source=source)
    if not left:
        return Idea(Pattern.DISSOLVE, source=source)
    if given and any(kinds(rest + given) & kinds(source) for rest in (left, without(source, gone))):
        is_own = not any(each.source for each in gifts)
        pattern = Pattern.SHIFT if is_own else Pattern.CHAIN
        return Idea(
            Pattern.JOKER if JOKER in flow.tiles else pattern,
            source=source,
            given=given,
            is_given_own=is_own,
        )
    return Idea(Pattern.SPLIT if is_split else Pattern.DISSOLVE, source=source)


def _grid(part: Part) -> Idea | None:
    """The largest block of two or more rows that two or more new melds cut across."""
    found = []
    for kind, pattern in ((Kind.GROUP, Pattern.GROUPS_TO_RUNS), (Kind.RUN, Pattern.RUNS_TO_GROUPS)):
        rows = sorted(
            (row for row in part.broken if kinds(row) == {kind}),
            key=lambda r: min(numbered(r))[::-1],
        )
        across = [numbered(row) for row in part.new if kind not in kinds(row)]
        for one, other in combinations(across, 2):
            block = tuple(row for row in rows if {*row} & {*one} and {*row} & {*other})
            if kind is Kind.GROUP:
                numbers = [numbered(row)[0].number for row in block]
                is_block = all(later == earlier + 1 for earlier, later in pairwise(numbers))
                is_block = is_block and one[0].color != other[0].color
            else:
                colors = {numbered(row)[0].color for row in block}
                is_block = len(colors) == len(block) and one[0].number != other[0].number
            if is_block and len(block) > 1:
                found.append(Idea(pattern, block=block, across=(one, other)))
    return max(found, key=lambda idea: len(idea.block), default=None)


def _join(part: Part) -> Idea | None:
    for flow in part.flows:
        are_runs = kinds(flow.source) == kinds(flow.onto) == {Kind.RUN}
        # Tiles that are a meld by themselves need not join anything.
        is_most = len(flow.tiles) == 2 and len(flow.source) == SHORTEST
        if are_runs and is_most:
            return Idea(Pattern.JOIN, block=(flow.onto, flow.source))
    return None

"""Joins the four colours at one number. docs/solver.md works through an example."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from tutor.solver.groups import Shape, Supply

T = TypeVar("T")

# One way for a colour to cross a number. A plain tuple, which unpacks fastest:
#   floor   the least that the colour can cost from here to 13, going this way
#   halves  the half jokers that it needs to finish at that floor
#   cost    what this number alone costs
#   jokers  those that it puts in runs here
#   supply  the tiles that it gives to groups here
#   state   the runs that it leaves open
#   detail  whatever else its search needs
Way = tuple[int, int, int, int, Supply, int, T]
# By supply, the groups that use it all, as (jokers, cost, shapes), with the fewest jokers first.
Groupings = Sequence[Sequence[tuple[int, int, tuple[Shape, ...]]]]


class NumberColumn(NamedTuple):
    """What is done with the tiles of one number."""

    cost: int
    jokers_left: int
    states: tuple[int, ...]
    details: tuple[Any, ...]
    groups: tuple[Shape, ...]


def columns(
    ways: Sequence[Sequence[Way[Any]]], groupings: Groupings, allowance: int, jokers: int
) -> Iterator[NumberColumn]:
    """Those whose floors fit the allowance. Each colour's ways come lowest floor first."""
    reds, blues, blacks, greens = ways
    if not (reds and blues and blacks and greens):
        return
    # What the colours that are still to choose will need, at the least.
    after_black = greens[0][0]
    after_blue = after_black + blacks[0][0]
    after_red = after_blue + blues[0][0]
    for r_floor, r_halves, r_cost, r_jokers, r_supply, r_state, r_detail in reds:
        room_1, halves_1 = allowance - r_floor, 2 * jokers - r_halves
        if room_1 < after_red:
            return
        if halves_1 < 0:
            continue
        for b_floor, b_halves, b_cost, b_jokers, b_supply, b_state, b_detail in blues:
            room_2, halves_2 = room_1 - b_floor, halves_1 - b_halves
            if room_2 < after_blue:
                break
            if halves_2 < 0:
                continue
            for k_floor, k_halves, k_cost, k_jokers, k_supply, k_state, k_detail in blacks:
                room_3, halves_3 = room_2 - k_floor, halves_2 - k_halves
                if room_3 < after_black:
                    break
                if halves_3 < 0:
                    continue
                supply = r_supply + b_supply + k_supply
                unspent = jokers - r_jokers - b_jokers - k_jokers
                for g_floor, g_halves, g_cost, g_jokers, g_supply, g_state, g_detail in greens:
                    if g_floor > room_3:
                        break
                    if g_halves > halves_3:
                        continue
                    for spent, cost, groups in groupings[supply + g_supply]:
                        if spent + g_jokers > unspent:
                            break
                        yield NumberColumn(
                            cost + r_cost + b_cost + k_cost + g_cost,
                            unspent - spent - g_jokers,
                            (r_state, b_state, k_state, g_state),
                            (r_detail, b_detail, k_detail, g_detail),
                            groups,
                        )

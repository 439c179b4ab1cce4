import pytest

from tests.support.tiles import tiles
from tutor.rules.faults import Problem, row_faults
from tutor.rules.melds import Kind, is_meld, kinds, read, tidy
from tutor.rules.opening import opening_points
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO


@pytest.mark.parametrize("row", ["7R 7A 7V", "7R 7A 7V 7N", "4A 6A 5A", "12A 13A C", "1-13N"])
def test_a_set_is_valid_if_some_order_of_it_is(row):
    assert is_meld(tiles(row))


def test_one_tile_with_two_jokers_is_both_a_group_and_a_run():
    assert kinds(tiles("5R C C")) == {Kind.GROUP, Kind.RUN}


def test_tidying_keeps_a_valid_order_and_mends_another():
    assert tidy(tiles("C 5R 6R")) == tiles("C 5R 6R")
    assert tidy(tiles("12A 13A C")) == tiles("C 12A 13A")


def test_a_joker_stands_for_the_missing_tile():
    assert read(tiles("8A C 10A")).faces == tiles("8-10A")
    assert read(tiles("4R 4A 4N C")).faces == tiles("4R 4A 4N 4V")


def test_a_joker_counts_25_in_the_opening():
    assert opening_points(tiles("1V 2V C"), REGLAMENTO) == 28


def test_internationally_a_joker_counts_its_highest_reading():
    assert opening_points(tiles("C 9R 10R"), INTERNACIONAL) == 30
    assert opening_points(tiles("13R C C"), INTERNACIONAL) == 39


@pytest.mark.parametrize(
    ("row", "rule", "problems"),
    [
        ("7R 7A", "R6", {Problem.TOO_SHORT}),
        ("7R 7A 7A", "R6", {Problem.COLOR_TWICE}),
        ("7R 7A 7N 7V C", "R6", {Problem.FIFTH_TILE}),
        ("7R 7A 7N 7V 7R", "R6", {Problem.FIFTH_TILE, Problem.COLOR_TWICE}),
        ("7R 7A 8N", "R6", {Problem.STRAY_NUMBER}),
        ("7R 8R", "R7", {Problem.TOO_SHORT}),
        ("4N C 7N", "R7", {Problem.GAP}),
        ("4N 5N 5N 6N", "R7", {Problem.NUMBER_TWICE}),
        ("4A 5R 6A", "R7", {Problem.MIXED_COLORS}),
        ("4A 5R 7A", "R7", {Problem.MIXED_COLORS, Problem.GAP}),
        ("12A 13A 1A", "K1", {Problem.WRAPS_AROUND}),
        ("13A C 2A", "K1", {Problem.WRAPS_AROUND}),
        ("1-13A C", "K1", {Problem.LONGER_THAN_SUIT}),
    ],
)
def test_a_bad_row_gives_every_reason_under_its_rule(row, rule, problems):
    faults = row_faults(tiles(row))
    assert {(fault.rule, fault.problem) for fault in faults} == {(rule, p) for p in problems}

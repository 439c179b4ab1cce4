"""A good new set that borrowed what could not be spared."""

from random import Random

import pytest

from tests.support.positions import random_table
from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.coach.correction import correction, what_is_wrong
from tutor.moves.mending import nearest_table
from tutor.rules.melds import is_meld, possible_melds
from tutor.rules.tiles import BOX, contains, flatten, numbered, without
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.text.prose import plain, tile_name


def names_one_of(wanted, found):
    return any(f" {tile_name(tile)}" in plain(found.text) for tile in wanted)


def assert_its_remedy_works(before, after, found):
    assert len(plain(found.text).split()) <= 25 and " está bien. Pero " in found.text
    assert not judge(before, found.target) or not rows_not_in(found.target, before.table)
    if found.takes_back:
        assert contains(found.tiles, without(flatten(after), flatten(found.target)))
    else:
        assert sorted(flatten(found.target)) == sorted(flatten(after) + found.from_rack)


@pytest.mark.parametrize("case", cases("slips.jsonl"), ids=lambda case: case["desliz"])
def test_the_right_tile_is_named(case):
    before, after = position_of(case), table(case["jugada"])
    found = correction(before, after)
    assert names_one_of(tiles(" ".join(case["nombra"])), found)
    assert_its_remedy_works(before, after, found)


def random_slip(rng):
    """With the tiles that the correction may name. None where it is no slip, or has a mend."""
    start = random_table(rng, rng.randint(6, 50))
    lender = rng.choice(start)
    tile, left = rng.choice(lender), without(BOX, flatten(start))
    place = lender.index(tile)
    melds = [m for m in possible_melds((*numbered(left), tile), 3) if m.count(tile) == 1]
    meld = rng.choice([each for each in melds if contains(left, without(each, [tile]))] or [()])
    own, remains = without(meld, [tile]), without(lender, [tile])
    rack = own + tuple(rng.sample(without(left, own), rng.randint(0, 8)))
    pieces = rng.choice([(remains,), (lender[:place], lender[place + 1 :])])
    after = (*rows_not_in(start, (lender,)), *filter(None, pieces), meld)
    before = Position(start, rack)
    is_the_lender_again = sorted(meld) == sorted(lender)  # with twins, nothing tells of a loan
    if not meld or is_the_lender_again or not judge(before, after) or nearest_table(before, after):
        return None
    menders = [each for each in without(rack, own) if is_meld((*remains, each))]
    return before, after, menders or [tile]


@pytest.mark.parametrize("count", [60, pytest.param(1000, marks=pytest.mark.long)])
def test_so_it_is_in_slips_made_at_random(count):
    rng, named = Random(count), []
    while len(named) < count:
        if slip := random_slip(rng):
            before, after, wanted = slip
            found = correction(before, after)
            named.append(names_one_of(wanted, found))
            assert not judge(before, found.target) or not rows_not_in(found.target, before.table)
    print(f"named {sum(named)} of {count}")
    assert sum(named) >= 0.95 * count


@pytest.mark.parametrize(
    ("on_table", "rack", "after", "words"),
    [
        (
            "3-5V",
            "3R 3N 11A",
            "4V 5V | 3R 3N 3V",
            "Tu tercia del 3 está bien. Pero a la corrida verde no le sobra el 3 verde: "
            "quedan solo dos. Regresa esas fichas.",
        ),
        (
            "7R 7A 7N",
            "5A 6A 7V C",
            "7R 7N | 5-7A",
            "Tu corrida azul está bien. Pero la tercia del 7 se quedó con dos fichas: "
            "agrégale tu 7 verde.",
        ),
        (
            "7R 7A 7N | 4-7V",
            "5A 6A",
            "7R 7N | 4-7V | 5-7A",
            "Tu corrida azul está bien. Pero la tercia del 7 se quedó con dos fichas: "
            "pásale el 7 verde.",
        ),
        (
            "6-8R | 8-11V",
            "8A 8N",
            "6R 7R | 8-11V | 8A 8N 8R",
            "Tu tercia del 8 está bien. Pero a la corrida roja no le sobra el 8 rojo: "
            "usa el 8 verde y devuelve el otro.",
        ),
    ],
)
def test_it_says_what_is_right_and_then_the_one_thing_that_is_not(on_table, rack, after, words):
    assert plain(correction(position(on_table, rack), table(after)).text) == words


def test_only_the_set_that_borrowed_too_much_is_taken_back():
    before = position("4N 4R 4A 4V | 9-11A", "5N 6N 5R 6R 12A")
    found = correction(before, table("4A 4V | 9-12A | 4-6N | 4-6R"))
    assert sorted(before.laid(found.target)) == sorted(tiles("5R 6R 12A"))


def test_another_mistake_of_the_turn_is_left_for_its_own_correction():
    found = correction(position("3-5V", "3R 3N 11A"), table("4V 5V | 3R 3N 3V | 11A"))
    assert sorted(found.target) == sorted(table("3-5V | 11A"))


def test_what_is_wrong_can_be_said_without_the_remedy():
    found = what_is_wrong(position("7R 7A 7N", "5A 6A 7V"), table("7R 7N | 5-7A"))
    assert plain(found.text).endswith("sin el 7 azul, la tercia del 7 se quedó con dos fichas.")
    assert (found.target, found.from_rack, found.takes_back) == (None, (), False)


def test_a_lone_tile_that_the_table_could_complete_is_not_just_sent_back():
    found = correction(position("9R 9A 9N 9V", "10R 11R 7N"), table("9R 9A 9N 9V | 10R"))
    assert plain(found.text).endswith("Si no le encuentras compañeras, regrésalo.")

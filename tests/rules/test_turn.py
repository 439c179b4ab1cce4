from tests.support.tiles import cases, position, position_of, table, tiles
from tutor.rules.rulesets import INTERNACIONAL
from tutor.rules.turn import judge


def broken_rules(before, after):
    return sorted(fault.rule for fault in judge(before, table(after)))


def test_every_known_turn_is_judged_as_stated():
    known = cases("tricky-turns.jsonl", "turns.jsonl")
    wrong = [c for c in known if c["valida"] == bool(judge(position_of(c), table(c["jugada"])))]
    assert (len(known), wrong) == (687, [])


def test_a_short_opening_says_how_far_it_got():
    (fault,) = judge(position("", "7R 7A 7N", opened=False), table("7R 7A 7N"))
    assert (fault.rule, fault.points) == ("R9", 21)


def test_table_tiles_do_not_count_toward_the_opening():
    before = position("10-12N", "7R 7A 7V 13N", opened=False)
    assert broken_rules(before, "10-13N | 7R 7A 7V") == ["R10", "R12", "R9"]


def test_the_table_may_be_played_in_the_opening_turn_but_not_internationally():
    start, after = ("1-3V", "4V 11R 11A 11N", False), "1-4V | 11R 11A 11N"
    assert broken_rules(position(*start), after) == []
    assert broken_rules(position(*start, INTERNACIONAL), after) == ["R12"]


def test_the_opening_may_have_been_rearranged_since():
    assert broken_rules(position("5-7R", "8-10R", opened=False), "5-10R") == []


def test_a_play_lays_at_least_one_tile_of_ones_own():
    assert broken_rules(position("1-6R", "9V"), "1-3R | 4-6R") == ["K3"]
    assert broken_rules(position("1-6R", "9V"), "1-7R") == ["K3"]


def test_a_freed_joker_stays_on_the_table():
    (fault,) = judge(position("5V C 7V", "6V"), table("5-7V"))
    assert (fault.rule, fault.tiles) == ("K4", tiles("C"))


def test_every_fault_is_listed():
    before = position("1-4R | 9R 9A 9N", "9N 5V")
    assert broken_rules(before, "1R 2R 4R | 9R 9A 9N 9N") == ["K4", "R6", "R7"]

from contextlib import closing
from datetime import date

from tests.support.games import dealt, saved_match
from tests.support.tiles import table
from tutor.rules.match import Match
from tutor.rules.rulesets import house_rules
from tutor.storage.database import Database
from tutor.storage.drafts import SavedDraft
from tutor.storage.profiles import Profiles
from tutor.storage.records import Records
from tutor.storage.store import PROFILE_TYPES

DRAFT = SavedDraft(table("8-10R | 1A"), table("2A | 5V C"))
TODAY = date(2030, 1, 1)


def test_everything_is_there_for_the_next_window(store, tmp_path):
    game = dealt("8-10R 1A", "2A", rules=house_rules({"ganador_cobra"})).play(table("8-10R")).draw()
    saved = store.matches.save(saved_match(game)._replace(drafts=(DRAFT, None)), TODAY)
    store.lessons.save_place("x'; DROP TABLE record; --", "dos", DRAFT, hints=1)
    store.settings.put(125, "letra")
    with closing(Database(tmp_path)) as database:
        other = Profiles(database).last_used()
        assert other.matches.latest() == saved
        progress = other.lessons.progress("x'; DROP TABLE record; --")
        assert (progress.step, progress.draft, progress.hints) == ("dos", DRAFT, 1)
        assert other.settings.get("letra") == 125


def test_every_type_that_a_profile_stores_is_exported_with_it(store):
    parts = store, store.lessons, store.matches, store.practice
    held = [each for part in parts for each in vars(part).values() if isinstance(each, Records)]
    assert {records._type.name for records in held} == PROFILE_TYPES.keys()


def test_repeating_a_lesson_never_lowers_what_was_earned(store):
    lessons = store.lessons
    lessons.save_solved("x", "uno", unaided=True)
    lessons.save_place("x", None)
    lessons.save_place("x", "uno")
    lessons.save_solved("x", "uno", unaided=False)
    progress = lessons.progress("x")
    assert (progress.is_finished, progress.solved) == (True, {"uno": True})


def test_two_windows_on_one_match_each_keep_their_own_game(store, tmp_path):
    start = dealt("8-10R 1A", "2A")
    mine = store.matches.save(saved_match(start), TODAY)
    played, drawn = Match((start.play(table("8-10R")),)), Match((start.draw(),))
    with closing(Database(tmp_path)) as database:
        other = Profiles(database).last_used().matches
        other.save(other.latest()._replace(match=played), TODAY)
        store.matches.save(mine._replace(match=drawn), TODAY)
        assert [other.load(number).match for number in other.unfinished()] == [drawn, played]

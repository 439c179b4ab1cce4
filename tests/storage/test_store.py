from contextlib import closing

from tests.support.games import dealt, saved_match
from tests.support.tiles import table
from tutor.rules.match import Match
from tutor.rules.rulesets import house_rules
from tutor.storage.database import Database
from tutor.storage.drafts import SavedDraft
from tutor.storage.profiles import Profiles

DRAFT = SavedDraft(table("8-10R | 1A"), table("2A | 5V C"))


def test_everything_is_there_for_the_next_window(store, tmp_path):
    game = dealt("8-10R 1A", "2A", rules=house_rules({"ganador_cobra"})).play(table("8-10R")).draw()
    saved = store.matches.save(saved_match(game)._replace(drafts=(DRAFT, None)))
    store.save_place("x'; DROP TABLE lesson; --", "dos", DRAFT, hints=1)
    store.save_setting("letra", 125)
    with closing(Database(tmp_path)) as database:
        other = Profiles(database).last_used()
        assert other.matches.latest() == saved
        progress = other.progress("x'; DROP TABLE lesson; --")
        assert (progress.step, progress.draft, progress.hints) == ("dos", DRAFT, 1)
        assert other.setting("letra") == 125


def test_repeating_a_lesson_never_lowers_what_was_earned(store):
    store.save_solved("x", "uno", unaided=True)
    store.save_place("x", None)
    store.save_place("x", "uno")
    store.save_solved("x", "uno", unaided=False)
    progress = store.progress("x")
    assert (progress.is_finished, progress.solved) == (True, {"uno": True})


def test_two_windows_on_one_match_each_keep_their_own_game(store, tmp_path):
    start = dealt("8-10R 1A", "2A")
    mine = store.matches.save(saved_match(start))
    with closing(Database(tmp_path)) as database:
        other = Profiles(database).last_used()
        played, drawn = Match((start.play(table("8-10R")),)), Match((start.draw(),))
        other.matches.save(other.matches.latest()._replace(match=played))
        other.save_solved("x", "suyo", unaided=True)
        store.save_solved("x", "mio", unaided=True)
        store.matches.save(mine._replace(match=drawn))
        assert other.matches.latest().match == drawn
    assert set(store.progress("x").solved) == {"suyo", "mio"}
    records = [record for (record,) in store.database.read("SELECT record FROM game")]
    assert '["8R 9R 10R"]' in records[0] and '["tomar"]' in records[1]

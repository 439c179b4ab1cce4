"""One pupil's profile on two tablets, brought together on a third or on either."""

from contextlib import ExitStack, closing
from datetime import date

import pytest

from tests.support.exchange import import_profile
from tests.support.games import saved_match
from tests.support.tiles import FORMATS
from tests.support.windows import context_in
from tutor.activity.pad.score_pad import ScorePad, past_evenings
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.leftovers import Leftover
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.database import Database
from tutor.storage.exams import Diploma
from tutor.storage.exchange import export_profile, read_profile, take_profile
from tutor.storage.profiles import Profiles

DAY = date(2027, 1, 1)
(GAME,) = simulate([BOTS["avanzado"]] * 2, 1, 0, REGLAMENTO)


def exported(store):
    return export_profile(store.database, store.profile)


def bring(source, target):
    return take_profile(target.database, read_profile(exported(source)))


@pytest.fixture
def copies(tmp_path):
    """Of the profile that has a record of every type."""
    with ExitStack() as stack:
        content, stores = (FORMATS / "2" / "perfil.rummy").read_bytes(), []
        for name in "ab":
            database = stack.enter_context(closing(Database(tmp_path / name)))
            stores.append(Profiles(database).use(import_profile(database, content)))
            content = exported(stores[0])
        yield stores


def test_two_pupils_of_one_name_stay_apart_and_neither_is_doubled(tmp_path, store):
    for tablet in "ab":
        with closing(Database(tmp_path / tablet)) as database:
            ana = Profiles(database).use(Profiles(database).add("Ana"))
            arrivals = [bring(ana, store)]
            ana.lessons.save_place(f"of {tablet}", None)
            Profiles(database).rename(ana.profile, "Anita")
            arrivals += [bring(ana, store), bring(ana, store)]
        assert [each[1:] for each in arrivals] == [(True, True), (False, True), (False, False)]
    profiles = Profiles(store.database)
    lessons = {p.name: [*profiles.use(p.id).lessons.all()] for p in profiles.all() if p.name}
    assert lessons == {"Ana": ["of a"], "Ana 2": ["of b"]}


@pytest.mark.parametrize("is_ahead", [True, False])
def test_what_was_earned_on_either_is_kept_once(copies, is_ahead):
    own, other = copies
    exercise = own.practice.due(date.max)[0]
    results, games = len(own.practice.results()), len(own.matches.games())
    for store, lesson, stars in ((own, "mesa", 1), (other, "comodin", 3)):
        store.lessons.save_place(lesson, None)
        store.lessons.save_solved("bajada", lesson, unaided=True)
        store.lessons.save_stars("turno", stars)
        store.practice.record(exercise, store is own, DAY)
        store.matches.save(saved_match(GAME), DAY)
    own.diploma.put(Diploma(DAY, 24, 24))
    for step in range(9):
        (other if is_ahead else own).lessons.save_solved("juegos", str(step), unaided=True)
    assert bring(other, own).has_news
    progress = own.lessons.all()
    assert progress["mesa"].is_finished and progress["comodin"].is_finished
    assert {"mesa", "comodin"} <= progress["bajada"].solved.keys() and progress["turno"].stars == 3
    assert (len(own.practice.results()), len(own.matches.games())) == (results + 2, games + 2)
    assert own.diploma.get().right == 24 and len(progress["juegos"].solved) == 9
    merged = exported(own)
    assert not bring(other, own).has_news and exported(own) == merged


def test_an_old_export_brings_back_nothing_that_was_done_since(copies):
    own, old = copies
    for exercise in own.practice.due(date.max):
        own.practice.record(exercise, True, DAY)
        for _time in range(5):
            own.practice.space_out(exercise, DAY, is_solved=True)
    own.lessons.save_place("tercias", None)
    own.settings.put(150, "letra")
    for match in own.matches.unfinished():
        own.matches.give_up(match)
    ScorePad(context_in(own.database)).finish()
    since = exported(own)
    assert not bring(old, own).has_news and exported(own) == since


def test_a_game_goes_on_from_the_longer_copy_and_forks_where_they_differ(copies):
    own, other = copies
    start = GAME.history[20]
    saved = own.matches.save(saved_match(start), DAY)
    bring(own, other)

    def play(store, game):
        stored = store.matches.load(saved.number)
        store.matches.save(stored._replace(match=stored.match.with_game(game)), DAY)

    def lengths():
        numbers = (game.match for game in own.matches.games() if game.match >= saved.number)
        return sorted(len(own.matches.load(number).match.game.turns) for number in numbers)

    play(other, GAME.history[22])
    bring(other, own)
    assert lengths() == [22]
    play(own, GAME)
    drawn = GAME.history[22]
    while drawn.turns == GAME.turns[: len(drawn.turns)]:
        drawn = drawn.after(None)
    play(other, drawn)
    for _twice in range(2):
        bring(other, own)
    assert lengths() == [len(drawn.turns), len(GAME.turns)]


def test_an_evening_that_loses_its_place_on_the_pad_is_kept_as_a_past_one(copies):
    for store, points in zip(copies, (3, 4), strict=True):
        pad = ScorePad(context_in(store.database))
        pad.finish()
        pad.note_game(None, (Leftover(), Leftover(points)))
    for _twice in range(2):
        bring(copies[1], copies[0])
    context = context_in(copies[0].database)
    totals = [each.sheet.totals for each in past_evenings(context)]
    assert ScorePad(context).sheet.totals == [3, -3] and totals.count([4, -4]) == 1

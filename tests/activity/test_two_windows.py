"""Each window has read the record before the other changes it."""

from contextlib import ExitStack, closing
from datetime import date

import pytest

from tests.support.games import dealt, saved_match
from tests.support.windows import context_in, delivered, play_in_editor
from tutor.activity.author.binder import Binder
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.run import MatchRun
from tutor.activity.pad.score_pad import ScorePad
from tutor.rules.leftovers import Leftover
from tutor.storage.database import Database
from tutor.storage.own_lessons import OwnLessons
from tutor.storage.people import Person
from tutor.text.refusals import Refused


@pytest.fixture
def windows(tmp_path):
    with ExitStack() as stack:
        yield [context_in(stack.enter_context(closing(Database(tmp_path)))) for _each in range(2)]


@pytest.fixture
def pads(windows):
    for name in "AB":
        ScorePad(windows[0]).seat(Person(name))
    return [ScorePad(window) for window in windows]


def test_both_add_to_the_score_pad(windows, pads):
    one, other = pads
    one.note_game(None, (Leftover(0), Leftover(17)))
    other.note_game(None, (Leftover(5), Leftover(0)))
    one.rename(0, "Ana")
    sheet = ScorePad(windows[1]).sheet
    assert (sheet.people[0].name, sheet.totals) == ("Ana", [-5, -17])


@pytest.mark.parametrize(
    "erase", [ScorePad.finish, ScorePad.undo, lambda p: p.remove_game(0), lambda p: p.unseat(1)]
)
def test_one_does_not_rub_out_a_game_that_it_has_not_shown(windows, pads, erase):
    one, other = pads
    other.note_game(None, (Leftover(5), Leftover(0)))
    with pytest.raises(Refused, match="otra ventana"):
        erase(one)
    assert one.sheet.totals == ScorePad(windows[1]).sheet.totals == [-5, 0]


def test_both_add_steps_to_a_teachers_lesson(windows):
    Binder(windows[0]).begin("Tarea")
    for editor in [play_in_editor(window, "tarea") for window in windows]:
        editor.save()
    assert len(OwnLessons(windows[0].store.database).all()[0].lesson.steps) == 2


def test_one_that_lags_in_a_lesson_does_not_pull_the_place_back(windows, course):
    lesson = course.find("tercias")
    ahead, behind = (LessonRun(window, lesson) for window in windows)
    for _step in range(4):
        ahead.go_on()
    behind.go_on()
    assert LessonRun(windows[1], lesson).index == 4
    ahead.step_back()
    assert LessonRun(windows[1], lesson).index == 3


def test_both_answer_the_same_exam(windows):
    def skip(run, window):
        run.go_on()
        if not run.attempt.step.is_interactive:
            run.go_on()
        window.worker.settle()

    one = delivered(windows[0], ExamHall(windows[0]).sit)
    skip(one, windows[0])
    other = delivered(windows[1], ExamHall(windows[1]).sit)
    for _question in range(3):
        skip(one, windows[0])
    skip(other, windows[1])
    assert len(windows[0].store.sitting.get().answers) == 4


def test_both_change_the_lineup(windows):
    one, other = (Lineup(window) for window in windows)
    one.seat(0, Person("Ana"))
    other.toggle("experto")
    lineup = Lineup(windows[0])
    assert (lineup.people, lineup.bots) == ([Person("Ana")], ("parejo", "experto"))


def test_looking_at_a_match_in_another_window_does_not_fork_it(windows):
    windows[0].store.matches.save(saved_match(dealt("8-10R 1A", "2A")), date.today())
    playing, _looking = (MatchRun(window, window.store.matches.latest()) for window in windows)
    playing.loop.desk.sort()
    assert len(windows[0].store.matches.unfinished()) == 1

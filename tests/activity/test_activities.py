"""Each activity by itself, with no window."""

from functools import partial

import pytest

from tests.support.games import in_play, lesson_of, saved_match
from tests.support.tiles import CASES, tiles
from tests.support.windows import delivered, play_in_editor
from tutor.activity.author.shelf import Shelf
from tutor.activity.board.drops import OnRow
from tutor.activity.folders import picked
from tutor.activity.importing import Import
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.match.run import MatchRun
from tutor.activity.navigation import Section
from tutor.activity.pad.game_scoring import GameScoring
from tutor.activity.pad.score_pad import ScorePad
from tutor.activity.referee.questions import Referee, queries
from tutor.activity.steps.kinds import ATTEMPTS
from tutor.activity.worker import Jobs
from tutor.course.steps.kinds import KINDS
from tutor.moves.move import Technique
from tutor.rules.rulesets import INTERNACIONAL, REGLAMENTO
from tutor.storage.people import Person
from tutor.text.refusals import Refused


def labels(actions):
    return [action.label for action in actions if action.is_enabled]


def lay_first_tile(desk):
    desk.move(desk.draft.rack.pieces[:1], OnRow(desk.draft.rows[0].id, 0))


def test_every_kind_of_step_has_its_attempt_under_the_same_name():
    assert {kind: ATTEMPTS[kind].__name__ for kind in KINDS.values()} == {
        kind: f"{kind.__name__}Attempt" for kind in KINDS.values()
    }


@pytest.mark.parametrize(
    ("step", "offered"),
    [
        ('tipo = "explicacion"', ["Siguiente"]),
        ('tipo = "demostracion"\nbase = "1-3R"', ["Ver jugada"]),
        ('tipo = "elegir"\nfichas = "1R 2R"\nrespuesta = "1R"', ["Ver solución"]),
        ('tipo = "clasificar"\njuegos = "1-3R"', ["Tercia", "Corrida", "No vale", "Ver solución"]),
        ('tipo = "jugada"\nbase = "1-3R"\nmeta = {vaciar = true}', ["Pista"]),
        (
            'tipo = "jugada"\nbase = "1R"\nmeta = {tomar = true}',
            ["Pista", "Tomar una"],
        ),
        ('tipo = "numero"\nrespuesta = 3\npistas = "Tres."', ["Pista", "Revisar"]),
    ],
)
def test_a_step_declares_its_own_actions(context, step, offered):
    attempt = LessonRun(context, lesson_of(step)).attempt
    assert labels([*attempt.answers(), *attempt.ways_on()]) == offered


def test_a_verdict_that_comes_after_another_move_is_dropped(context):
    step = 'tipo = "jugada"\nmesa = "4-6R"\nbase = "7R"\nmeta = {maximo = true}'
    attempt = LessonRun(context, lesson_of(step)).attempt
    lay_first_tile(attempt.desk)
    attempt.check()
    attempt.desk.undo()
    context.worker.settle()
    assert not attempt.is_solved
    lay_first_tile(attempt.desk)
    attempt.check()
    context.worker.settle()
    assert attempt.is_solved


def test_the_exam_gives_no_hint_by_button_or_by_key(context):
    run = delivered(context, ExamHall(context).sit)
    assert not run.attempt.press_key("p") and run.attempt.hints_shown == 0
    assert labels([*run.tools(), *run.attempt.ways_on()]) == ["No sé"]


def test_pressing_twice_skips_one_question(context):
    run = delivered(context, ExamHall(context).sit)
    for _press in range(3):  # the first one only shows the rule
        run.go_on()
    context.worker.settle()
    assert run.progress == (2, 42)


def test_a_draw_is_called_off_by_a_move_made_meanwhile(context):
    run = MatchRun(context, saved_match(in_play("10-12N", "2A 5V", "1R")))
    run.resume()
    run.pile.run()
    lay_first_tile(run.loop.desk)
    context.worker.settle()
    assert run.loop.game.turns == () and run.loop.desk.draft.is_changed


def test_exercises_take_the_nearest_level_that_their_technique_has(context):
    menu = ExerciseMenu(context, Jobs(context.worker))
    menu.level = 4
    exercise = delivered(context, lambda then: menu.practise(Technique.ADD, then)).exercise
    assert (exercise.technique, exercise.level) == (Technique.ADD, 1)


def test_a_worksheet_has_eight_exercises_of_the_chosen_level(context):
    menu = ExerciseMenu(context, Jobs(context.worker))
    menu.level = 2
    sheet = delivered(context, partial(Jobs(context.worker).think, menu.worksheet()))
    assert ["Nivel 2" in task.prompt for task in sheet.tasks] == [True] * 8


@pytest.mark.parametrize(
    ("rules", "typed", "scores"),
    [
        (REGLAMENTO, [7, 7, 20], (-7, -7, -20)),
        (INTERNACIONAL, [7, 7, 20, 3, 2], (0, 13, -13)),
        (INTERNACIONAL, [7, 7, 20, 2, 2], (6, 6, -13)),
        (INTERNACIONAL, [0, 7, 7], (14, -7, -7)),
    ],
)
def test_the_score_pad_asks_for_tiles_only_where_they_break_a_tie(context, rules, typed, scores):
    pad = ScorePad(context)
    context.settings.rules = rules
    for name in "ABC":
        pad.seat(Person(name))
    context.navigator.visit(Section.FAMILY, GameScoring(context, pad))
    for index, number in enumerate(typed):
        page = context.navigator.front
        assert not pad.sheet.games and ("empate" in page.title) == (index > 2)
        for digit in str(number):
            page.press_key(digit)
        page.controls.main[0].run()
    assert [outcome.scores for outcome in pad.sheet.outcomes] == [scores]


def test_the_editor_answers_yes_no_or_that_it_could_not_tell(context):
    editor, leads = play_in_editor(context), []
    for kind, is_stopped in (("corrida", False), ("tercia", False), ("corrida", True)):
        editor.choose(f'juego = "{kind}"')
        assert not labels(editor.controls.main), (
            "the last goal's answer must not stand for this one"
        )
        if is_stopped:
            editor.jobs.stop()
        context.worker.settle()
        leads.append(editor.verdict.lead.strip("*"))
    assert leads == ["✓ Tiene solución.", "No tiene solución.", "No sé si tiene solución."]


@pytest.mark.parametrize("is_stopped", [False, True])
def test_an_import_stores_all_or_nothing(context, is_stopped):
    importing = Import(context, [picked(CASES / "leccion.toml")], Shelf)
    if is_stopped:
        importing.jobs.stop()
    context.worker.settle()
    assert isinstance(importing.results[0], Refused) is is_stopped
    assert len(Shelf(context).items) == (0 if is_stopped else 1)


def test_the_referee_finds_the_simplest_opening_among_low_tiles(context):
    context.settings.rules = INTERNACIONAL
    referee = Referee(context, queries()[1])
    referee.entry.fills_rack = True
    for tile in tiles("1-3R 1-3A 1-3N 1-3V C") * 2:
        referee.entry.add((tile,))
    step = delivered(context, referee.ask).attempt.step
    assert "Sí puedes bajarte" in step.text and len(step.given_solution) == 3

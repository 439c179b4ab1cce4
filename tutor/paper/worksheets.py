"""What a worksheet asks and answers, from exercises, a lesson or a misconception."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from itertools import islice
from typing import NamedTuple

from tutor.coach.faults import why_no_meld
from tutor.coach.hints import no_play
from tutor.coach.plays import instruction
from tutor.coach.statements import statement
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Staging, Step
from tutor.i18n import N_, _, one_of
from tutor.moves.telling import moves_of
from tutor.rules.melds import Kind, is_meld
from tutor.rules.notation import parse_table
from tutor.rules.opening import total_opening_points
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import Table, Tiles, run_order
from tutor.rules.turn import Position, rows_not_in
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import a_meld, listed, the_tiles, tile_count, your_tiles
from tutor.text.prose import literal, sentence
from tutor.training.exercise import Exercise
from tutor.training.misconceptions import Misconception

_STEPS_FOR_A_MISCONCEPTION = 3
_ON_PAPER = {
    N_("Tócala"): N_("Enciérrala"),
    N_("Tócalo"): N_("Enciérralo"),
    N_("Toca"): N_("Encierra"),
}


class Assignment(NamedTuple):
    """Its texts are prose."""

    prompt: str
    table: Table
    answer: str
    rack: Tiles = ()
    captions: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()  # to tick
    lines: int = 0  # to write on
    solved: Table = ()  # the rows that the answer makes


class Worksheet(NamedTuple):
    title: str  # as prose
    tasks: Sequence[Assignment]
    reminder: str = ""

    @property
    def instructions(self) -> str:
        plays = _(
            "Las fichas del recuadro son tu base, y las de arriba, la mesa. Dibuja los juegos que "
            "formes, o escríbelos con la inicial de su color: 7R 8R 9R o 5R 5A 5N."
        )
        return plays if any(task.rack and task.lines for task in self.tasks) else ""


def of_exercises(exercises: Sequence[Exercise]) -> Worksheet:
    def task(exercise: Exercise) -> Assignment:
        level = _("Nivel {level}").format(level=exercise.level)
        prompt = f"{exercise.prompt} ({level})"
        return _play(prompt, exercise.position, exercise.solution, no_play())

    in_order = sorted(exercises, key=lambda each: each.level)
    return Worksheet(_("Ejercicios de Rummy"), [*map(task, in_order)])


def of_lesson(lesson: Lesson, is_ours: bool, checkpoint: Checkpoint = carry_on) -> Worksheet:
    """The course's steps speak of the screen, so they are worded again. A teacher's are not."""
    tasks = [task for step in lesson.steps for task in _tasks(step, is_ours, checkpoint)]
    return Worksheet(literal(lesson.title), tasks, lesson.summary)


def of_misconception(
    belief: Misconception, course: Course, checkpoint: Checkpoint = carry_on
) -> Worksheet:
    """Its rows to judge, and then the course's first steps on its rule."""
    rule, rows = statement(belief.rule, REGLAMENTO), parse_table(belief.rows)
    judged = map(_opening if belief.rule == "R9" else _row_to_sort, rows)
    lessons = [lesson for lesson in course.lessons if belief.rule in lesson.rules]
    steps = (
        step
        for lesson in (lessons[:1] if rows else lessons)  # a later one asks for more than this rule
        for step in lesson.steps
        if belief.rule in step.rules and not isinstance(step, Sorting)
    )
    taught = (task for step in steps for task in _tasks(step, True, checkpoint))
    title = _("Repaso: {topic}").format(topic=lessons[0].title.lower())
    return Worksheet(title, [*judged, *islice(taught, _STEPS_FOR_A_MISCONCEPTION)], rule.text)


def _tasks(step: Step, is_ours: bool, checkpoint: Checkpoint) -> Iterable[Assignment]:
    checkpoint()
    return () if step.staging not in (None, Staging.SUM) else _of_step(step, is_ours, checkpoint)


@singledispatch
def _of_step(_step: Step, _is_ours: bool, _checkpoint: Checkpoint) -> Iterable[Assignment]:
    """What is only read, watched or played against a bot has no place on paper."""
    return ()


@_of_step.register
def _of_puzzle(step: Puzzle, is_ours: bool, checkpoint: Checkpoint) -> Iterable[Assignment]:
    prompt = " ".join(_what_is_asked(step)) if is_ours else step.text
    solution = () if step.goal.draw else step.solution(checkpoint) or ()
    otherwise = _("Aquí lo mejor era tomar una.") if step.goal.keep else no_play()
    return [_play(prompt, step.position, solution, otherwise)]


@_of_step.register
def _of_choice(step: Choice, is_ours: bool, _checkpoint: Checkpoint) -> Iterable[Assignment]:
    prompt = step.text
    for verb, on_paper in _ON_PAPER.items() if is_ours else ():
        for case in (str, str.lower):
            prompt = re.sub(rf"\b{case(_(verb))}\b", case(_(on_paper)), prompt)
    chosen = listed(step.answer) if step.is_among_rows else the_tiles(step.answer)
    return [Assignment(prompt, step.table, f"{sentence(chosen)}.", step.rack, step.captions)]


@_of_step.register
def _of_sorting(step: Sorting, _is_ours: bool, _checkpoint: Checkpoint) -> Iterable[Assignment]:
    return map(_row_to_sort, step.table)


@_of_step.register
def _of_question(step: Question, _is_ours: bool, _checkpoint: Checkpoint) -> Iterable[Assignment]:
    right = [option for option in step.options if option.is_right]
    answer = f"«{one_of(each.text.rstrip('.') for each in right)}». {right[0].reason}".strip()
    boxes = tuple(option.text for option in step.options)
    return [Assignment(step.text, step.table, answer, step.rack, step.captions, boxes)]


@_of_step.register
def _of_count(step: Count, _is_ours: bool, _checkpoint: Checkpoint) -> Iterable[Assignment]:
    return [Assignment(step.text, step.table, step.worked_sum(), step.rack, step.captions, lines=1)]


def _what_is_asked(step: Puzzle) -> Iterator[str]:
    goal = step.goal
    if step.edition != REGLAMENTO:
        yield _("Con las reglas internacionales.")
    if not step.position.opened:
        yield _("Todavía no te bajas.")
    if step.rival_tiles:
        yield _("Tu rival tiene {tiles}.").format(tiles=tile_count(step.rival_tiles))
        yield from () if step.pool_size else [_("Se acabó el montón.")]
    if step.rival_tiles or goal.keep:
        yield _("**¿Qué te conviene hacer?**")
    elif goal.empty_rack:
        yield _("**Baja todas tus fichas.**")
    elif goal.maximum:
        yield _("**Baja todas las fichas que puedas.**")
    elif goal.most_points:
        yield _("**Baja todos los puntos que puedas.**")
    elif goal.new_kind:
        yield (
            _("**Forma una tercia.**")
            if goal.new_kind is Kind.GROUP
            else _("**Forma una corrida.**")
        )
    elif goal.lay and step.is_ordered:  # at a small table, naming the tiles would be the answer
        yield _("**Baja** {tiles}.").format(tiles=your_tiles(goal.lay))
    elif goal.at_least > 1:
        yield _("**Baja {tiles}.**").format(tiles=tile_count(goal.at_least))
    else:
        yield _("**¿Qué puedes bajar?** Si no puedes bajar nada, escribe «tomo».")


def _play(prompt: str, position: Position, solution: Table, otherwise: str) -> Assignment:
    moves = moves_of(position, solution) if solution else ()
    answer = " ".join(instruction(move, position.rules) for move in moves) or otherwise
    rack, made = tuple(sorted(position.rack, key=run_order)), rows_not_in(solution, position.table)
    return Assignment(prompt, position.table, answer, rack, lines=2, solved=tuple(made))


def _row_to_sort(row: Tiles) -> Assignment:
    answer = _("Es {meld}.").format(meld=a_meld(row)) if is_meld(row) else ""
    answer = answer or f"{_('No vale')}. {why_no_meld(row)}"
    boxes = _("Tercia"), _("Corrida"), _("No vale")
    return Assignment(_("¿Qué es?"), (row,), answer, boxes=boxes)


def _opening(row: Tiles) -> Assignment:
    points = total_opening_points((row,), REGLAMENTO)
    is_enough = points >= REGLAMENTO.opening_minimum
    answer = _("Sí: suma {points}.") if is_enough else _("No: suma {points}.")
    prompt = _("¿Alcanza para bajarse?")
    return Assignment(prompt, (row,), answer.format(points=points), boxes=(_("Sí"), _("No")))

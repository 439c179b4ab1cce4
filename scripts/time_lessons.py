"""Writes into each lesson of the course the minutes that it takes a slow reader.

python -m scripts.time_lessons
"""

import re
from math import ceil

from tutor import resources
from tutor.course.catalog import built_in_course
from tutor.course.lesson import Lesson
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.short_game import LEARNER, ShortGame
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Step
from tutor.moves.gestures import effort
from tutor.moves.telling import moves_of
from tutor.rules.game import NoPlay
from tutor.rules.tiles import flatten
from tutor.text.prose import plain

# docs/teaching.md says where these come from.
SECONDS_A_WORD = 1
SECONDS_A_GESTURE = 7
SECONDS_A_TILE_ON_SHOW = 1
WORDS_A_TURN = 15  # that the coach and the rival say in a short game


def minutes_of(lesson: Lesson) -> int:
    seconds = sum(map(seconds_of, lesson.steps)) + words_in(lesson.summary) * SECONDS_A_WORD
    return ceil((seconds + SECONDS_A_GESTURE) / 60)


def seconds_of(step: Step) -> int:
    options = step.options if isinstance(step, Question) else ()
    reasons = [option.reason for option in options if option.is_right]
    words = words_in(step.text, step.success, *reasons, *(option.text for option in options))
    if isinstance(step, ShortGame) and (won := step.won_game(step.start)):
        words += WORDS_A_TURN * len(won.turns_of(LEARNER))
    on_show = len(flatten(step.table)) + len(step.rack) if step.is_interactive else 0
    gestures = gestures_of(step) + 1 + bool(step.feat)  # "Siguiente", and "Continuar"
    return words * SECONDS_A_WORD + gestures * SECONDS_A_GESTURE + on_show * SECONDS_A_TILE_ON_SHOW


def words_in(*texts: str) -> int:
    return sum(len(plain(text).split()) for text in texts)


def gestures_of(step: Step) -> int:
    """Of the right answer: one for each tile that moves or is chosen, and for each button."""
    match step:
        case Puzzle():
            after = step.solution()
            moved = effort(step.begun + step.table, after)[1] if after else 0
            return moved + (not step.is_met_as_it_lands)
        case ShortGame() if won := step.won_game(step.start):
            return sum(
                1 if isinstance(turn, NoPlay) else effort(game.table, turn)[1] + 1
                for game, turn in won.turns_of(LEARNER)
            )
        case Demonstration():
            return 1 + len(moves_of(step.position, step.solution() or ()))
        case Choice():
            return 1 if step.is_among_rows else len(step.answer)
        case Sorting():
            return len(step.table)
        case Count():
            return len(str(step.answer)) + 1
    return int(step.is_interactive)


def main() -> None:
    for lesson in built_in_course().lessons:
        path, minutes = resources.LESSONS / f"{lesson.id}.toml", minutes_of(lesson)
        text = re.sub(r"(?m)^minutos = \d+$", f"minutos = {minutes}", path.read_text("utf-8"))
        path.write_text(text, "utf-8", newline="\n")
        print(f"{lesson.id}: {minutes}")


if __name__ == "__main__":
    main()

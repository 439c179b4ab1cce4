"""The attempt that goes with each kind of step."""

from typing import Any

from tutor.activity.steps.attempt import Attempt
from tutor.activity.steps.choice import ChoiceAttempt
from tutor.activity.steps.count import CountAttempt
from tutor.activity.steps.demonstration import DemonstrationAttempt
from tutor.activity.steps.dilemma import DilemmaAttempt
from tutor.activity.steps.ending import EndingAttempt
from tutor.activity.steps.explanation import ExplanationAttempt
from tutor.activity.steps.puzzle import PuzzleAttempt
from tutor.activity.steps.question import QuestionAttempt
from tutor.activity.steps.short_game import ShortGameAttempt
from tutor.activity.steps.sorting import SortingAttempt
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.demonstration import Demonstration
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.course.steps.short_game import ShortGame
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Step
from tutor.training.dilemmas import Dilemma
from tutor.training.endings import Ending

ATTEMPTS: dict[type[Step], type[Attempt[Any]]] = {
    Explanation: ExplanationAttempt,
    Demonstration: DemonstrationAttempt,
    Choice: ChoiceAttempt,
    Sorting: SortingAttempt,
    Puzzle: PuzzleAttempt,
    Question: QuestionAttempt,
    Count: CountAttempt,
    ShortGame: ShortGameAttempt,
    Ending: EndingAttempt,
    Dilemma: DilemmaAttempt,
}

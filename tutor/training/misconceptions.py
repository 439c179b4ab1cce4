"""The wrong beliefs that a wrong answer can show, for a teacher to see and to work on."""

from typing import NamedTuple

from tutor.i18n import N_
from tutor.rules.faults import Problem


class Misconception(NamedTuple):
    problems: tuple[Problem, ...]
    words: str  # what one who holds it does
    rule: str
    picture: str  # tiles that show it
    # Rows to judge on paper: those that it would let pass, among good ones that look like them.
    rows: str = ""


# By their stored names.
MISCONCEPTIONS = {
    "vuelta": Misconception(
        (Problem.WRAPS_AROUND,),
        N_("poner el 1 después del 13"),
        "K1",
        "12R 13R 1R",
        "11-13A | 12N 13N 1N | 13V 1V 2V | 1-3R | 11R 12R 13R 1R | 10-13V",
    ),
    "color-repetido": Misconception(
        (Problem.COLOR_TWICE, Problem.FIFTH_TILE),
        N_("repetir un color en una tercia"),
        "R6",
        "6R 6R 6A",
        "4R 4A 4N | 8A 8N 8A | 11R 11A 11N 11V | 2V 2R 2V | 9R 9A 9N 9V 9R | 5A 5N 5V",
    ),
    "otro-numero": Misconception(
        (Problem.STRAY_NUMBER,),
        N_("meter otro número en una tercia"),
        "R6",
        "7R 7A 8N",
        "3R 3A 4N | 10R 10N 10V | 6A 6N 9V | 12R 12A 12N 13V | 1R 1A 1V | 8R 8A 8N 8V",
    ),
    "salto": Misconception(
        (Problem.GAP,),
        N_("saltarse un número en una corrida"),
        "R7",
        "5V 6V 8V",
        "2R 3R 5R | 7-9N | 4A 6A 8A | 3-6V | 9R 10R 11R 13R | 10-12A",
    ),
    "numero-repetido": Misconception(
        (Problem.NUMBER_TWICE,),
        N_("repetir un número en una corrida"),
        "R7",
        "4A 5A 5A 6A",
        "2-4N | 7R 8R 8R 9R | 10-13V | 3A 3A 4A 5A | 6-8A | 11N 12N 13N 13N",
    ),
    "colores": Misconception(
        (Problem.MIXED_COLORS,),
        N_("mezclar colores en una corrida"),
        "R7",
        "8V 9V 10R",
        "3R 4R 5A | 6-8N | 9A 10N 11V | 1-4V | 10R 11R 12N 13R | 5-7A",
    ),
    "corto": Misconception(
        (Problem.TOO_SHORT,),
        N_("dejar juegos de menos de tres fichas"),
        "K3",
        "9R 9N",
        "4A 5A | 7R 7A 7V | 12N 12V | 1-3N | 12R 13R | 8-11V",
    ),
    "bajada-corta": Misconception(
        (Problem.OPENING_TOO_SMALL,),
        N_("bajarse con menos de 25 puntos"),
        "R9",
        "2A 3A 4A",
        "8R 8A 8N | 8-10V | 4-7N | 7R 7A 7N 7V | 1R 2R C | 7-9A",
    ),
    "mesa-antes": Misconception(
        (Problem.TABLE_BEFORE_OPENING, Problem.OPENING_BORROWS),
        N_("usar la mesa antes de bajarse"),
        "R12",
        "5V 6V 7V",
    ),
    "se-lleva": Misconception(
        (Problem.TAKEN_FROM_TABLE,),
        N_("llevarse una ficha de la mesa"),
        "K4",
        "4V 5V C",
    ),
}


def misconception_of(problem: Problem | None) -> str:
    """Its name; blank if the problem shows none."""
    return next((name for name, each in MISCONCEPTIONS.items() if problem in each.problems), "")

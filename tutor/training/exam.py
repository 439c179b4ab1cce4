"""The exam: every rule of the rulebook, and the techniques. A missed rule is taught again."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.coach.statements import statement
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.step import Staging, Step
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.tiles import JOKER, Tiles
from tutor.solver.task import Checkpoint, carry_on
from tutor.training import questions
from tutor.training.questions import Dice

TRIES = 2  # at a rule, in one sitting
_PICTURES = {
    "R2": Staging.SEATS,
    "R3": Staging.TURNS,
    "R4": Staging.TURNS,
    "R5": Staging.DEAL,
    "R14": Staging.POOL,
    "R15": Staging.POOL,
}


class Topic(NamedTuple):
    id: str  # stored: never rename one
    lesson: str  # where a miss is sent
    rule: str  # none for a technique, which the diploma does not need
    ask: Callable[[Dice], Step]


def _rows(lesson: str, rule: str, **makers: Callable[[Dice, int], Tiles]) -> list[Topic]:
    return [
        Topic(name, lesson, rule, partial(questions.which_kind, make))
        for name, make in makers.items()
    ]


def _technique(name: str, technique: Technique) -> Topic:
    return Topic(name, name, "", partial(questions.exercise, technique))


_ROWS = [
    *_rows(
        "juegos",
        "R6",
        de_cuatro=lambda dice, n: dice.group(n + 4, 4),
        par=lambda dice, n: dice.group(n + 2, 2),
        color_repetido=lambda dice, n: (*dice.group(n, 2), dice.tile(0, n)),
        de_cinco=lambda dice, n: (*dice.group(n + 3, 4), JOKER),
    ),
    *_rows(
        "juegos",
        "R7",
        larga=lambda dice, _n: dice.run(1, 13),
        mezcla=lambda dice, n: dice.run(n, 2) + dice.run(n + 2, 1, color=0),
        salto=lambda dice, n: dice.run(n, 2) + dice.run(n + 3, 1),
        par_seguido=lambda dice, n: dice.run(n, 2),
    ),
    *_rows("juegos", "K1", vuelta=lambda dice, n: dice.run(12, 2) + dice.run(1, 1 + n % 2)),
    *_rows(
        "comodin",
        "R8",
        puente=lambda dice, n: (dice.tile(0, n), JOKER, dice.tile(0, n + 2)),
        comodin_en_tercia=lambda dice, n: (*dice.group(n + 2), JOKER),
    ),
    *_rows("juegos", "K2", dos_comodines=lambda dice, n: (*dice.run(n, 2), JOKER, JOKER)),
]
_TURNS = [
    Topic("bastan_25", "jugadas", "R9", questions.small_opening),
    Topic("faltan_puntos", "jugadas", "R9", questions.short_opening),
    Topic("varios_juegos", "bajada", "R9", questions.opening_of_two),
    Topic("comodin_25", "bajada", "R11", questions.opening_with_joker),
    Topic("solo_tuyas", "jugadas", "R10", questions.opening_on_the_table),
    Topic("mismo_turno", "bajada", "R12", questions.table_after_opening),
    Topic("tomada", "turno", "R15", questions.drawn_tile),
    Topic("comodin_guardado", "jugadas", "K4", questions.kept_joker),
    Topic("filas_completas", "jugadas", "K3", questions.pair_left_behind),
    Topic("mesa_de_todos", "mesa", "R13", questions.split_run),
    Topic("sin_bajar", "jugadas", "K3", questions.nothing_laid),
]
_FACTS = [
    Topic("gemelas", "fichas", "R1", questions.copies),
    Topic("gana", "fichas", "R16", questions.winning),
    Topic("jugadores", "turno", "R2", questions.players),
    Topic("empieza", "turno", "R3", questions.starter),
    Topic("sigue", "turno", "R3", questions.next_turn),
    Topic("catorce", "turno", "R5", questions.rack_size),
    Topic("guardar", "turno", "R14", questions.holding_back),
    Topic("sin_jugada", "turno", "R14", questions.no_play),
    Topic("siguiente", "puntos", "R4", questions.next_game),
    Topic("puntos", "puntos", "R17", questions.points_left),
]
# They come last, so that an exam that an earlier version left half way keeps its order.
LATER_TOPICS = [
    Topic("presta_con_comodin", "jugadas", "R13", questions.loan_beside_a_joker),
    Topic("juegos_iguales", "juegos", "R6", questions.equal_melds),
    Topic("recien_bajada", "jugadas", "R12", questions.laid_tile_moved),
]
_TECHNIQUES = [
    _technique("quitar", Technique.TAKE),
    _technique("recorrer", Technique.SHIFT),
    _technique("partir", Technique.SPLIT),
    _technique("liberar", Technique.JOKER),
    _technique("reacomodar", Technique.REBUILD),
]


def topics(seed: int) -> list[Topic]:
    """Each sort is shuffled, and spread evenly over the whole exam."""
    rng, placed = Random(seed), list[tuple[float, Topic]]()
    for sort in (_ROWS, _TURNS, _FACTS, _TECHNIQUES):
        shuffled = sort if sort is _TECHNIQUES else rng.sample(sort, len(sort))
        placed += [((index + 0.5) / len(sort), topic) for index, topic in enumerate(shuffled)]
    return [topic for _place, topic in sorted(placed, key=lambda each: each[0])] + LATER_TOPICS


def question(topic: Topic, seed: int, checkpoint: Checkpoint = carry_on, tries: int = 0) -> Step:
    """`tries` is how often it has been asked."""
    return topic.ask(Dice(f"{seed} {topic.id}", tries, checkpoint))


def reminder(topic: Topic) -> Step:
    article = statement(topic.rule, REGLAMENTO)
    text = _("**Esta es la regla.** {rule}").format(rule=article.text)
    return Explanation(id="", text=text, table=article.picture, staging=_PICTURES.get(topic.rule))

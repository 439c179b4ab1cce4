"""The exam: a question on each thing that beginners get wrong, with fresh tiles each time."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.course.steps.count import Count
from tutor.course.steps.question import Option, Proposal, Question
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Step
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import COLORS, JOKER, NUMBERS, Table, Tile, Tiles, flatten
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint, carry_on
from tutor.text.names import mention
from tutor.training.making import make_exercise

PASS_MARK = 0.8


class _Dice:
    """Makes tiles. Colours go by their place in an order that is shuffled each time."""

    def __init__(self, rng: Random, checkpoint: Checkpoint) -> None:
        self.rng, self.checkpoint = rng, checkpoint
        self.between = rng.randint
        self._colors = rng.sample(COLORS, len(COLORS))

    def tile(self, color: int, number: int) -> Tile:
        return Tile(self._colors[color], number)

    def group(self, number: int, size: int = 3) -> Tiles:
        return tuple(self.tile(color, number) for color in range(size))

    def run(self, first: int, size: int = 3, color: int = 3) -> Tiles:
        return tuple(self.tile(color, number) for number in range(first, first + size))


def _row(make: Callable[[_Dice, int], Tiles], dice: _Dice) -> Step:
    return Sorting(id="", text=_("¿Qué es esta fila?"), table=(make(dice, dice.between(1, 9)),))


def _turn(text: str, reason: str, proposal: Proposal) -> Step:
    labels = {True: _("Sí se vale"), False: _("No se vale")}
    return Question(
        id="",
        text=text,
        table=proposal.position.table,
        rack=proposal.position.rack,
        options=tuple(
            Option(label, says == proposal.is_legal, reason, says) for says, label in labels.items()
        ),
        proposal=proposal,
    )


def _opening(melds: Table, reason: str) -> Step:
    text = _("Todavía no te bajas. ¿Se vale bajarte con estas fichas?")
    return _turn(text, reason, Proposal(Position((), flatten(melds), opened=False), melds))


def _small_opening(dice: _Dice) -> Step:
    meld = dice.rng.choice([dice.group(9), dice.run(8), dice.group(7, 4), dice.run(5, 4)])
    return _opening((meld,), _("Para bajarse bastan 25 puntos."))


def _short_opening(dice: _Dice) -> Step:
    meld = dice.rng.choice([dice.group(8), dice.run(7), dice.group(6, 4), dice.run(4, 4)])
    return _opening((meld,), _("Es un juego, pero no llega a 25 puntos."))


def _opening_of_two(dice: _Dice) -> Step:
    melds = dice.group(dice.between(5, 8)), dice.run(dice.between(4, 6))
    return _opening(melds, _("Los 25 puntos pueden sumarse entre varios juegos."))


def _opening_with_joker(dice: _Dice) -> Step:
    meld = (*dice.run(dice.between(1, 5), 2), JOKER)
    return _opening((meld,), _("En la bajada inicial, el comodín cuenta 25."))


def _adding_while_opening(own: int, reason: str, dice: _Dice) -> Step:
    *meld, last = dice.run(dice.between(7, 10), 4)
    group = dice.group(own)
    position = Position((tuple(meld),), (*group, last), opened=False)
    text = _(
        "Todavía no te bajas. Bajas tu tercia y, en el mismo turno, agregas el {tile} a la "
        "corrida de la mesa. ¿Se vale?"
    )
    proposal = Proposal(position, ((*meld, last), group))
    return _turn(text.format(tile=mention(last)), reason, proposal)


def _opening_on_the_table(dice: _Dice) -> Step:
    reason = _("La bajada inicial se hace solo con fichas de tu base, y tu tercia no llega a 25.")
    return _adding_while_opening(dice.between(5, 8), reason, dice)


def _table_after_opening(dice: _Dice) -> Step:
    reason = _("Con 25 puntos tuyos, la mesa se abre en ese mismo turno.")
    return _adding_while_opening(dice.between(10, 13), reason, dice)


def _drawn_tile(dice: _Dice) -> Step:
    *meld, drawn = dice.run(dice.between(1, 10), 4)
    position = Position((tuple(meld),), (dice.tile(0, dice.between(1, 13)), drawn))
    text = _("Ya te bajaste. Tomas del montón el {tile} y lo agregas en seguida. ¿Se vale?")
    reason = _("Al tomar del montón se acaba tu turno.")
    proposal = Proposal(position, ((*meld, drawn),), has_drawn=True)
    return _turn(text.format(tile=mention(drawn)), reason, proposal)


def _kept_joker(dice: _Dice) -> Step:
    first, middle, last = meld = dice.run(dice.between(1, 11))
    position = Position(((first, JOKER, last),), (middle, dice.tile(0, dice.between(1, 13))))
    text = _("Ya te bajaste. Cambias el comodín por tu {tile} y lo guardas en tu base. ¿Se vale?")
    reason = _("Se acostumbra que ninguna ficha regrese de la mesa a una base.")
    return _turn(text.format(tile=mention(middle)), reason, Proposal(position, (meld,)))


def _pair_left_behind(dice: _Dice) -> Step:
    taken, *rest = meld = dice.run(dice.between(1, 11))
    own = dice.group(taken.number, 2)
    text = _("Ya te bajaste. Formas una tercia con el {tile} y terminas tu turno. ¿Se vale?")
    reason = _("Quedarían dos fichas solas. Al terminar, todas las filas deben ser juegos.")
    proposal = Proposal(Position((meld,), own), (tuple(rest), (*own, taken)))
    return _turn(text.format(tile=mention(taken)), reason, proposal)


def _points_left(dice: _Dice) -> Step:
    held = (*map(dice.tile, range(2), dice.rng.sample(NUMBERS, 2)), JOKER)
    text = _("Alguien se fue, y a ti te quedaron estas fichas. ¿Cuántos puntos pierdes?")
    return Count(id="", text=text, table=(held,), held=held, answer=rack_points(held, REGLAMENTO))


def _exercise(technique: Technique, dice: _Dice) -> Step:
    return make_exercise(technique, 2, dice.rng, dice.checkpoint).as_step(aids=False)


class Topic(NamedTuple):
    id: str  # stored: never rename one
    lesson: str  # where a miss is sent
    ask: Callable[[_Dice], Step]


def _rows(lesson: str, **makers: Callable[[_Dice, int], Tiles]) -> list[Topic]:
    return [Topic(name, lesson, partial(_row, make)) for name, make in makers.items()]


_ROWS = [
    *_rows(
        "tercias",
        de_cuatro=lambda dice, n: dice.group(n + 4, 4),
        par=lambda dice, n: dice.group(n + 2, 2),
        color_repetido=lambda dice, n: (*dice.group(n, 2), dice.tile(0, n)),
        de_cinco=lambda dice, n: (*dice.group(n + 3, 4), JOKER),
    ),
    *_rows(
        "corridas",
        larga=lambda dice, n: dice.run(n, 5),
        vuelta=lambda dice, n: dice.run(12, 2) + dice.run(1, 1 + n % 2),
        mezcla=lambda dice, n: dice.run(n, 2) + dice.run(n + 2, 1, color=0),
        salto=lambda dice, n: dice.run(n, 2) + dice.run(n + 3, 1),
    ),
    *_rows("comodin", puente=lambda dice, n: (dice.tile(0, n), JOKER, dice.tile(0, n + 2))),
]
_TURNS = [
    Topic("bastan_25", "bajada", _small_opening),
    Topic("faltan_puntos", "bajada", _short_opening),
    Topic("varios_juegos", "bajada", _opening_of_two),
    Topic("comodin_25", "bajada", _opening_with_joker),
    Topic("solo_tuyas", "bajada", _opening_on_the_table),
    Topic("mismo_turno", "bajada", _table_after_opening),
    Topic("tomada", "turno", _drawn_tile),
    Topic("comodin_guardado", "mesa", _kept_joker),
    Topic("filas_completas", "mesa", _pair_left_behind),
]
_LAST = [
    Topic("puntos", "puntos", _points_left),
    Topic("quitar", "quitar", partial(_exercise, Technique.TAKE)),
    Topic("recorrer", "recorrer", partial(_exercise, Technique.SHIFT)),
    Topic("partir", "partir", partial(_exercise, Technique.SPLIT)),
    Topic("liberar", "liberar", partial(_exercise, Technique.JOKER)),
    Topic("reacomodar", "reacomodar", partial(_exercise, Technique.REBUILD)),
]


def topics(seed: int) -> list[Topic]:
    """Shuffled within each part, so that the order gives no answer away."""
    rng = Random(seed)
    return [*rng.sample(_ROWS, len(_ROWS)), *rng.sample(_TURNS, len(_TURNS)), *_LAST]


def question(topic: Topic, seed: int, checkpoint: Checkpoint = carry_on) -> Step:
    return topic.ask(_Dice(Random(f"{seed} {topic.id}"), checkpoint))

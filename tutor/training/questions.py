"""The exam's questions. Each sits on the very edge of its rule, whatever tiles it gets."""

from collections.abc import Callable
from random import Random
from typing import Any

from tutor.bots.roster import BOTS, SEATED_BOTS
from tutor.course.steps.choice import Choice
from tutor.course.steps.count import Count
from tutor.course.steps.question import Option, Proposal, Question
from tutor.course.steps.sorting import Sorting
from tutor.course.steps.step import Staging, Step
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.dealing import RACK_SIZE
from tutor.rules.rulesets import REGLAMENTO
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import COLORS, JOKER, NUMBERS, Table, Tile, Tiles, flatten
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.text.names import mention
from tutor.training import asks
from tutor.training.making import Order, make_exercise


class Dice:
    """Makes tiles. Colours go by their place in an order that changes with each try."""

    def __init__(self, seed: str, tries: int, checkpoint: Checkpoint) -> None:
        rng, colors = Random(f"{seed} {tries}"), Random(seed).sample(COLORS, len(COLORS))
        self.rng, self.checkpoint = rng, checkpoint
        self.between = rng.randint
        self._colors = colors[tries:] + colors[:tries]

    def tile(self, color: int, number: int) -> Tile:
        return Tile(self._colors[color], number)

    def group(self, number: int, size: int = 3) -> Tiles:
        return tuple(self.tile(color, number) for color in range(size))

    def run(self, first: int, size: int = 3, color: int = 3) -> Tiles:
        return tuple(self.tile(color, number) for number in range(first, first + size))


def which_kind(make: Callable[[Dice, int], Tiles], dice: Dice) -> Step:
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


def small_opening(dice: Dice) -> Step:
    return _opening((dice.run(3, 5),), _("Suman 25 justos, y para bajarse bastan 25 puntos."))


def short_opening(dice: Dice) -> Step:
    meld = dice.rng.choice([dice.group(8), dice.run(7), dice.group(6, 4)])
    return _opening((meld,), _("Es un juego, pero suma 24 y no llega a 25."))


def opening_of_two(dice: Dice) -> Step:
    melds = dice.rng.choice([(dice.group(5), dice.run(1, 4)), (dice.group(1, 4), dice.run(6))])
    return _opening(melds, _("Los 25 puntos pueden sumarse entre varios juegos."))


def opening_with_joker(dice: Dice) -> Step:
    meld = (*dice.run(1, 2), JOKER)
    return _opening((meld,), _("En la bajada inicial, el comodín cuenta 25."))


def _adding_while_opening(own: int, reason: str, dice: Dice) -> Step:
    *meld, last = dice.run(dice.between(7, 10), 4)
    group = dice.group(own)
    position = Position((tuple(meld),), (*group, last), opened=False)
    text = _(
        "Todavía no te bajas. Bajas tu tercia y, en el mismo turno, agregas el {tile} a la "
        "corrida de la mesa. ¿Se vale?"
    )
    proposal = Proposal(position, ((*meld, last), group))
    return _turn(text.format(tile=mention(last)), reason, proposal)


def opening_on_the_table(dice: Dice) -> Step:
    reason = _("Tu tercia no llega a 25, y lo que agregas a la mesa no cuenta para bajarte.")
    return _adding_while_opening(8, reason, dice)


def table_after_opening(dice: Dice) -> Step:
    reason = _("Con 25 puntos tuyos, la mesa se abre en ese mismo turno.")
    return _adding_while_opening(9, reason, dice)


def drawn_tile(dice: Dice) -> Step:
    *meld, drawn = dice.run(dice.between(1, 10), 4)
    position = Position((tuple(meld),), (dice.tile(0, dice.between(1, 13)), drawn))
    text = _("Ya te bajaste. Tomas del montón el {tile} y lo agregas en seguida. ¿Se vale?")
    reason = _("Al tomar del montón se acaba tu turno.")
    proposal = Proposal(position, ((*meld, drawn),), has_drawn=True)
    return _turn(text.format(tile=mention(drawn)), reason, proposal)


def kept_joker(dice: Dice) -> Step:
    first, middle, last = meld = dice.run(dice.between(1, 11))
    position = Position(((first, JOKER, last),), (middle, dice.tile(0, dice.between(1, 13))))
    text = _("Pones tu {tile} en lugar del comodín, y guardas el comodín en tu base. ¿Se vale?")
    reason = _("Ninguna ficha regresa de la mesa a una base.")
    return _turn(text.format(tile=mention(middle)), reason, Proposal(position, (meld,)))


def pair_left_behind(dice: Dice) -> Step:
    taken, *rest = meld = dice.run(dice.between(1, 11))
    own = dice.group(taken.number, 2)
    text = _("Ya te bajaste. Formas una tercia con el {tile} y terminas tu turno. ¿Se vale?")
    reason = _("Quedarían dos fichas solas. Al terminar, cada fila debe ser un juego.")
    proposal = Proposal(Position((meld,), own), (tuple(rest), (*own, taken)))
    return _turn(text.format(tile=mention(taken)), reason, proposal)


def split_run(dice: Dice) -> Step:
    meld = dice.run(dice.between(1, 9), 5)
    text = _("Ya te bajaste. Partes la corrida de Lupita para meter tu {tile}. ¿Se vale?")
    reason = _("La mesa es de todos, y cada parte queda con tres fichas.")
    position = Position((meld,), (meld[2], dice.tile(0, dice.between(1, 13))))
    return _turn(
        text.format(tile=mention(meld[2])), reason, Proposal(position, (meld[:3], meld[2:]))
    )


def nothing_laid(dice: Dice) -> Step:
    meld = dice.run(dice.between(1, 8), 6)
    text = _("Partes esta corrida en dos, sin bajar fichas tuyas ni tomar del montón. ¿Se vale?")
    reason = _("Una jugada baja al menos una ficha de tu base.")
    position = Position((meld,), dice.group(dice.between(1, 13), 2))
    return _turn(text, reason, Proposal(position, (meld[:3], meld[3:])))


def loan_beside_a_joker(dice: Dice) -> Step:
    lent, second, _third, last = dice.run(dice.between(1, 10), 4)
    own, rest = dice.group(lent.number, 2), (second, JOKER, last)
    text = _("Ya te bajaste. Usas el {tile} de esta corrida para formar una tercia. ¿Se vale?")
    reason = _("Un juego con comodín también presta las fichas que le sobran.")
    proposal = Proposal(Position(((lent, *rest),), own), (rest, (*own, lent)))
    return _turn(text.format(tile=mention(lent)), reason, proposal)


def equal_melds(dice: Dice) -> Step:
    meld = dice.group(dice.between(1, 13))
    text = _("Ya te bajaste. Bajas una tercia idéntica a la de la mesa. ¿Se vale?")
    reason = _("En la mesa puede haber dos juegos iguales.")
    return _turn(text, reason, Proposal(Position((meld,), meld), (meld, meld)))


def laid_tile_moved(dice: Dice) -> Step:
    *meld, moved, last = dice.run(dice.between(4, 5), 5)
    group = dice.group(moved.number)
    text = _(
        "Te bajas con una tercia de cuatro. En el mismo turno, pasas su {moved} a la corrida y "
        "agregas tu {last}. ¿Se vale?"
    )
    reason = _("Una ficha que acabas de bajar se puede mover otra vez.")
    position = Position((tuple(meld),), (*group, moved, last), opened=False)
    proposal = Proposal(position, ((*meld, moved, last), group))
    return _turn(text.format(moved=mention(moved), last=mention(last)), reason, proposal)


def _fact(dice: Dice, text: str, right: str, *wrong: str, **picture: Any) -> Step:
    options = [Option(label, label == right, "") for label in (right, *wrong)]
    reason = _("La respuesta es «{option}».").format(option=right)
    options = [option if option.is_right else option._replace(reason=reason) for option in options]
    return Question(
        id="", text=text, options=tuple(dice.rng.sample(options, len(options))), **picture
    )


def copies(dice: Dice) -> Step:
    tile = dice.tile(0, dice.between(1, 13))
    text = _("Contando esta, ¿cuántas fichas iguales trae la caja?")
    return _fact(dice, text, _("Dos"), _("Una"), _("Tres"), _("Cuatro"), table=((tile,),))


def players(dice: Dice) -> Step:
    answers = _("De dos a cuatro"), _("Solo cuatro"), _("Tres o cuatro"), _("De dos a seis")
    return _fact(dice, _("¿Cuántas personas pueden jugar?"), *answers, staging=Staging.SHUFFLE)


def _names() -> tuple[str, ...]:
    return _("Tú"), *(BOTS[bot].name for bot in SEATED_BOTS)


def starter(dice: Dice) -> Step:
    names, tiles = _names(), [*map(dice.tile, range(4), dice.rng.sample(NUMBERS, 4))]
    return Choice(
        id="",
        text=_("Esto sacó cada quien. **Toca la ficha de quien empieza.**"),
        table=tuple(zip(tiles)),
        captions=names,
        answer=(max(tiles, key=lambda tile: tile.number),),
        retry=_("Empieza quien saca la ficha más alta."),
    )


def _to_the_left(text: str, seat: int, labels: dict[int, str]) -> Step:
    names, left = _names(), (seat + 1) % 4
    reason = _("Le toca a quien está a su izquierda, como las manecillas del reloj.")
    return Question(
        id="",
        text=text.format(name=names[seat]),
        staging=Staging.SEATS,
        captions=tuple(labels.get(each, "") for each in range(4)),
        options=tuple(Option(name, i == left, reason, seat=i) for i, name in enumerate(names)),
    )


def next_turn(dice: Dice) -> Step:
    seat = dice.between(1, 3)
    return _to_the_left(
        _("{name} acaba de jugar. **¿Quién sigue?** Toca su retrato."), seat, {seat: _("Jugó")}
    )


def next_game(dice: Dice) -> Step:
    seat = dice.between(1, 3)
    text = _("{name} empezó la partida anterior. **¿Quién empieza esta?** Toca su retrato.")
    return _to_the_left(text, seat, {seat: _("Empezó"), (seat + 2) % 4: _("Ganó")})


def rack_size(_dice: Dice) -> Step:
    text = _("¿Cuántas fichas toma cada quien al empezar?")
    return Count(id="", text=text, answer=RACK_SIZE, staging=Staging.SHUFFLE)


def holding_back(dice: Dice) -> Step:
    text = _("Ya te bajaste. Tienes una tercia, pero prefieres guardarla. ¿Se vale?")
    answers = _("Sí, y tomo una ficha"), _("Sí, y no tomo nada"), _("No, debo bajarla")
    return _fact(dice, text, *answers, rack=(*dice.group(dice.between(1, 9)), dice.tile(3, 12)))


def no_play(dice: Dice) -> Step:
    rack = (dice.tile(0, dice.between(1, 4)), dice.tile(1, 7), dice.tile(2, dice.between(10, 13)))
    answers = _("Tomo una ficha"), _("Tomo hasta poder bajar"), _("Tomo una y tiro otra")
    return _fact(dice, _("No tienes jugada. ¿Qué haces?"), *answers, rack=rack)


def winning(dice: Dice) -> Step:
    answers = (
        _("Quien baja su última ficha"),
        _("Quien baja más puntos"),
        _("Quien baja más juegos"),
    )
    table = dice.run(dice.between(1, 9), 4), dice.group(dice.between(1, 13))
    return _fact(dice, _("¿Quién gana la partida?"), *answers, table=table)


def points_left(dice: Dice) -> Step:
    held = (*map(dice.tile, range(2), dice.rng.sample(NUMBERS, 2)), JOKER)
    text = _("Alguien ganó, y a ti te quedaron estas fichas. ¿Cuántos puntos pierdes?")
    return Count(id="", text=text, table=(held,), held=held, answer=rack_points(held, REGLAMENTO))


def exercise(technique: Technique, dice: Dice) -> Step:
    return make_exercise(
        Order(asks.EMPTY_RACK, 2, technique=technique), dice.rng, dice.checkpoint
    ).as_step(aids=False)

"""What a guide says at each moment of a turn. It knows only easy plays, and its help fades."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from tutor.coach import hints
from tutor.coach.correction import Correction, correction
from tutor.coach.hints import Hint
from tutor.coach.plays import instruction
from tutor.i18n import _
from tutor.judge.sight import up_to
from tutor.moves.chains import chain
from tutor.moves.finding import way_on
from tutor.moves.move import Move, Technique
from tutor.moves.telling import hardest_technique, moves_of
from tutor.rules.game import Game, NoPlay
from tutor.rules.tiles import Table
from tutor.rules.turn import Position, judge, rows_not_in
from tutor.solver.task import Checkpoint, carry_on


class Help(IntEnum):
    """By how many turns the learner has already played so."""

    SHOW = 0
    POINT = 1
    NUDGE = 2


class Due(Enum):
    PLAY_ON = auto()
    DRAW = auto()
    FINISH = auto()
    MEND = auto()
    RESTART = auto()


class Guidance(NamedTuple):
    due: Due
    hint: Hint
    help: Help = Help.SHOW
    target: Table | None = None
    praise: str = ""
    correction: Correction | None = None


def guidance(game: Game, table: Table, checkpoint: Checkpoint = carry_on) -> Guidance:
    """For the seat that is to play, whose turn has so far left `table`."""
    seat = game.seat_to_play
    position, past = game.view(seat).position, game.turns_of(seat)
    plays = [moves_of(g.view(seat).position, t) for g, t in past if not isinstance(t, NoPlay)]
    is_legal = not judge(position, table)
    praise = _first_time(moves_of(position, table), plays) if is_legal else ""
    target = easy_way_on(position, table, checkpoint)
    if target and (moves := moves_of(position, target, table)):
        level = _help_for(moves, plays)
        if rows_not_in(table, position.table) and not is_legal:
            level = min(level, Help.POINT)
        return Guidance(
            Due.PLAY_ON, _toward(moves, table, position, level, is_legal), level, target, praise
        )
    if is_legal:
        is_out = len(position.laid(table)) == len(position.rack)
        text = (
            _("Toca **Terminar turno** y ganas.") if is_out else _("Ahora toca **Terminar turno**.")
        )
        return Guidance(Due.FINISH, Hint(text), _faded(len(plays)), praise=praise)
    if rows_not_in(table, position.table):
        return Guidance(Due.MEND, Hint(""), correction=correction(position, table, checkpoint))
    return Guidance(Due.DRAW, Hint(_no_play(game, position)), _faded(len(past) - len(plays)))


def easy_way_on(
    position: Position, table: Table, checkpoint: Checkpoint = carry_on
) -> Table | None:
    """One move more, borrowing at the hardest; or whatever mends a table that is half made."""
    is_whole = not judge(position, table) or (
        position.opened and not rows_not_in(table, position.table)
    )
    if not is_whole or not (position.opened or position.rules.table_in_opening_turn):
        return way_on(position, table, checkpoint)
    return next(chain(position, up_to(Technique.TAKE), table, checkpoint=checkpoint), None)


def _faded(times: int) -> Help:
    return Help(min(times, Help.NUDGE))


def _help_for(moves: list[Move], plays: list[list[Move]]) -> Help:
    technique = hardest_technique(moves)
    alike = {technique, *([Technique.OPEN] if technique is Technique.NEW else [])}
    return _faded(sum(any(move.technique in alike for move in play) for play in plays))


def _toward(
    moves: list[Move], table: Table, position: Position, level: Help, is_legal: bool
) -> Hint:
    move = moves[0]
    if level is Help.SHOW:
        return Hint(
            instruction(move, position.rules), move.from_rack, tuple(t.source for t in move.takings)
        )
    opener = _("Todavía puedes bajar más.") if is_legal else _("Tienes jugada.")
    if level is Help.NUDGE:
        return Hint(f"{opener} " + _("¿La encuentras sin ayuda?"))
    hint = hints.which_tile(moves, table)
    return hint._replace(text=f"{opener} {hint.text}")


def _first_time(moves: list[Move], plays: list[list[Move]]) -> str:
    def borrows(play: list[Move]) -> bool:
        return any(move.takings for move in play)

    if borrows(moves) and not any(map(borrows, plays)):
        return _("¡Usaste una ficha de la mesa!")
    return _("¡Ya te bajaste!") if moves[0].technique is Technique.OPEN else ""


def _no_play(game: Game, position: Position) -> str:
    if not game.pool:
        return _("No hay jugada sencilla, y se acabó el montón. Toca **Pasar**.")
    if position.opened:
        return _("No hay jugada sencilla. Toca **Tomar una**.")
    text = _("Tus juegos todavía no suman {minimum} para bajarte. Toca **Tomar una**.")
    return text.format(minimum=position.rules.opening_minimum)

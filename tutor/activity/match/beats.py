"""Another player's turn, cut into the moments that are shown one after another."""

from typing import NamedTuple

from tutor.activity.board.pieces import Piece, Rows, pieces_in, rows_becoming
from tutor.coach.plays import news_of_play
from tutor.i18n import _
from tutor.moves.telling import moves_of
from tutor.rules.game import Game, NoPlay


class Beat(NamedTuple):
    seat: int
    game: Game  # for its counts of tiles
    rows_before: Rows
    rows: Rows
    news: str
    ends_turn: bool = True

    @property
    def arrivals(self) -> set[Piece]:
        return set(pieces_in(self.rows)) - set(pieces_in(self.rows_before))

    def just_before(self, news: str) -> "Beat":
        return self._replace(rows=self.rows_before, news=news, ends_turn=False)


def since_turn_of(seat: int, beats: list[Beat]) -> list[Beat]:
    own = [index for index, beat in enumerate(beats) if beat.seat == seat]
    return beats[own[-1] + 1 :] if own else beats


def beats_of_turn(before: Game, after: Game, rows: Rows, name: str) -> list[Beat]:
    seat, turn = before.seat_to_play, after.turns[-1]
    if isinstance(turn, NoPlay):
        news = _("{name} tomó del montón.") if turn is NoPlay.DRAW else _("{name} pasó.")
        return [Beat(seat, after, rows, rows, news.format(name=name))]
    moves = moves_of(before.view(seat).position, turn)
    news, beats = news_of_play(name, moves), []
    for move in moves:
        is_last, following = move is moves[-1], rows_becoming(rows, move.table)
        beats.append(Beat(seat, after if is_last else before, rows, following, news, is_last))
        rows = following
    return beats

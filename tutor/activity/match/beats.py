"""A player's turn, cut into the moments that are shown one after another."""

from itertools import takewhile
from typing import NamedTuple

from tutor.activity.board.pieces import Piece, Rows, in_color_order, pieces_in, rows_becoming
from tutor.coach.table_talk import own_words, words_for_no_play
from tutor.moves.move import Move
from tutor.moves.telling import moves_of
from tutor.rules.game import Game, NoPlay


class Beat(NamedTuple):
    seat: int
    game: Game  # for its counts of tiles
    rows_before: Rows
    rows: Rows
    moves: tuple[Move, ...] = ()  # of the whole turn
    ends_turn: bool = True
    start: Rows = ()  # as the turn found them

    @property
    def arrivals(self) -> set[Piece]:
        return set(pieces_in(self.rows)) - set(pieces_in(self.rows_before))

    def just_before(self) -> "Beat":
        return self._replace(rows=self.rows_before, ends_turn=False)

    def words(self, bot: str | None) -> str:
        """What its player says of the turn. It is worded when shown, to follow the language."""
        if self.moves:
            return own_words(self.moves, len(self.game.racks[self.seat]), self.game.rules)
        last, *earlier = (turn for _before, turn in reversed(self.game.turns_of(self.seat)))
        in_a_row = 1 + len([*takewhile(lambda turn: turn is NoPlay.DRAW, earlier)])
        return words_for_no_play(NoPlay(last), bot, in_a_row)


def since_turn_of(seat: int, beats: list[Beat]) -> list[Beat]:
    own = [index for index, beat in enumerate(beats) if beat.seat == seat]
    return beats[own[-1] + 1 :] if own else beats


def beats_of_turn(before: Game, after: Game, rows: Rows, is_ordered: bool = False) -> list[Beat]:
    seat, turn = before.seat_to_play, after.turns[-1]
    if isinstance(turn, NoPlay):
        return [Beat(seat, after, rows, rows, start=rows)]
    moves, beats = tuple(moves_of(before.view(seat).position, turn)), []
    start = rows
    for move in moves:
        is_last = move is moves[-1]
        following = rows_becoming(rows, in_color_order(move.table) if is_ordered else move.table)
        game = after if is_last else before
        beats.append(Beat(seat, game, rows, following, moves, is_last, start))
        rows = following
    return beats

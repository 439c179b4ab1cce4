"""A game from one person's seat: their turn, and then each rival's, shown beat by beat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from tutor.activity.actions import Action, Offer
from tutor.activity.board import desk_actions, judging
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.guiding import Guiding
from tutor.activity.board.hinting import Endings, Hinting, simply
from tutor.activity.board.pieces import Piece, laid_since, pick, with_colors_in_order
from tutor.activity.board.scene import Scene
from tutor.activity.match.beats import Beat, beats_of_turn, since_turn_of
from tutor.activity.worker import Jobs
from tutor.coach.correction import correction
from tutor.coach.counsel import Counsel, advised_correction, counsel
from tutor.i18n import _
from tutor.judge.sight import Sight
from tutor.moves.finding import way_on
from tutor.rules.game import Game
from tutor.rules.tiles import Table, without
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint


class TurnLoop:
    """A match and a lesson's short game each say who the rivals are, and what a hint aims at."""

    is_guided = False
    is_ordered = True  # or else the table keeps the order that a lesson gave it
    is_covered = False  # the rack is, and nothing goes on meanwhile

    def __init__(self, game: Game, seat: int, draft: Draft, jobs: Jobs) -> None:
        self.seat = seat
        self.on_change: Callable[[], None] = lambda: None
        self.beats: list[Beat] = []
        self.beat: Beat | None = None  # on show
        self.drawn: Piece | None = None
        self.desk = Desk(draft, self._moved, self.is_ordered)
        self._jobs = jobs
        self._sight_asked: Sight | None = None
        self._has_aids = draft.aids
        self._to_show: list[Beat] = []
        self._missed = _news_for(seat, game, draft)  # of the round before it was opened again
        self._guiding = Guiding(self.desk, jobs)
        self._take_up(game, draft)

    @property
    def game_on_show(self) -> Game:
        """While beats are shown, the game itself is ahead of them."""
        return self.beat.game if self.beat else self.game

    @property
    def seat_on_show(self) -> int:
        return self.beat.seat if self.beat else self.game.seat_to_play

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None and self.beat is None

    @property
    def round(self) -> list[Beat]:
        """What the others have been seen to do since this person's last turn."""
        beats = since_turn_of(self.seat, self.beats)
        return beats[: len(beats) - len(self._to_show)]

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if beat := self.beat:  # a play lands first, and is put in order once it has been seen
            scene = Scene(
                beat.rows,
                self.desk.draft.whole_rack,
                turn=(beat.seat, beat.start),
                start=beat.start,
                is_ordered=self.is_ordered,
                whole_rack=scene.whole_rack,
                chosen=scene.chosen,
                banner=scene.banner,
            )
        theirs = [piece for beat in self.round for piece in beat.arrivals]
        return replace(scene, fresh=self._missed.union(theirs, filter(None, [self.drawn])))

    def position_in(self, game: Game, seat: int) -> Position:
        position = game.view(seat).position
        return with_colors_in_order(position) if self.is_ordered else position

    def main_button(self, draw: Callable[[], None], ask: Callable[[Offer], None]) -> Action:
        draw = self._asking_first(draw, ask)
        return desk_actions.main_button(self.desk, self.end_turn, draw, self._has_pool)

    def pile(self, draw: Callable[[], None], ask: Callable[[Offer], None]) -> Action:
        return Action(_("Montón"), self._asking_first(draw, ask), is_enabled=self.desk.is_in_turn)

    def resume(self) -> None:
        """Goes on with whatever is due."""
        self._jobs.cancel()
        has_just_played = self.beat is not None and bool(self.beat.moves)
        self.beat = self._to_show.pop(0) if self._to_show else None
        is_due = not (self.beat or self.game.outcome or self.is_covered)
        is_in_turn = is_due and self.game.seat_to_play == self.seat
        if self.beat:
            self._jobs.wait(self._seconds_a_beat, self.resume)
        elif is_due and not is_in_turn and has_just_played:  # the sets glide before the next plays
            self._jobs.wait(self._seconds_a_beat / 2, self.resume)
        elif is_due and not is_in_turn:
            self._ask_the_rival()
        if self.desk.is_in_turn != is_in_turn:
            self.desk.is_in_turn = is_in_turn
            self.desk.note = None
        self._moved()

    def hint(self) -> None:
        self._sight_asked = self.sight  # the worker's thread may not read the store
        self._hinting.ask()

    def end_turn(self) -> None:
        position, sight = self.desk.draft.position, self.sight
        view = self.game.view(self.seat)._replace(position=position)
        mend = partial(advised_correction, view, sight) if sight else partial(correction, position)
        judging.end_turn(
            self.desk, self._jobs, mend, lambda table: self._person_played(self.game.play(table))
        )

    def draw(self) -> None:
        self._draw_in(self.game)

    # For each kind of game

    @property
    def sight(self) -> Sight | None:
        """By which the judge advises. None where the advice is to be simple: a play is a play."""
        return None

    @property
    def _seconds_a_beat(self) -> float:
        raise NotImplementedError

    def _ask_the_rival(self) -> None:
        """Starts the job that ends in `_rival_played`."""
        raise NotImplementedError

    def _words_for_no_play(self) -> str:
        button = desk_actions.drawing_label(self._has_pool)
        if self.desk.draft.laid:
            text = _("No hay jugada. Regresa tus fichas y toca **{button}**.")
            return text.format(button=button)
        return _("No hay jugada. Toca **{button}**.").format(button=button)

    def _way_on(self, position: Position, table: Table, checkpoint: Checkpoint) -> Table | None:
        return way_on(position, table, checkpoint)

    def _after_own_turn(self) -> None:
        self._jobs.wait(self._seconds_a_beat, self.resume)

    # The loop itself

    @property
    def _has_pool(self) -> bool:
        return bool(self.game_on_show.pool)

    def _asking_first(
        self, draw: Callable[[], None], ask: Callable[[Offer], None]
    ) -> Callable[[], None]:
        """Where drawing would undo the player's work, nothing moves until the answer."""
        if not self.desk.draft.is_changed:
            return draw
        return lambda: ask(
            desk_actions.at_the_pool(self.desk, self.draw, self.end_turn, self._has_pool)
        )

    def _take_up(self, game: Game, draft: Draft) -> None:
        self.game = game
        draft.aids = self._has_aids
        self.desk.begin(draft, is_in_turn=False)
        endings = Endings(self._words_for_no_play, _("Ya no cabe más. Toca **Terminar turno**."))
        self._hinting = Hinting(self.desk, self._jobs, self._counsel, endings)

    def _counsel(self, position: Position, table: Table, checkpoint: Checkpoint) -> Counsel:
        if self._sight_asked is None:
            return simply(self._way_on)(position, table, checkpoint)
        view = self.game.view(self.seat)._replace(position=position)
        return counsel(view, self._sight_asked, table, checkpoint)

    def _moved(self) -> None:
        if self.is_guided:
            self._guiding.follow(self.game, lambda: self.on_change())
        self.on_change()

    def _draw_in(self, game: Game) -> None:
        """Whatever was laid goes back first."""
        self.desk.draft.restart()
        self._person_played(game.draw())

    def _person_played(self, game: Game) -> None:
        self._jobs.cancel()
        old = self.desk.draft
        new = Draft(self.position_in(game, self.seat), old.rows, old.rack)
        told = beats_of_turn(self.game, game, old.start_rows)[-1]
        self.beats = [*self.round, told._replace(rows_before=old.start_rows, rows=new.rows)]
        self.drawn = next(iter({*new.rack.pieces} - {*old.rack.pieces}), None)
        self.desk.picked = ()
        self._missed = frozenset()
        self._take_up(game, new)
        self._after_own_turn()
        self.on_change()

    def _rival_played(self, game: Game) -> None:
        draft = self.desk.draft
        self._to_show = beats_of_turn(self.game, game, draft.rows, self.is_ordered)
        self.beats = self.beats + self._to_show
        self._take_up(
            game, Draft(self.position_in(game, self.seat), self.beats[-1].rows, draft.rack)
        )
        self.resume()


def _news_for(seat: int, game: Game, draft: Draft) -> frozenset[Piece]:
    """What the others have laid since that seat's last turn, and the tile that it drew then."""
    history = game.history
    own_turns = [pair for pair in pairwise(history) if pair[0].seat_to_play == seat]
    before, after = own_turns[-1] if own_turns else (history[0], history[0])
    drawn = pick(without(after.racks[seat], before.racks[seat]), draft.whole_rack.pieces[::-1])
    return laid_since(after.table, draft.start_rows).union(drawn)

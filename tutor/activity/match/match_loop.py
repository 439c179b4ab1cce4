"""The turns of a match's game: against bots, or among people who pass one tablet round."""

from functools import cached_property, partial

from tutor.activity.board.draft import Draft
from tutor.activity.board.rack import Rack
from tutor.activity.board.rack_orders import RackOrder, in_order
from tutor.activity.board.scene import Scene, Tone
from tutor.activity.context import Context
from tutor.activity.learn.sight import learners_sight
from tutor.activity.match.beats import Beat
from tutor.activity.match.ledger import Ledger
from tutor.activity.match.seats import people
from tutor.activity.match.turn_loop import TurnLoop
from tutor.activity.settings import LIGHT_NEIGHBOURS
from tutor.activity.worker import Jobs, Waiting
from tutor.bots.roster import ALL_BOTS
from tutor.i18n import _
from tutor.judge.sight import SINGLE_TECHNIQUES, Sight
from tutor.training.first_game import rivals_play, with_help


class MatchLoop(TurnLoop):
    def __init__(self, context: Context, ledger: Ledger, jobs: Jobs) -> None:
        game = ledger.match.game
        self.ledger = ledger
        self.is_guided = ledger.is_guided
        self.is_covered = ledger.learner is None and not game.outcome
        self._context = context
        # The person whose rack is on show is the next to play.
        seat = min(people(ledger.seats), key=lambda each: (each - game.seat_to_play) % game.players)
        saved = ledger.drafts.get(seat)
        draft = Draft.restored(self.position_in(game, seat), saved, ledger.terms.has_aids)
        if saved is None:
            draft.whole_rack = in_order(draft.whole_rack, RackOrder.BY_COLOR)
        super().__init__(game, seat, draft, jobs)

    @property
    def sight(self) -> Sight | None:
        return None if self.is_guided else self._learners_sight

    @cached_property
    def _learners_sight(self) -> Sight:
        """Nothing is known of people who pass one tablet round."""
        is_alone = self.ledger.learner is not None
        return learners_sight(self._context.store) if is_alone else SINGLE_TECHNIQUES

    @property
    def awaits_another_person(self) -> bool:
        others = set(people(self.ledger.seats)) - {self.seat}
        return self.game.seat_to_play in others and not self.game.outcome and not self.beat

    @property
    def can_replay(self) -> bool:
        return any(beat.moves for beat in self.round) and (self.desk.is_in_turn or self.is_over)

    @property
    def has_lit_neighbours(self) -> bool:
        is_on = self._context.settings[LIGHT_NEIGHBOURS]
        return is_on and bool(self.desk.neighbours(self.desk.picked))

    @property
    def big_turn(self) -> Beat | None:
        """The rival's turn on show, or else the round's longest, if it has several moves."""
        beats = [self.beat] if self.beat else self.round
        return max((b for b in beats if len(b.moves) > 1), key=lambda b: len(b.moves), default=None)

    def scene(self) -> Scene:
        scene = super().scene()
        if not self.is_covered:
            return scene
        # Tiles that were only tried on the table may yet go back to the rack.
        rows = self.desk.draft.start_rows
        return Scene(rows, Rack(), turn=self.game, is_ordered=True, fresh=scene.fresh)

    def hint(self) -> None:
        self.ledger.note_hint()
        super().hint()

    def draw(self) -> None:
        if self.is_guided:
            waiting = Waiting(_("Estoy revolviendo las fichas…"))
            self._jobs.think(partial(with_help, self.game), self._draw_in, waiting)
        else:
            super().draw()

    def take_back(self) -> None:
        """To just before the learner's last turn."""
        (game, _turn), draft = self.game.turns_of(self.seat)[-1], self.desk.draft
        rack = draft.whole_rack
        self.beats = []
        self.drawn = None
        self._missed = frozenset()
        self._take_up(game, Draft(self.position_in(game, self.seat), draft.rows, rack))
        self.resume()
        self.desk.say(Tone.HINT, _("Este es tu turno anterior. Inténtalo de otra manera."))

    def replay_round(self) -> None:
        self._to_show = self.round
        self.beat = self._to_show[0].just_before()
        self.desk.is_in_turn = False
        self.desk.picked = ()
        self._jobs.cancel()
        self._jobs.wait(self._seconds_a_beat, self.resume)
        self.on_change()

    def hand_over(self) -> None:
        """Covers the rack, and turns to that of the person who is to play."""
        self.seat = self.game.seat_to_play
        self.is_covered = True
        self.drawn = None
        position = self.position_in(self.game, self.seat)
        rack = in_order(Rack.of([position.rack]), RackOrder.BY_COLOR)
        if saved := self.ledger.drafts.get(self.seat):
            rack = Rack.of(saved.rack, saved.rack_spots)
        self._take_up(self.game, Draft(position, self.desk.draft.rows, rack))
        self.on_change()

    def uncover(self) -> None:
        self.is_covered = False
        self.resume()

    @property
    def _seconds_a_beat(self) -> float:
        return self._context.settings.beat

    def _ask_the_rival(self) -> None:
        game, seat = self.game, self.game.seat_to_play
        if bot := self.ledger.seats[seat].bot:
            choose = rivals_play if self.is_guided else ALL_BOTS[bot].choose
            text = _("{name} está pensando…").format(name=self.ledger.names[seat])
            self._jobs.think(
                partial(choose, game.view(seat)),
                lambda table: self._rival_played(game.after(table)),
                Waiting(text, may_stop=False),
            )

    def _after_own_turn(self) -> None:
        if self.awaits_another_person and not self.drawn:
            self.on_change()  # so that this rack is saved as it was left
            self.hand_over()
        else:
            super()._after_own_turn()

"""A match in play: people's turns, bots' turns shown beat by beat, and the saving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activity.board import desk_actions, judging
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.guiding import Guiding
from tutor.activity.board.hinting import Endings, Hinting, looking_for_a_play
from tutor.activity.board.pieces import Piece
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Advice, Scene, Tone
from tutor.activity.context import Activity, Context
from tutor.activity.match import guide
from tutor.activity.match.beats import Beat, beats_of_turn, since_turn_of
from tutor.activity.match.clock import TurnClock
from tutor.activity.match.matching import matched, move_strength
from tutor.activity.match.review import GameReview, aided_turns, step_by_step
from tutor.activity.match.seats import learner, people, seat_names
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Waiting
from tutor.bots.roster import ALL_BOTS
from tutor.coach.counting import draws_in_words, useful_draws
from tutor.i18n import _
from tutor.moves.finding import way_on
from tutor.rules.game import Game
from tutor.rules.match import Match
from tutor.rules.tiles import Table, Tiles, run_order
from tutor.rules.turn import Position, judge
from tutor.solver.best import Play, best_play
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft
from tutor.storage.matches import SavedMatch
from tutor.training.first_game import rivals_play, with_help


class MatchRun(Activity):
    def __init__(self, context: Context, saved: SavedMatch) -> None:
        super().__init__(context)
        self.match, self.seats, self.terms = saved.match, saved.seats, saved.terms
        self.learner = learner(saved.seats)
        self.review: GameReview | None = None
        self.news_of_the_rival = ""
        self.clock = TurnClock(context, saved.terms.clock, self._tick, self._run_out_of_time)
        self._saved = saved
        turn, seconds = context.store.matches.note(*self._where).clock or (None, None)
        self._sit_down(dict(enumerate(saved.drafts)))
        self.clock.reset(seconds if turn == len(self.game.turns) else None)
        with context.store.database.changing():
            context.store.matches.mark_played(self._saved, context.today())
            context.store.lessons.latest.delete()

    def _sit_down(self, drafts: dict[int, SavedDraft | None]) -> None:
        game, self._drafts = self.game, drafts
        # The person whose rack is on show: the next to play.
        self.seat = min(people(self.seats), key=lambda s: (s - game.seat_to_play) % game.players)
        self.is_covered = self.learner is None and not game.outcome
        self.beats: list[Beat] = []
        self.beat: Beat | None = None  # on show
        self.drawn: Piece | None = None
        self._to_show: list[Beat] = []
        position, saved = game.view(self.seat).position, drafts.get(self.seat)
        draft = Draft.restored(position, saved, self.terms.has_aids)
        if saved is None:
            draft.sort(run_order)
        self.desk = Desk(draft, self._moved)
        self._guiding = Guiding(self.desk, self.jobs)
        self._take_up(game, draft)
        self._save()

    def _take_up(self, game: Game, draft: Draft) -> None:
        self.match, draft.aids = self.match.with_game(game), self.terms.has_aids
        self.desk.begin(draft, is_in_turn=False)
        self.clock.reset()
        endings = Endings(self._no_play, _("Ya no cabe más. Toca **Terminar turno**."))
        self._hinting = Hinting(self.desk, self.jobs, way_on, endings)
        if self.review:
            self.review.close()
        self.review = self._reviewed(game) if game.outcome and game.turns else None
        self.is_in_doubt = False  # a draw waits to be confirmed
        self._may_ask = self._is_aided and self._context.settings[ASK_BEFORE_DRAWING]

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def is_guided(self) -> bool:
        return guide.is_guided(self._saved._replace(match=self.match))

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def game_on_show(self) -> Game:
        """While beats are shown, the game itself is ahead of them."""
        return self.beat.game if self.beat else self.game

    @property
    def seat_on_show(self) -> int:
        return self.beat.seat if self.beat else self.game.seat_to_play

    @property
    def has_a_running_clock(self) -> bool:
        return self.clock.is_running

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None and self.beat is None

    @property
    def awaits_another_person(self) -> bool:
        others = set(people(self.seats)) - {self.seat}
        return self.game.seat_to_play in others and not self.game.outcome and not self.beat

    @property
    def round(self) -> list[Beat]:
        """What the others have been seen to do since this person's last turn."""
        beats = since_turn_of(self.seat, self.beats)
        return beats[: len(beats) - len(self._to_show)]

    @property
    def can_replay(self) -> bool:
        return any(beat.moves for beat in self.round) and (self.desk.is_in_turn or self.is_over)

    @property
    def can_take_back(self) -> bool:
        return self._is_aided and self.desk.is_in_turn and bool(self.game.turns_of(self.seat))

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if self.beat:
            rack = self.desk.draft.whole_rack
            scene = replace(scene, rows=self.beat.rows, faults={}, rack=rack, own=frozenset())
        if self.is_covered:
            scene = replace(scene, rack=Rack(), whole_rack=None, banner="", chosen=frozenset())
            # Tiles that were only tried on the table may yet go back to the rack.
            scene = replace(scene, rows=self.desk.draft.start_rows, faults={}, own=frozenset())
        if self.is_over:  # so that the last turn's table is tidied too
            scene = replace(scene, turn=self.game)
        theirs = [piece for beat in self.round for piece in beat.arrivals]
        return replace(scene, fresh=frozenset([*theirs, *filter(None, [self.drawn])]))

    def resume(self) -> None:
        """Goes on with whatever is due."""
        game = self.game
        self.jobs.cancel()
        self.beat = self._to_show.pop(0) if self._to_show else None
        if self.beat:
            self.jobs.wait(self._context.settings.beat, self.resume)
        elif self.review:
            self.review.resume()
        elif (bot := self.seats[game.seat_to_play].bot) and not (self.is_covered or game.outcome):
            text = _("{name} está pensando…").format(name=self.names[game.seat_to_play])
            choose = partial(
                rivals_play if self.is_guided else ALL_BOTS[bot].choose,
                game.view(game.seat_to_play),
            )
            self.jobs.think(choose, self._bot_played, Waiting(text, may_stop=False))
        is_due = not self.beat and not game.outcome and game.seat_to_play == self.seat
        if self.desk.is_in_turn != (is_due and not self.is_covered):
            self.desk.is_in_turn, self.desk.note = not self.desk.is_in_turn, None
        self._follow()
        self.clock.run(self.desk.is_in_turn)
        self.on_change()

    def pause(self) -> None:
        self.jobs.cancel()
        self.clock.run(False)

    def close(self) -> None:
        self.pause()
        if self.review:
            self.review.close()

    def hint(self) -> None:
        self._context.store.matches.note_hint(*self._where, len(self.game.turns))
        self._hinting.ask()

    def end_turn(self) -> None:
        judging.end_turn(self.desk, self.jobs, lambda t: self._person_played(self.game.play(t)))

    def draw(self) -> None:
        """Whatever was laid goes back first. If there is a play, it may ask before it does."""
        draft, table = self.desk.draft, self.desk.draft.table

        def decide(play: Play | None) -> None:
            if draft.table != table:
                return  # the player has found something meanwhile
            if play is None:
                self.draw_anyway()
            else:
                self._may_ask, self.is_in_doubt = False, True
                self.desk.say(Tone.HINT, _("Tienes jugada. Búscala con calma."), Advice.PLAY_ON)

        # The guide knows only easy plays, and must not be gainsaid.
        if self._may_ask and self.desk.advice is not Advice.DRAW:
            self.jobs.think(partial(_any_play, draft.position), decide, looking_for_a_play())
        else:
            self.draw_anyway()

    def draw_anyway(self) -> None:
        def take(game: Game) -> None:
            self.desk.draft.restart()
            self._person_played(game.draw())

        if self.is_guided:
            waiting = Waiting(_("Estoy revolviendo las fichas…"))
            self.jobs.think(partial(with_help, self.game), take, waiting)
        else:
            take(self.game)

    def take_back(self) -> None:
        """To just before the learner's last turn."""
        (game, _turn), draft = self.game.turns_of(self.seat)[-1], self.desk.draft
        self.beats, self.drawn = [], None
        self._take_up(game, Draft(game.view(self.seat).position, draft.rows, draft.whole_rack))
        self.resume()
        self.desk.say(Tone.HINT, _("Regresamos a tu turno anterior. Inténtalo de otra manera."))

    def replay_round(self) -> None:
        beats = self.round
        self.beat, self._to_show = beats[0].just_before(), beats
        self.desk.is_in_turn, self.desk.picked = False, ()
        self.pause()
        self.jobs.wait(self._context.settings.beat, self.resume)
        self.on_change()

    @property
    def big_turn(self) -> Beat | None:
        """The rival's turn on show, or else the round's longest, if it has several moves."""
        beats = [self.beat] if self.beat else self.round
        return max((b for b in beats if len(b.moves) > 1), key=lambda b: len(b.moves), default=None)

    def stepping_through(self, beat: Beat) -> StepRun | None:
        games = self.game.history
        turn = next(n for n, game in enumerate(games) if game is beat.game) - beat.ends_turn
        return step_by_step(self._context, games[turn], games[turn + 1], self.names)

    @property
    def can_count(self) -> bool:
        return self._is_aided and self.desk.is_in_turn and bool(self.game.pool)

    def count_draws(self, then: Callable[[str, Tiles], None]) -> None:
        """Which of the tiles not yet seen could be laid, on the table as it was."""
        position = self.desk.draft.position

        def tell(tiles: Tiles) -> None:
            then(draws_in_words(tiles, position), tuple(dict.fromkeys(tiles)))

        self.jobs.think(partial(useful_draws, position), tell, looking_for_a_play())

    def hand_over(self) -> None:
        """Covers the rack, and turns to that of the person who is to play."""
        self.seat, self.is_covered, self.drawn = self.game.seat_to_play, True, None
        saved, position = self._drafts.get(self.seat), self.game.view(self.seat).position
        rack = Rack.of(saved.rack) if saved else Rack.of([position.rack]).sorted_by(run_order)
        self._take_up(self.game, Draft(position, self.desk.draft.rows, rack))
        self._save()

    def uncover(self) -> None:
        self.is_covered = False
        self.resume()

    def play_again(self) -> None:
        """The match's next game; after its last, a new match at the same table."""
        match, rng = self.match, self._context.rng
        self.seats, self.news_of_the_rival = matched(self.seats, self._context.store), ""
        self._saved = self._saved._replace(seats=self.seats)
        if match.winners:
            rules = self._context.settings.rules
            again = Match.start(len(self.seats), match.next_starter, rules, rng)
            self.match = replace(again, agreed_length=match.agreed_length)
            self.terms = self.terms._replace(is_copy=False)
            self._saved = SavedMatch(self.seats, self.match, terms=self.terms)
        else:
            self.match = match.next_game(rng)
        self._sit_down({})

    @property
    def _where(self) -> tuple[int, int]:
        """The match's number, and the game's in it."""
        return self._saved.number, len(self.match.games) - 1

    @property
    def _is_aided(self) -> bool:
        return self.learner is not None and self.terms.has_aids

    def _no_play(self) -> str:
        button = desk_actions.drawing_label(self.desk, bool(self.game.pool))
        return _("No hay jugada. Toca **{button}**.").format(button=button)

    def _reviewed(self, game: Game) -> GameReview:
        hinted = aided_turns(game, self._context.store.matches.note(*self._where), self.is_guided)
        return GameReview(self._context, game, self.seats, hinted, is_fresh=True)

    def _match_strength(self) -> None:
        if self.game.outcome and not self.terms.is_copy:
            self.news_of_the_rival = move_strength(self.seats, self.game, self._context.store)

    def _moved(self) -> None:
        self._follow()
        self._save()

    def _follow(self) -> None:
        if self.is_guided:
            self._guiding.follow(self.game, lambda: self.on_change())

    def _tick(self) -> None:
        self._context.store.matches.note_clock(*self._where, len(self.game.turns), self.clock.left)
        self.on_change()

    def _run_out_of_time(self) -> None:
        """A turn that is legal as it lies counts."""
        draft = self.desk.draft
        if judge(draft.position, draft.table):
            self.draw_anyway()
        else:
            self.end_turn()
        self.desk.say(Tone.HINT, _("Se acabó el tiempo del turno."))

    def _person_played(self, game: Game) -> None:
        self.jobs.cancel()
        before, old = self.game, self.desk.draft
        new = Draft(game.view(self.seat).position, old.rows, old.rack)
        told = beats_of_turn(before, game, old.start_rows)[-1]
        self.beats = [*self.round, told._replace(rows_before=old.start_rows, rows=new.rows)]
        self.drawn = next(iter({*new.rack.pieces} - {*old.rack.pieces}), None)
        self.desk.picked = ()
        self._take_up(game, new)
        self._match_strength()
        self._save()
        if self.awaits_another_person and not self.drawn:
            self.hand_over()
        else:
            self.jobs.wait(self._context.settings.beat, self.resume)

    def _bot_played(self, after: Table | None) -> None:
        before, draft = self.game, self.desk.draft
        game = before.after(after)
        self._to_show = beats_of_turn(before, game, draft.rows)
        self.beats = self.beats + self._to_show
        self._take_up(game, Draft(game.view(self.seat).position, self.beats[-1].rows, draft.rack))
        self._match_strength()
        self.resume()
        self._save()

    def _save(self) -> None:
        self._drafts[self.seat] = self.desk.draft.saved
        drafts = tuple(map(self._drafts.get, range(len(self.seats))))
        saved = self._saved._replace(match=self.match, drafts=drafts)
        # Merely looking at a match that another window is playing must not fork it.
        if saved != self._saved or not saved.number:
            self._saved = self._context.store.matches.save(saved, self._context.today())
        self.on_change()


def _any_play(position: Position, checkpoint: Checkpoint) -> Play | None:
    return best_play(position, tidy=False, checkpoint=checkpoint)

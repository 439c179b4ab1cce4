"""A match in play: people's turns, bots' turns shown beat by beat, and the saving."""

from dataclasses import replace
from functools import partial

from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.hinting import Endings, Hinting, looking_for_a_play
from tutor.activity.board.pieces import Piece
from tutor.activity.board.rack import Rack
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.context import Activity, Context
from tutor.activity.match import guide
from tutor.activity.match.beats import Beat, beats_of_turn, since_turn_of
from tutor.activity.match.review import GameReview
from tutor.activity.match.seats import learner, people, seat_names
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.activity.worker import Waiting
from tutor.bots.roster import BOTS
from tutor.coach.faults import explain_fault
from tutor.coach.hints import no_play
from tutor.i18n import _
from tutor.moves.finding import way_on
from tutor.rules.game import Game, IllegalTurn
from tutor.rules.tiles import Table, run_order
from tutor.rules.turn import Position
from tutor.solver.best import Play, best_play
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft
from tutor.storage.matches import SavedMatch
from tutor.text.names import mention


class MatchRun(Activity):
    def __init__(self, context: Context, saved: SavedMatch) -> None:
        super().__init__(context)
        self.review: GameReview | None = None
        self.match, self.seats = saved.match, saved.seats
        self.learner = learner(saved.seats)
        self._saved = saved
        self._sit_down(dict(enumerate(saved.drafts)))
        with context.store.database.changing():
            context.store.matches.mark_played(self._saved, context.today())
            context.store.lessons.latest.delete()

    def _sit_down(self, drafts: dict[int, SavedDraft | None]) -> None:
        game, self._drafts = self.game, drafts
        # The person whose rack is on show: the next to play.
        self.seat = min(people(self.seats), key=lambda s: (s - game.seat_to_play) % game.players)
        self.is_covered = self.learner is None and not game.outcome
        self._beats: list[Beat] = []
        self._to_show: list[Beat] = []
        self._beat: Beat | None = None
        self._drawn: Piece | None = None
        draft = Draft.restored(game.view(self.seat).position, drafts.get(self.seat))
        if drafts.get(self.seat) is None:
            draft.sort(run_order)
        self.desk = Desk(draft, self._save)
        self._take_up(game, draft)
        self._save()

    def _take_up(self, game: Game, draft: Draft) -> None:
        self.match = self.match.with_game(game)
        self.desk.begin(draft, is_in_turn=False)
        endings = Endings(no_play(bool(game.pool)), _("Ya no cabe más. Toca **Terminar turno**."))
        self.hinting = Hinting(self.desk, self.jobs, way_on, endings)
        is_alone = self.learner is not None
        if self.review:
            self.review.close()
        self.review = (
            GameReview(self._context, game, self.seat) if is_alone and game.outcome else None
        )
        self._tip: str | None = None  # None until the coach has been asked
        self._may_ask = is_alone and self._context.settings[ASK_BEFORE_DRAWING]

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def game_on_show(self) -> Game:
        """While beats are shown, the game itself is ahead of them."""
        return self._beat.game if self._beat else self.game

    @property
    def seat_on_show(self) -> int:
        return self._beat.seat if self._beat else self.game.seat_to_play

    @property
    def is_showing(self) -> bool:
        return self._beat is not None

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None and self._beat is None

    @property
    def awaits_another_person(self) -> bool:
        others = set(people(self.seats)) - {self.seat}
        return self.game.seat_to_play in others and not self.game.outcome and not self._beat

    @property
    def can_replay(self) -> bool:
        return bool(self._round) and (self.desk.is_in_turn or self.is_over)

    @property
    def can_take_back(self) -> bool:
        is_alone = self.learner is not None
        return is_alone and self.desk.is_in_turn and bool(self.game.turns_of(self.seat))

    @property
    def note(self) -> Note:
        if self.desk.note:
            return self.desk.note
        if self._beat:
            return Note(Tone.PLAIN, self._beat.news)
        said = [beat.news for beat in self._round if beat.ends_turn]
        if self.is_over:
            return Note(Tone.PLAIN, " ".join([*said, self._ending()]))
        if self.desk.is_in_turn and self._tip:
            return Note(Tone.HINT, " ".join([*said, self._tip]))
        if self.desk.is_in_turn:
            return Note(Tone.PLAIN, " ".join(said) or _("Te toca: baja fichas o toma del montón."))
        if self._drawn and not said:
            said = [_("Tomaste el {tile}.").format(tile=mention(self._drawn.tile))]
        whose = _("Le toca a {name}.").format(name=self.names[self.seat_on_show])
        return Note(Tone.PLAIN, " ".join([*said, whose]))

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if self._beat:
            scene = replace(scene, rows=self._beat.rows, faults={}, rack=self.desk.draft.whole_rack)
        theirs = [piece for beat in self._round for piece in beat.arrivals]
        return replace(scene, fresh=frozenset([*theirs, *filter(None, [self._drawn])]))

    def resume(self) -> None:
        """Goes on with whatever is due."""
        game = self.game
        self.jobs.cancel()
        self._beat = self._to_show.pop(0) if self._to_show else None
        if self._beat:
            self.jobs.wait(self._context.settings.beat, self.resume)
        elif self.review:
            self.review.resume()
        elif (bot := self.seats[game.seat_to_play].bot) and not (self.is_covered or game.outcome):
            text = _("{name} está pensando…").format(name=BOTS[bot].name)
            choose = partial(BOTS[bot].choose, game.view(game.seat_to_play))
            self.jobs.think(choose, self._bot_played, Waiting(text, may_stop=False))
        is_due = not self._beat and not game.outcome and game.seat_to_play == self.seat
        self.desk.is_in_turn, self.desk.note = is_due and not self.is_covered, None
        if self.desk.is_in_turn and self._tip is None:
            self._tip = guide.word_for(self._saved, self._context.store)
        self.on_change()

    def pause(self) -> None:
        self.jobs.cancel()

    def close(self) -> None:
        super().close()
        if self.review:
            self.review.close()

    def end_turn(self) -> None:
        try:
            self._person_played(self.game.play(self.desk.draft.table))
        except IllegalTurn as refused:
            reasons = (explain_fault(fault, self.game.rules) for fault in refused.faults)
            self.desk.say(Tone.WRONG, "\n".join(dict.fromkeys(reasons)))

    def draw(self) -> None:
        draft, table = self.desk.draft, self.desk.draft.table

        def decide(play: Play | None) -> None:
            if draft.table != table:
                return  # the player has found something meanwhile
            if play is None:
                self._draw()
                return
            self._may_ask = False
            text = _("**¿Seguro? Tienes jugada.** Si prefieres guardarla, toca otra vez el botón.")
            self.desk.say(Tone.HINT, text)

        if self._may_ask:
            self.jobs.think(partial(_any_play, draft.position), decide, looking_for_a_play())
        else:
            self._draw()

    def _draw(self) -> None:
        self.desk.draft.restart()
        self._person_played(self.game.draw())

    def take_back(self) -> None:
        """To just before the learner's last turn."""
        (game, _turn), draft = self.game.turns_of(self.seat)[-1], self.desk.draft
        self._beats, self._drawn = [], None
        self._take_up(game, Draft(game.view(self.seat).position, draft.rows, draft.whole_rack))
        self._tip = _("Regresamos a tu turno anterior. Inténtalo de otra manera.")
        self._save()
        self.resume()

    def replay_round(self) -> None:
        self._to_show = [self._round[0].just_before(_("Así estaba la mesa.")), *self._round]
        self.resume()

    def hand_over(self) -> None:
        """Covers the racks, and turns to that of the person who is to play."""
        self.seat, self.is_covered, self._drawn = self.game.seat_to_play, True, None
        saved, position = self._drafts.get(self.seat), self.game.view(self.seat).position
        rack = Rack.of(saved.rack if saved else [tuple(sorted(position.rack, key=run_order))])
        self._take_up(self.game, Draft(position, self.desk.draft.rows, rack))
        self._save()

    def uncover(self) -> None:
        self.is_covered = False
        self.resume()

    def next_game(self) -> None:
        self.match = self.match.next_game(self._context.rng)
        self._sit_down({})

    @property
    def _round(self) -> list[Beat]:
        """What the others did since this person's last turn."""
        return since_turn_of(self.seat, self._beats)

    def _person_played(self, game: Game) -> None:
        self.jobs.cancel()
        before, old = self.game, self.desk.draft
        new = Draft(game.view(self.seat).position, old.rows, old.rack)
        told = beats_of_turn(before, game, old.start_rows, self.names[self.seat])[-1]
        self._beats = [*self._round, told._replace(rows_before=old.start_rows, rows=new.rows)]
        self._drawn = next(iter({*new.rack.pieces} - {*old.rack.pieces}), None)
        self._take_up(game, new)
        self._save()
        if self.awaits_another_person and not self._drawn:
            self.hand_over()
        else:
            self.jobs.wait(self._context.settings.beat, self.resume)

    def _bot_played(self, after: Table | None) -> None:
        before, draft = self.game, self.desk.draft
        game = before.after(after)
        self._to_show = beats_of_turn(before, game, draft.rows, self.names[before.seat_to_play])
        self._beats = self._beats + self._to_show
        self._take_up(game, Draft(game.view(self.seat).position, self._beats[-1].rows, draft.rack))
        self.resume()
        self._save()

    def _ending(self) -> str:
        if self.game.is_blocked:
            return _("**Se acabó el montón y nadie bajó más:** terminó la partida.")
        winner = self.game.racks.index(())
        if winner == self.learner:
            return _("**¡Te fuiste!** Bajaste tu última ficha.")
        return _("**{name} se fue:** ya no tiene fichas.").format(name=self.names[winner])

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

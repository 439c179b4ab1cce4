"""A practice match: the learner's turns, the bots' turns shown beat by beat, and the saving."""

from collections.abc import Callable
from dataclasses import replace

from tutor.activity.beats import Beat, beats_of_turn
from tutor.activity.context import Context
from tutor.activity.desk import Desk
from tutor.activity.draft import Draft
from tutor.activity.pieces import Piece
from tutor.activity.rack import Rack
from tutor.activity.scene import Note, Scene, Tone
from tutor.activity.seats import LEARNER, seat_names
from tutor.activity.standing import note_latest
from tutor.bots.roster import BOTS
from tutor.coach.faults import explain_fault
from tutor.coach.names import mention
from tutor.i18n import _
from tutor.rules.game import Game, IllegalTurn
from tutor.rules.tiles import Table, run_order
from tutor.solver.best import Play, best_play
from tutor.storage.store import SavedMatch


class MatchRun:
    def __init__(self, context: Context, saved: SavedMatch) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.match = saved.match
        self.players = saved.players
        self.names = seat_names(saved.players)
        self._context = context
        self._id = saved.id
        self._round: list[Beat] = []  # what the others did since the learner's last turn
        self._to_show: list[Beat] = []
        self._beat: Beat | None = None
        self._drawn: Piece | None = None
        self.desk = Desk(Draft.restored(self.game.view(LEARNER).position, saved.draft), self._save)
        if saved.draft is None:
            self.desk.draft.sort(run_order)
        self.desk.is_in_turn = False
        note_latest(context.store, None)
        self._save()

    @property
    def game(self) -> Game:
        return self.match.game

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
    def can_replay(self) -> bool:
        return bool(self._round) and (self.desk.is_in_turn or self.is_over)

    @property
    def note(self) -> Note:
        if self.desk.note:
            return self.desk.note
        if self._beat:
            return Note(Tone.PLAIN, self._beat.news)
        news = " ".join(beat.news for beat in self._round if beat.ends_turn)
        if self.is_over:
            return Note(Tone.PLAIN, f"{news} {self._ending()}".strip())
        if self.desk.is_in_turn:
            return Note(Tone.PLAIN, news or _("Te toca: baja fichas o toma una del montón."))
        if self._drawn and not news:
            return Note(Tone.PLAIN, _("Tomaste el {tile}.").format(tile=mention(self._drawn.tile)))
        return Note(Tone.PLAIN, _("Le toca a {name}…").format(name=self.names[self.seat_on_show]))

    def scene(self) -> Scene:
        scene = self.desk.scene()
        if self._beat:
            scene = replace(scene, rows=self._beat.rows, flaws={}, rack=self.desk.draft.whole_rack)
        theirs = [piece for beat in self._round for piece in beat.arrivals]
        return replace(scene, fresh=frozenset([*theirs, *filter(None, [self._drawn])]))

    def resume(self) -> None:
        """Goes on with whatever is due; `Background.cancel` is what pauses it."""
        background, game = self._context.background, self.game
        background.cancel()
        if self._to_show:
            self._beat = self._to_show.pop(0)
            background.wait(self._context.settings.beat, self.resume)
        else:
            self._beat = None
            bot = self.players[game.seat_to_play]
            if bot and not game.outcome:
                view = game.view(game.seat_to_play)
                background.think(lambda checkpoint: BOTS[bot](view, checkpoint), self._bot_played)
        self.desk.is_in_turn = not self._beat and not game.outcome and game.seat_to_play == LEARNER
        self.desk.note = None
        self.on_change()

    def end_turn(self) -> None:
        try:
            self._learner_played(self.game.play(self.desk.draft.table))
        except IllegalTurn as refused:
            reasons = (explain_fault(fault, self.game.rules) for fault in refused.faults)
            self.desk.say(Tone.WRONG, "\n".join(dict.fromkeys(reasons)))

    def draw(self) -> None:
        self.desk.draft.restart()
        self._learner_played(self.game.draw())

    def hint(self) -> None:
        position = self.desk.draft.position
        self._context.background.think(
            lambda checkpoint: best_play(position, checkpoint=checkpoint), self._show_hint
        )

    def replay_round(self) -> None:
        first = self._round[0]
        self._to_show = [first.just_before(_("Así estaba la mesa.")), *self._round]
        self.resume()

    def next_game(self) -> None:
        self.match = self.match.next_game(self._context.rng)
        self._round, self._drawn = [], None
        self.desk.begin(Draft(self.game.view(LEARNER).position, (), Rack()), is_in_turn=False)
        self.desk.draft.sort(run_order)
        self._save()

    def _show_hint(self, play: Play | None) -> None:
        if play:
            self.desk.show_play(play.table)
        else:
            self.desk.say(Tone.HINT, _("No hay jugada: toma del montón."))

    def _learner_played(self, game: Game) -> None:
        self._context.background.cancel()
        draft = self.desk.draft
        self._round = []
        self._take_up(game, Draft(game.view(LEARNER).position, draft.rows, draft.rack))
        self._drawn = next(iter({*self.desk.draft.rack.pieces} - {*draft.rack.pieces}), None)
        self._save()
        self._context.background.wait(self._context.settings.beat, self.resume)

    def _bot_played(self, after: Table | None) -> None:
        before, draft = self.game, self.desk.draft
        game = before.draw() if after is None else before.play(after)
        self._to_show = beats_of_turn(before, game, draft.rows, self.names[before.seat_to_play])
        self._round += self._to_show
        self._take_up(game, Draft(game.view(LEARNER).position, self._round[-1].rows, draft.rack))
        self.resume()
        self._save()

    def _take_up(self, game: Game, draft: Draft) -> None:
        self.match = self.match.with_game(game)
        self.desk.begin(draft, is_in_turn=False)

    def _ending(self) -> str:
        if self.game.is_blocked:
            return _("**Se acabó el montón y nadie puede bajar:** terminó la partida.")
        if not self.game.racks[LEARNER]:
            return _("**¡Te fuiste!** Bajaste tu última ficha.")
        name = self.names[self.game.racks.index(())]
        return _("**{name} se fue:** ya no tiene fichas.").format(name=name)

    def _save(self) -> None:
        saved = SavedMatch(self._id, self.players, self.match, self.desk.draft.saved)
        self._id = self._context.store.save_match(saved)
        self.on_change()

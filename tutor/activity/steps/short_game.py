"""Playing a few turns against a bot."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions, judging
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.guiding import Guiding
from tutor.activity.board.hinting import Endings, Hinting
from tutor.activity.board.pieces import Piece
from tutor.activity.board.scene import Advice, Note, Rival, Scene, Tone
from tutor.activity.match.beats import beats_of_turn
from tutor.activity.steps.attempt import Attempt, Host, Opponent
from tutor.bots.roster import ALL_BOTS, family_of
from tutor.course.steps.short_game import LEARNER, RIVAL, ShortGame
from tutor.i18n import _
from tutor.moves.finding import way_on
from tutor.rules.game import Game, NoPlay
from tutor.rules.record import after_turns, format_turn
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft
from tutor.text.names import mention

_SECONDS_TO_THINK = 1.2


class ShortGameAttempt(Attempt[ShortGame]):
    def __init__(self, step: ShortGame, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self.game = step.start
        with suppress(ValueError):  # the lesson has been edited since, so it starts over
            self.game = after_turns(step.start, saved.turns if saved else ())
        self.desk = Desk(Draft.restored(self.game.view(LEARNER).position, saved), self._moved)
        self._guiding = Guiding(self.desk, host.jobs)
        self._fresh: frozenset[Piece] = frozenset()
        self._rival_says = self._news = ""
        self._has_warned = False
        self._take_up(self.game, self.desk.draft)

    @property
    def may_go_on(self) -> bool:
        return self.game.outcome is not None

    @property
    def notes(self) -> list[Note]:
        if self._note:
            return [self._note]
        return [self.desk.said or Note(Tone.PLAIN, self._news)]

    @property
    def saved_draft(self) -> SavedDraft | None:
        turns = tuple(map(format_turn, self.game.turns))
        return None if self.game.outcome else self.desk.draft.saved._replace(turns=turns)

    def scene(self) -> Scene:
        return replace(self.desk.scene(), fresh=self._fresh)

    @property
    def opponent(self) -> Opponent:
        game, bot = self.game, self.step.bot
        is_playing = game.seat_to_play == RIVAL and not game.outcome
        tiles, has_opened = len(game.racks[RIVAL]), game.opened[RIVAL]
        rival = Rival(
            RIVAL, self._name, family_of(bot), tiles, has_opened, is_playing, self._rival_says
        )
        return Opponent(rival, len(game.pool), self._drawing)

    @property
    def movable_desk(self) -> Desk | None:
        return None if self.game.outcome else self.desk

    def tools(self) -> list[Action]:
        return desk_actions.in_a_step(self.desk, len(self.step.rack))

    def ways_on(self) -> list[Action]:
        if self.is_solved:
            return [self._next]
        if self.game.outcome:
            again = Action(_("Otra vez"), self._start_over, Look.PRIMARY)
            return [self._next._replace(look=Look.PLAIN), again]
        hint = Action(_("Pista"), self.hint, is_enabled=self.desk.is_in_turn, icon="lightbulb")
        return [hint, self._drawing, desk_actions.playing(self.desk, self.end_turn)]

    def press_key(self, name: str) -> bool:
        if name == "ctrl+z" and self.desk.is_in_turn:
            self.desk.undo()
            return True
        return self.desk.is_in_turn and super().press_key(name)

    def hint(self) -> None:
        """The step's own hints come first."""
        self.hints_shown += 1
        if self.hints_shown <= len(self.step.hints):
            self.desk.say(Tone.HINT, self.step.hints[self.hints_shown - 1], Advice.PLAY_ON)
        else:
            self._hinting.ask()

    def end_turn(self) -> None:
        judging.end_turn(self.desk, self._host.jobs, self._played)

    def draw(self) -> None:
        """Where a guide has named a play, it asks once before it does."""
        if self.desk.prompt and self.desk.prompt.advice is not Advice.DRAW and not self._has_warned:
            self._has_warned = True
            text = _("Tienes jugada. Si de todos modos quieres tomar, toca otra vez.")
            self.desk.tell(self.desk.prompt._replace(tone=Tone.HINT, lead="", text=text))
            return
        self.desk.draft.restart()
        self._played(None)

    @property
    def _name(self) -> str:
        return ALL_BOTS[self.step.bot].name

    @property
    def _drawing(self) -> Action:
        return desk_actions.drawing(self.desk, self.draw, bool(self.game.pool))

    def _moved(self) -> None:
        self._follow()
        self._host.changed()

    def _follow(self) -> None:
        if self.step.is_guided:
            self._guiding.follow(self.game, self._host.changed)

    def _take_up(self, game: Game, draft: Draft) -> None:
        self.game, draft.aids, jobs = game, self.step.aids, self._host.jobs
        self.desk.begin(draft, is_in_turn=game.seat_to_play == LEARNER and not game.outcome)
        endings = Endings(self._advice_to_draw, _("Ya no cabe más. Toca **Terminar turno**."))
        self._has_warned = False
        self._hinting = Hinting(self.desk, jobs, partial(self._way_to_win, game), endings)
        if game.outcome:
            self._note = self._ending(LEARNER in game.outcome.winners)
        elif self.desk.is_in_turn:
            advice = _("Baja fichas o toma una.") if game.pool else _("Baja fichas o pasa.")
            whose = _("Te toca.")
            self._news = f"**{whose}** {advice}"
            self._follow()
        else:
            self._news = _("Le toca a **{name}**.").format(name=self._name)
            think = partial(jobs.think, partial(self.step.reply, game), self._replied)
            jobs.wait(_SECONDS_TO_THINK, think)

    def _way_to_win(
        self, game: Game, position: Position, table: Table, checkpoint: Checkpoint
    ) -> Table | None:
        """None also where the game is won by holding a play back."""
        won = self.step.won_game(game, checkpoint)
        if won and isinstance(won.turns[len(game.turns)], NoPlay):
            return None
        return way_on(position, table, checkpoint)

    def _advice_to_draw(self) -> str:
        return _("Aquí lo mejor es tocar **{button}**.").format(button=self._drawing.label)

    def _played(self, table: Table | None) -> None:
        self._host.jobs.cancel()
        game, old = self.game.after(table), self.desk.draft
        draft = Draft(game.view(LEARNER).position, old.rows, old.rack)
        self._fresh = frozenset(draft.rack.pieces) - frozenset(old.rack.pieces)
        self._rival_says, self.desk.picked = "", ()
        self._take_up(game, draft)
        for piece in self._fresh:
            self._news = _("Tomaste el {tile}.").format(tile=mention(piece.tile)) + f" {self._news}"
        self._host.changed()

    def _replied(self, game: Game) -> None:
        old = self.desk.draft
        beat = beats_of_turn(self.game, game, old.rows)[-1]._replace(rows_before=old.rows)
        self._fresh |= beat.arrivals
        self._rival_says = beat.words(self.step.bot)
        self._take_up(game, Draft(game.view(LEARNER).position, beat.rows, old.rack))
        self._host.changed()

    def _ending(self, has_won: bool) -> Note:
        if has_won:
            self.is_solved = True
            return Note(Tone.RIGHT, self.step.success, _("**✓ ¡Ganaste!**"))
        text = _("Esta vez ganó {name}. Inténtalo otra vez, con las mismas fichas.")
        return Note(Tone.HINT, text.format(name=self._name))

    def _start_over(self) -> None:
        self._note, self._fresh, self._rival_says = None, frozenset(), ""
        self._take_up(self.step.start, Draft.restored(self.step.start.view(LEARNER).position, None))
        self._host.changed()

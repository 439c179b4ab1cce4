"""Playing a few turns against a bot."""

from contextlib import suppress
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.desk import Desk
from tutor.activity.board.draft import Draft
from tutor.activity.board.scene import Advice, Note, Rival, Scene, Tone
from tutor.activity.match.turn_loop import TurnLoop
from tutor.activity.steps.attempt import Attempt, Host, Opponent
from tutor.activity.worker import Jobs
from tutor.bots.roster import ALL_BOTS, family_of
from tutor.course.steps.short_game import LEARNER, RIVAL, ShortGame
from tutor.i18n import _
from tutor.rules.game import Game, NoPlay
from tutor.rules.record import after_turns, format_turn
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import Table
from tutor.rules.turn import Position
from tutor.solver.task import Checkpoint
from tutor.storage.drafts import SavedDraft
from tutor.text.names import mention, point_count


class ShortLoop(TurnLoop):
    _seconds_a_beat = 1.2

    def __init__(self, step: ShortGame, saved: SavedDraft | None, jobs: Jobs) -> None:
        self._step = step
        self.is_guided = step.is_guided
        self.is_ordered = step.is_ordered
        game = step.start
        with suppress(ValueError):  # the lesson has been edited since, so it starts over
            game = after_turns(step.start, saved.turns if saved else ())
        draft = Draft.restored(self.position_in(game, LEARNER), saved, step.aids)
        super().__init__(game, LEARNER, draft, jobs)

    def _ask_the_rival(self) -> None:
        self._jobs.think(partial(self._step.reply, self.game), self._rival_played)

    def _words_for_no_play(self) -> str:
        button = desk_actions.drawing_label(self._has_pool)
        return _("Aquí lo mejor es tocar **{button}**.").format(button=button)

    def _way_on(self, position: Position, table: Table, checkpoint: Checkpoint) -> Table | None:
        """None also where the game is won by holding a play back."""
        game = self.game
        won = self._step.won_game(game, checkpoint)
        if won and isinstance(won.turns[len(game.turns)], NoPlay):
            return None
        return super()._way_on(position, table, checkpoint)


class ShortGameAttempt(Attempt[ShortGame]):
    def __init__(self, step: ShortGame, host: Host, saved: SavedDraft | None = None) -> None:
        super().__init__(step, host)
        self._warned_in: Game | None = None
        self._begin(saved)

    @property
    def game(self) -> Game:
        return self._loop.game

    @property
    def desk(self) -> Desk:
        return self._loop.desk

    @property
    def may_go_on(self) -> bool:
        return self._loop.is_over

    @property
    def notes(self) -> list[Note]:
        if self.is_solved:
            text = self._points_left + self.step.success
            return [Note(Tone.RIGHT, text, _("**✓ ¡Ganaste!**"))]
        if self.may_go_on:
            text = _("Esta vez ganó {name}. Inténtalo otra vez, con las mismas fichas.")
            return [Note(Tone.HINT, self._points_left + text.format(name=self._name))]
        return [self.desk.said or Note(Tone.PLAIN, self._news)]

    @property
    def saved_draft(self) -> SavedDraft | None:
        turns = tuple(map(format_turn, self.game.turns))
        return None if self.game.outcome else self.desk.draft.saved._replace(turns=turns)

    def scene(self) -> Scene:
        return self._loop.scene()

    @property
    def opponent(self) -> Opponent:
        loop, game, bot = self._loop, self._loop.game_on_show, self.step.bot
        is_playing = loop.seat_on_show == RIVAL and not self.may_go_on
        says = loop.round[-1].words(bot) if loop.round else ""
        tiles, has_opened = len(game.racks[RIVAL]), game.opened[RIVAL]
        rival = Rival(RIVAL, self._name, family_of(bot), tiles, has_opened, is_playing, says)
        return Opponent(rival, len(game.pool), loop.pile(self.draw, self._host.offer))

    @property
    def movable_desk(self) -> Desk | None:
        return None if self.game.outcome or self.may_go_on else self.desk

    def tools(self) -> list[Action]:
        return desk_actions.in_a_step(self.desk, len(self.step.rack))

    def seldom(self) -> list[Action]:
        return desk_actions.in_the_menu(self.desk)

    def ways_on(self) -> list[Action]:
        if self.is_solved:
            return [self._next]
        if self.may_go_on:
            again = Action(_("Otra vez"), self._start_over, Look.PRIMARY)
            return [self._next._replace(look=Look.PLAIN), again]
        main = self._loop.main_button(self.draw, self._host.offer)
        return [desk_actions.hinting(self.desk, self.hint), main]

    def press_key(self, name: str) -> bool:
        is_the_desks = not self.game.outcome and desk_actions.press_key(self.desk, name)
        return is_the_desks or (self.desk.is_in_turn and super().press_key(name))

    def hint(self) -> None:
        """The step's own hints come first."""
        self.hints_shown += 1
        if self.hints_shown <= len(self.step.hints):
            self.desk.say(Tone.HINT, self.step.hints[self.hints_shown - 1], Advice.PLAY_ON)
        else:
            self._loop.hint()

    def draw(self) -> None:
        """Where a guide has named a play, it asks once before it does."""
        prompt = self.desk.prompt
        if prompt and prompt.advice is not Advice.DRAW and self._warned_in is not self.game:
            self._warned_in = self.game
            text = _("Tienes jugada. Si de todos modos quieres tomar, toca otra vez.")
            self.desk.tell(prompt._replace(tone=Tone.HINT, lead="", text=text))
        else:
            self._loop.draw()

    @property
    def _name(self) -> str:
        return ALL_BOTS[self.step.bot].name

    @property
    def _points_left(self) -> str:
        """If nobody went out, since they then decide the game."""
        racks, rules = self.game.racks, self.game.rules
        if not all(racks):
            return ""
        mine, theirs = (rack_points(racks[seat], rules) for seat in (LEARNER, RIVAL))
        text = _("Te quedaste con {mine}, y {name}, con {theirs}.")
        return text.format(mine=point_count(mine), name=self._name, theirs=theirs) + " "

    @property
    def _news(self) -> str:
        loop = self._loop
        if self.desk.is_in_turn:
            whose = _("Te toca.")
            advice = _("Baja fichas o toma una.") if self.game.pool else _("Baja fichas o pasa.")
            return f"**{whose}** {advice}"
        text = _("Le toca a **{name}**.").format(name=self._name)
        if loop.drawn and not loop.round:
            return _("Tomaste el {tile}.").format(tile=mention(loop.drawn.tile)) + f" {text}"
        return text

    def _begin(self, saved: SavedDraft | None) -> None:
        self._loop = self._new_loop(saved)
        self._loop.resume()
        self._loop.on_change = self._changed

    def _new_loop(self, saved: SavedDraft | None) -> ShortLoop:
        return ShortLoop(self.step, saved, self._host.jobs)

    @property
    def _is_won(self) -> bool:
        outcome = self.game.outcome
        return outcome is not None and self.may_go_on and LEARNER in outcome.winners

    def _changed(self) -> None:
        self.is_solved = self._is_won
        self._host.changed()

    def _start_over(self) -> None:
        self._warned_in = None
        self._begin(None)
        self._host.changed()

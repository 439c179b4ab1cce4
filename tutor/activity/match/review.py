"""A game watched again, turn by turn. Its facts fill in while it is looked at."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import timedelta
from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.board.pieces import (
    Rows,
    in_color_order,
    laid_since,
    pick,
    rows_becoming,
    with_colors_in_order,
)
from tutor.activity.board.rack import Rack
from tutor.activity.board.rack_orders import RackOrder, in_order
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.context import Context
from tutor.activity.match.beats import beats_of_turn
from tutor.activity.match.seats import learner, seat_names
from tutor.activity.page import Page
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job
from tutor.coach.review import Finding, Moment, describe, facts_of, key_moments
from tutor.course.steps.demonstration import Demonstration
from tutor.i18n import _
from tutor.rules.game import Game, NoPlay
from tutor.rules.match import Match
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Tiles, run_order
from tutor.solver.best import best_play
from tutor.storage.matches import GameNote, SavedMatch, Seat, Terms
from tutor.training import asks
from tutor.training.exercise import Exercise

_ASKS = {Finding.COULD_GO_OUT: asks.EMPTY_RACK, Finding.COULD_OPEN: asks.OPEN}
_HARDEST_TO_BRING_BACK = 3


Player = Callable[[Context, SavedMatch], None]  # opens a match, to play it


class GameReview(Page):
    def __init__(
        self,
        context: Context,
        game: Game,
        seats: tuple[Seat, ...],
        play: Player,
        hinted: Collection[int] = (),
        is_fresh: bool = False,
        has_aids: bool = True,
    ) -> None:
        """The chances of a game that `is_fresh` come back later as exercises."""
        super().__init__(context)
        self.games, self.seats = game.history, seats
        self.turn = len(game.turns) - 1  # on show
        # Until it ends it may be played on, so all that was hidden stays hidden.
        self.is_live = game.outcome is None
        self.shows_racks = False
        self.facts: list[Moment] = []
        self._hinted, self._is_fresh = hinted, is_fresh
        self._learner = learner(seats)
        self._play = play
        coached = self.games[:-1] if has_aids or not self.is_live else ()
        self._unexamined = [n for n, g in enumerate(coached) if g.seat_to_play == self._learner]
        self._exercises: dict[int, Exercise] = {}
        self._is_examining = self._has_moved = False
        self._rows: Rows = ()
        self._rack = Rack()

    @property
    def rules(self) -> RuleSet:
        return self.before.rules

    @property
    def controls(self) -> Controls:
        is_a_chance = self.fact is not None and self.fact.is_a_chance
        has_a_play = is_a_chance or not isinstance(self.after.turns[-1], NoPlay)
        label = _("Enséñame") if is_a_chance else _("Paso a paso")
        look = Look.PRIMARY if is_a_chance else Look.PLAIN
        return self._offering(
            Action(label, self._watch, is_enabled=has_a_play),
            Action(_("Inténtalo"), self._try, look, self.turn in self._exercises),
            tools=[*self._once_it_is_over, *self._ways_through],
            corner=[self._listening()],
        )

    @property
    def _once_it_is_over(self) -> list[Action]:
        """Before that, either would give away the pool or the racks."""
        if self.is_live:
            return []
        look = Look.CHOSEN if self.shows_racks else Look.PLAIN
        return [
            Action(_("Jugar desde aquí"), self._play_from_here, icon="play"),
            Action(_("Bases"), self._toggle_racks, look, icon="eye"),
        ]

    @property
    def _ways_through(self) -> list[Action]:
        def stepping(label: str, turn: int, icon: str) -> Action:
            is_a_turn = 0 <= turn < len(self.games) - 1
            step = partial(self.go_to, turn)
            return Action(label, step, is_enabled=is_a_turn, icon=icon, repeats=True)

        label, has_moments = _("Momento clave"), bool(self.moments)
        return [
            Action(label, self._go_to_next_moment, is_enabled=has_moments, icon="skip-forward"),
            stepping(_("Anterior"), self.turn - 1, "chevron-left"),
            stepping(_("Siguiente"), self.turn + 1, "chevron-right"),
        ]

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def moments(self) -> list[Moment]:
        return key_moments(self.facts)

    @property
    def is_complete(self) -> bool:
        return not self._unexamined

    @property
    def before(self) -> Game:
        return self.games[self.turn]

    @property
    def after(self) -> Game:
        return self.games[self.turn + 1]

    @property
    def fact(self) -> Moment | None:
        """The turn's key moment, or else the chance that it had."""
        known = [*self.moments, *(fact for fact in self.facts if fact.is_a_chance)]
        return next((fact for fact in known if fact.turn == self.turn), None)

    @property
    def note(self) -> Note:
        if fact := self.fact:
            tone = Tone.RIGHT if fact.kind is Finding.OWN_PLAY else Tone.HINT
            return Note(tone, describe(fact, self.names))
        seat = self.before.seat_to_play
        beat = beats_of_turn(self.before, self.after, ())[-1]
        return Note(Tone.PLAIN, f"**{self.names[seat]}:** {beat.words(None)}")

    @property
    def racks(self) -> list[tuple[str, Tiles]]:
        """Those that are not on the board."""
        others = (seat for seat in range(len(self.seats)) if seat != self._seat_on_board)
        return [
            (self.names[seat], tuple(sorted(self.after.racks[seat], key=run_order)))
            for seat in others
        ]

    def scene(self) -> Scene:
        """A chance is seen before its turn, and any other turn after it."""
        fact = self.fact
        game = self.before if fact and fact.is_a_chance else self.after
        table = in_color_order(game.table)
        self._rows = rows_becoming(self._rows, table)
        holding = self._rack.holding(game.racks[self._seat_on_board])
        self._rack = in_order(holding, RackOrder.BY_COLOR)
        arrivals = laid_since(self.before.table, self._rows)
        lit = pick(fact.possible, self._rack.pieces) if fact and fact.is_a_chance else ()
        rack = None if self.is_live and self._learner is None else self._rack
        return Scene(
            self._rows,
            rack,
            turn=game,
            is_ordered=True,
            fresh=arrivals,
            lit=frozenset(lit),
        )

    def resume(self) -> None:
        if self._unexamined and not self._is_examining:
            self._is_examining = True
            self.jobs.think(partial(self._examine, self._unexamined[0]), self._keep)

    def close(self) -> None:
        super().close()
        self._is_examining = False  # it goes on from here if it is opened again

    def go_to(self, turn: int) -> None:
        self.turn, self._has_moved = max(0, min(turn, len(self.games) - 2)), True
        self.on_change()

    def _go_to_next_moment(self) -> None:
        turns = [moment.turn for moment in self.moments]
        self.go_to(next((turn for turn in turns if turn > self.turn), turns[0]))

    def _toggle_racks(self) -> None:
        self.shows_racks = not self.shows_racks

    def _watch(self) -> None:
        """The chance that was missed, or else the play that was made."""
        fact, title = self.fact, self._title
        if fact and fact.is_a_chance:
            position, _ask, solution, *_rest = self._exercises[self.turn]
            step = Demonstration(
                id="",
                text=describe(fact, self.names),
                position=with_colors_in_order(position),
                given_solution=solution,
                starts_at_once=True,
                edition=position.rules,
                is_ordered=True,
            )
            self._navigator.open(StepRun(self._context, title, step))
        elif steps := step_by_step(self._context, self.before, self.after, self.names):
            self._navigator.open(steps)

    def _try(self) -> None:
        step = self._exercises[self.turn].as_step()
        self._navigator.open(StepRun(self._context, self._title, step))

    def _play_from_here(self) -> None:
        """In a copy, from just before the turn on show."""
        copy = SavedMatch(self.seats, Match((self.before,), 1), terms=Terms(is_copy=True))
        self._play(self._context, copy)

    @property
    def _title(self) -> str:
        return _("Turno {number}").format(number=self.turn + 1)

    @property
    def _seat_on_board(self) -> int:
        return self.before.seat_to_play if self._learner is None else self._learner

    def _examine(self, turn: int, job: Job) -> tuple[list[Moment], Exercise | None]:
        before = self.games[turn]
        facts = facts_of(before, self.games[turn + 1], turn in self._hinted, job)
        if self.is_live:  # a gift tells what a rival holds
            facts = [fact for fact in facts if fact.kind is not Finding.GIFT]
        position = before.view(before.seat_to_play).position
        position = replace(position, rack=tuple(sorted(position.rack, key=run_order)))
        play = best_play(position, checkpoint=job)
        ask = next((_ASKS[fact.kind] for fact in facts if fact.kind in _ASKS), asks.MAXIMUM)
        return facts, play and Exercise(position, ask, play.table, is_from_a_game=True)

    def _keep(self, found: tuple[list[Moment], Exercise | None]) -> None:
        (facts, exercise), turn = found, self._unexamined.pop(0)
        self.facts += facts
        if exercise:
            self._exercises[turn] = exercise
        self._is_examining = False
        self.resume()
        if self.is_complete:
            self._conclude()
        if facts or self.is_complete:
            self.on_change()

    def _conclude(self) -> None:
        tomorrow = self._context.today() + timedelta(days=1)
        for moment in self.moments:
            if moment.kind is Finding.OWN_PLAY and not self._has_moved:
                self.turn = moment.turn
            exercise = self._exercises[moment.turn]
            if self._is_fresh and moment.is_a_chance and exercise.level <= _HARDEST_TO_BRING_BACK:
                self._context.store.practice.bring_back(exercise, tomorrow)


def aided_turns(game: Game, note: GameNote, is_guided: bool) -> Collection[int]:
    """The guide has pointed at every play."""
    return range(len(game.turns)) if is_guided else note.hinted


def step_by_step(context: Context, before: Game, after: Game, names: list[str]) -> StepRun | None:
    """Of its player's rack, only the tiles that were laid are shown."""
    seat = before.seat_to_play
    position = before.view(seat).position
    if not (laid := position.laid(after.table)):
        return None
    step = Demonstration(
        id="",
        text=_("Así fue este turno, paso a paso."),
        position=replace(with_colors_in_order(position), rack=laid),
        given_solution=after.table,
        edition=position.rules,
        teller=names[seat],
        is_ordered=True,
        starts_at_once=True,
    )
    return StepRun(context, _("Paso a paso"), step)

"""A game watched again, turn by turn, with what its review has found."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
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
from tutor.coach.reasons import what_was_better
from tutor.coach.review import Moment, Review
from tutor.coach.review_words import credit, to_practise
from tutor.course.steps.demonstration import Demonstration
from tutor.i18n import _
from tutor.rules.game import Game, NoPlay
from tutor.rules.match import Match
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles, flatten, run_order, without
from tutor.storage.matches import SavedMatch, Seat, Terms
from tutor.training.missed import exercise_of

Player = Callable[[Context, SavedMatch], None]  # opens a match, to play it


class Sign(Enum):
    BEST = "★"
    MISTAKE = "?"
    MISSED = "!"
    CLEAN = "✓"
    PRACTICE = "→"


class GameReplay(Page):
    def __init__(
        self,
        context: Context,
        game: Game,
        seats: tuple[Seat, ...],
        play: Player,
        review: Review | None = None,
        turn: int | None = None,
        seat: int | None = None,
    ) -> None:
        """The `review` is of that `seat`, whose rack then stays on the board."""
        super().__init__(context)
        self.games = game.history
        self.seats = seats
        self.turn = len(game.turns) - 1 if turn is None else turn  # on show
        # Until it ends it may be played on, so all that was hidden stays hidden.
        self.is_live = game.outcome is None
        self.shows_racks = False
        self._review = review
        self._best = review and review.best
        practice = review and review.practice
        self._novelty = practice if practice and practice.is_new else None
        self._learner = learner(seats) if seat is None else seat
        self._play = play
        self._rows: Rows = ()
        self._rack = Rack()

    @property
    def rules(self) -> RuleSet:
        return self.before.rules

    @property
    def controls(self) -> Controls:
        is_a_chance = self._chance is not None
        can_teach = self._unmade_play is not None
        has_a_play = can_teach or not isinstance(self.after.turns[-1], NoPlay)
        label = _("Ver cómo") if can_teach else _("Paso a paso")
        look = Look.PRIMARY if is_a_chance else Look.PLAIN
        return self._offering(
            Action(label, self._watch, is_enabled=has_a_play),
            Action(_("Intentarlo yo"), self._try, look, is_a_chance),
            tools=[*self._once_it_is_over, *self._ways_through],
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

        label, has_moments = _("Momento clave"), bool(self.signs)
        return [
            Action(label, self._go_to_next_moment, is_enabled=has_moments, icon="skip-forward"),
            stepping(_("Anterior"), self.turn - 1, "chevron-left"),
            stepping(_("Siguiente"), self.turn + 1, "chevron-right"),
        ]

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def signs(self) -> dict[int, Sign]:
        """Of the key moments, by turn."""
        moments = self._review.moments if self._review else []
        return {moment.turn: sign for moment in moments if (sign := self._sign_of(moment))}

    @property
    def title(self) -> str:
        """Each player's first turn is the first."""
        number, count = (1 + turn // len(self.seats) for turn in (self.turn, len(self.games) - 2))
        return _("Turno {number} de {count}").format(number=number, count=count)

    @property
    def before(self) -> Game:
        return self.games[self.turn]

    @property
    def after(self) -> Game:
        return self.games[self.turn + 1]

    @property
    def note(self) -> Note:
        moment = self._review and self._review.at(self.turn)
        if moment and (sign := self._sign_of(moment)):
            if sign is Sign.BEST:
                return Note(Tone.RIGHT, credit(moment), _("**Lo mejor.**"))
            if self._novelty and sign is Sign.PRACTICE:
                return Note(Tone.HINT, to_practise(self._novelty))
            return Note(
                Tone.WRONG if sign is Sign.MISTAKE else Tone.HINT, what_was_better(moment.appraisal)
            )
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
            if self.after.racks[seat]
        ]

    def scene(self) -> Scene:
        """A chance is seen before its turn, and any other turn after it."""
        chance = self._chance
        game = self.before if chance else self.after
        table = in_color_order(game.table)
        self._rows = rows_becoming(self._rows, table)
        holding = self._rack.holding(game.racks[self._seat_on_board])
        self._rack = in_order(holding, RackOrder.BY_COLOR)
        arrivals = laid_since(self.before.table, self._rows)
        missed = without(flatten(self._unmade_play or ()), flatten(self.after.table))
        rack = None if self.is_live and self._learner is None else self._rack
        return Scene(
            self._rows,
            rack,
            turn=game,
            is_ordered=True,
            fresh=arrivals,
            lit=frozenset(pick(missed, self._rack.pieces)),
        )

    def go_to(self, turn: int) -> None:
        self.turn = max(0, min(turn, len(self.games) - 2))
        self.on_change()

    def _sign_of(self, moment: Moment) -> Sign | None:
        if moment.appraisal.is_mistake:
            return Sign.MISTAKE
        if moment is self._best:
            return Sign.BEST
        if self._novelty and moment is self._novelty.moment:
            return Sign.PRACTICE
        return Sign.MISSED if moment.missed or moment.is_faulted else None

    @property
    def _chance(self) -> Moment | None:
        """The turn on show, if it had a better play."""
        moment = self._review and self._review.at(self.turn)
        return moment if moment and moment.had_a_better_play and moment is not self._best else None

    @property
    def _unmade_play(self) -> Table | None:
        """The better play of the turn on show, or one that is new to the learner."""
        if self._novelty and self._novelty.moment.turn == self.turn:
            return self._novelty.moves[-1].table
        return self._chance.advised if self._chance else None

    def _go_to_next_moment(self) -> None:
        turns = list(self.signs)
        self.go_to(next((turn for turn in turns if turn > self.turn), turns[0]))

    def _toggle_racks(self) -> None:
        self.shows_racks = not self.shows_racks

    def _watch(self) -> None:
        if play := self._unmade_play:
            position = self.before.view(self.before.seat_to_play).position
            position = replace(position, rack=tuple(sorted(position.rack, key=run_order)))
            step = Demonstration(
                id="",
                text=self.note.text,
                position=with_colors_in_order(position),
                given_solution=play,
                starts_at_once=True,
                edition=position.rules,
                is_ordered=True,
            )
            self._navigator.open(StepRun(self._context, self.title, step))
        elif steps := step_by_step(self._context, self.before, self.after, self.seats):
            self._navigator.open(steps)

    def _try(self) -> None:
        if exercise := self._chance and exercise_of(self._chance):
            self._navigator.open(StepRun(self._context, self.title, exercise.as_step()))

    def _play_from_here(self) -> None:
        play_from(self._context, self.before, self.seats, self._play)

    @property
    def _seat_on_board(self) -> int:
        return self.before.seat_to_play if self._learner is None else self._learner


def play_from(context: Context, game: Game, seats: tuple[Seat, ...], play: Player) -> None:
    """In a copy, which counts for no record."""
    play(context, SavedMatch(seats, Match((game,), 1), terms=Terms(is_copy=True)))


def step_by_step(
    context: Context, before: Game, after: Game, seats: tuple[Seat, ...]
) -> StepRun | None:
    """Of its player's rack, only the tiles that were laid are shown."""
    seat = before.seat_to_play
    position = before.view(seat).position
    if not (laid := position.laid(after.table)):
        return None
    is_own = seat == learner(seats)
    text = _("Así jugaste, paso a paso.") if is_own else _("Así jugó **{name}**, paso a paso.")
    step = Demonstration(
        id="",
        text=text.format(name=seat_names(seats)[seat]),
        position=replace(with_colors_in_order(position), rack=laid),
        given_solution=after.table,
        edition=position.rules,
        is_a_past_turn=True,
        is_ordered=True,
        starts_at_once=True,
    )
    return StepRun(context, _("Paso a paso"), step)

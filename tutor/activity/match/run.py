"""A match in play: its buttons, its clock and its sounds, around the turns of each game."""

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.device import Sound
from tutor.activity.match.aids import Aids
from tutor.activity.match.clock import TurnClock
from tutor.activity.match.guided_win import GuidedWin
from tutor.activity.match.ledger import Ledger
from tutor.activity.match.match_loop import MatchLoop
from tutor.activity.match.result import GameResult
from tutor.activity.match.seats import people
from tutor.activity.page import Page
from tutor.activity.preferences import Preferences
from tutor.activity.reference import all_the_rules, citation
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.storage.matches import SavedMatch


class MatchRun(Page):
    def __init__(self, context: Context, saved: SavedMatch) -> None:
        super().__init__(context)
        self.ledger = Ledger(context, saved)
        self.review: Page | None = None
        self.clock = TurnClock(self.jobs, saved.terms.clock, self._tick, self._run_out_of_time)
        self._heard: Note | None = None
        seconds_left = self.ledger.seconds_left
        self._sit_down()
        self.clock.reset(seconds_left)
        self.ledger.mark_played()

    @property
    def rules(self) -> RuleSet:
        return self.loop.game.rules

    @property
    def has_a_running_clock(self) -> bool:
        return self.clock.is_running

    @property
    def controls(self) -> Controls:
        """Three tools and one main button. All else is under "Menú", the way out too."""
        loop, desk = self.loop, self.loop.desk
        tools = [desk_actions.sorting(desk), desk_actions.undoing(desk)]
        if self.ledger.terms.has_aids:
            tools.append(desk_actions.hinting(desk, loop.hint))
        if loop.is_covered:
            tools = [tool._replace(is_enabled=False) for tool in tools]
        seldom = [
            *desk_actions.in_the_menu(desk),
            *self._aids.second_looks,
            self.listening(),
            all_the_rules(self._context),
            Action(_("Ajustes"), self._opening(Preferences), icon="settings"),
            Action(_("Salir de la partida"), self.go_back, icon="house"),
        ]
        return Controls(self._way_to(seldom), main=[self._main_button], tools=tools)

    @property
    def pile(self) -> Action:
        return self.loop.pile(self._aids.draw, self.offer)

    def citing(self, note: Note) -> Action | None:
        return citation(self._context, note)

    def press_key(self, name: str) -> bool:
        desk = self.loop.desk
        if name == "p" and self.ledger.terms.has_aids and desk.is_in_turn:
            self.loop.hint()
            return True
        return not self.loop.is_covered and desk_actions.press_key(desk, name)

    def resume(self) -> None:
        self.loop.resume()

    def pause(self) -> None:
        self.jobs.cancel()
        self.clock.run(False)

    def close(self) -> None:
        super().close()
        self._drop_review()

    def play_again(self) -> None:
        self.ledger.deal_again()
        self._sit_down()

    @property
    def _main_button(self) -> Action:
        loop = self.loop
        if loop.is_covered:
            return Action(_("Ver mi base"), loop.uncover, Look.PRIMARY)
        if loop.is_over:
            result = GuidedWin if self.ledger.is_guided and self.ledger.is_won else GameResult
            show = self._opening(result, self, self.ledger, self.review, self.play_again)
            return Action(_("Ver los puntos"), show, Look.PRIMARY)
        if loop.awaits_another_person:
            return Action(_("Tapar mi base"), loop.hand_over, Look.PRIMARY)
        return loop.main_button(self._aids.draw, self.offer)

    def _sit_down(self) -> None:
        self.loop = loop = MatchLoop(self._context, self.ledger, self.jobs)
        loop.on_change = self._changed
        self._aids = Aids(self._context, loop, self.jobs)
        self._has_cheered = loop.is_over
        self.ledger.save(loop.game, loop.seat, loop.desk.draft.saved)
        self._begin_turn()

    def _changed(self) -> None:
        loop = self.loop
        is_another_turn = loop.game is not self.ledger.match.game
        self.ledger.save(loop.game, loop.seat, loop.desk.draft.saved)
        if is_another_turn:
            self._begin_turn()
        if self.clock.is_running != loop.desk.is_in_turn:
            self.clock.run(loop.desk.is_in_turn)
        self.on_change()
        self._make_sounds()

    def _begin_turn(self) -> None:
        self.clock.reset()
        self._drop_review()
        if self.loop.game.outcome and self.loop.game.turns:
            # Whether or not it is opened, so that the missed plays come back as exercises.
            self.review = self.ledger.review(open_match)
            self.review.resume()

    def _drop_review(self) -> None:
        if self.review:
            self.review.close()
        self.review = None

    def _make_sounds(self) -> None:
        note, outcome = self.loop.desk.note, self.loop.game.outcome
        if note and note is not self._heard and note.tone is Tone.WRONG:
            self._context.device.play(Sound.AGAIN)
        has_a_person_won = outcome and set(outcome.winners) & set(people(self.ledger.seats))
        if has_a_person_won and self.loop.is_over and not self._has_cheered:
            self._context.device.celebrate(is_grand=True)
        self._heard = note
        self._has_cheered = self.loop.is_over

    def _tick(self) -> None:
        self.ledger.note_clock(self.clock.left)
        self.on_change()

    def _run_out_of_time(self) -> None:
        """A turn that is legal as it lies counts."""
        loop, draft = self.loop, self.loop.desk.draft
        (loop.end_turn if draft.is_legal else loop.draw)()
        loop.desk.say(Tone.HINT, _("Se acabó el tiempo del turno."))


def open_match(context: Context, saved: SavedMatch) -> None:
    context.navigator.open(MatchRun(context, saved))

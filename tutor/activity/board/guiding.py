"""Keeps a guide's prompt on the desk, in step with the turn."""

from collections.abc import Callable
from functools import partial

from tutor.activity.board import desk_actions, remarks
from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice, Note, Pointer, Tone
from tutor.activity.worker import Jobs
from tutor.coach.guidance import Due, Guidance, Help, guidance
from tutor.i18n import _
from tutor.rules.game import Game

_SECONDS_TO_FINGER = {Help.SHOW: 0, Help.POINT: 12, Help.NUDGE: 25}


class Guiding:
    def __init__(self, desk: Desk, jobs: Jobs) -> None:
        self._desk, self._jobs = desk, jobs
        self._guided: object = None  # the moment that the prompt is for

    def follow(self, game: Game, on_change: Callable[[], None]) -> None:
        """To be called at every change."""
        moment = self._moment

        def deliver(found: Guidance) -> None:
            if moment == self._moment != self._guided:
                self._guided, self._desk.prompt = moment, self._note(found, bool(game.pool))
                on_change()

        if self._desk.is_in_turn and moment != self._guided:
            self._jobs.think(partial(guidance, game, self._desk.draft.table), deliver)

    @property
    def _moment(self) -> object:
        return self._desk.draft, self._desk.draft.rows

    def _note(self, found: Guidance, has_pool: bool) -> Note:
        if found.correction:
            return remarks.of_a_correction(found.correction, self._desk.draft)
        advice, button = {
            Due.PLAY_ON: (Advice.PLAY_ON, ""),
            Due.DRAW: (Advice.DRAW, desk_actions.drawing_label(has_pool)),
            Due.FINISH: (Advice.FINISH, _("Terminar turno")),
        }[found.due]
        pointer = Pointer(found.target, button, delay=_SECONDS_TO_FINGER[found.help])
        note = remarks.of_a_hint(found.hint, self._desk.draft)
        note = note._replace(advice=advice, pointer=pointer)
        return note._replace(tone=Tone.RIGHT, lead=f"**{found.praise}**") if found.praise else note

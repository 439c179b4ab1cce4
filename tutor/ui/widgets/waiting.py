"""The card that says that a search is taking long, how far it has got, and lets it be stopped."""

from collections.abc import Callable
from typing import Any

from tutor.activity.actions import Action
from tutor.activity.board.scene import Tone
from tutor.activity.worker import Job, Waiting
from tutor.i18n import _
from tutor.ui import theme
from tutor.ui.scale import px, text_px
from tutor.ui.widgets.boxes import GAP, Box, card, column, inner_width, spread
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import meter
from tutor.ui.widgets.text import SOFT, STRONG, Text
from tutor.ui.widgets.typesetting import line_height


class WaitingCard(Box):
    def __init__(self, job: Job, stop: Callable[[], None], most_width: float) -> None:
        self.job = job
        waiting, width = job.waiting or Waiting(""), min(most_width, text_px(560))
        button = Button(Action(_("Cancelar"), stop)) if waiting.may_stop else Box(0, 0)
        room = inner_width(width) - button.width - px(GAP)
        self._progress = Box(room, px(16) + line_height(SOFT) if job.progress else 0)
        words = column([Text(waiting.text, STRONG, room), self._progress], 6)
        face = card(spread(words, button, inner_width(width)), width, theme.TONES[Tone.HINT])
        super().__init__(*face.size)
        self.put(face, 0, 0)
        self.show_progress()

    def show_progress(self) -> None:
        self._progress.clear_widgets()
        if self.job.progress and self._progress.height:
            done, total = self.job.progress
            count = Text(_("{done} de {total}").format(done=done, total=total), SOFT)
            self._progress.put(column([meter(done / total, self._progress.width), count], 4), 0, 0)

    def on_touch_down(self, touch: Any) -> bool:
        return bool(super().on_touch_down(touch) or self.collide_point(*touch.pos))

"""Loads what the next screens will want, in the quiet just after the first one is shown."""

from kivy.clock import Clock

from tutor.activity.worker import Worker
from tutor.i18n import language_name, languages
from tutor.ui.geometry import atlas
from tutor.ui.render import paint
from tutor.ui.scale import current_scale, px

_SECONDS_APART = 0.15


def warm_up(worker: Worker) -> None:
    """Each takes as long as several frames, and would hold up the tap that first needs it."""
    worker.spare_thread.submit(lambda: [*map(language_name, languages())])
    widths = current_scale().pick(96, 64), current_scale().pick(64, 44)
    for number, width in enumerate(widths, 1):
        Clock.schedule_once(lambda _elapsed, each=width: _load_tiles(each), number * _SECONDS_APART)


def _load_tiles(width: float) -> None:
    paint.cell_texture(atlas.Emblem.BACK.cell, px(width))

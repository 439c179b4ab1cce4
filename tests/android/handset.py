"""The driver, for an app that is already running. Fingers and Back reach it as SDL's events."""

import struct
from itertools import count

from jnius import autoclass
from kivy.app import App
from kivy.base import EventLoop
from kivy.clock import Clock

from tests.support.driver import Driver
from tests.support.headless import WINDOW
from tests.support.lifecycle import push

JAVA = autoclass("device.Device")
_FIRST_EDGE_TO_EDGE = 35
_KEY_DOWN, _KEY_UP = 0x300, 0x301
_FINGER_DOWN, _FINGER_UP, _FINGER_MOTION = 0x700, 0x701, 0x702
_BACK_SCANCODE = 270
_finger_ids = count()


def _deliver(event):
    push(event)
    WINDOW.mainloop()
    EventLoop.dispatch_input()


class SdlFinger:
    def __init__(self, point):
        self._id, self._point = next(_finger_ids), point
        self._send(_FINGER_DOWN)

    def slide(self, point):
        self._point = point
        self._send(_FINGER_MOTION)

    def lift(self):
        self._send(_FINGER_UP)

    def _send(self, kind):
        x, y = self._point[0] / (WINDOW.width - 1), 1 - self._point[1] / (WINDOW.height - 1)
        _deliver(struct.pack("IIqq5f", kind, 0, 1, self._id, x, y, 0, 0, 1))


class Handset(Driver):
    is_heard_by_a_listener = False
    finger = SdlFinger

    def __init__(self, device):
        self.app, self.device = App.get_running_app(), device
        self._take_the_clock()
        WINDOW.fullscreen = False  # a computer's SDL would keep it at its own screen's size
        self.wait(1)

    def turn(self):
        self.device = self.device.turned()
        JAVA.cover(self.device.bars, self.device.cutout)
        self.wait(1)
        self.wait(1)

    def back(self):
        keycode = 1 << 30 | _BACK_SCANCODE
        for kind in (_KEY_DOWN, _KEY_UP):
            _deliver(
                struct.pack("IIIB3xii", kind, 0, 0, kind == _KEY_DOWN, _BACK_SCANCODE, keycode)
            )
        self.wait(0)

    def choose(self, document, loses_context=False):
        """The picker is another app, and its answer comes before ours is resumed."""
        self.pause(lambda: JAVA.choose(document), loses_context)
        self.wait(0)

    @property
    def margins(self):
        """Between the screen's edges and SDL's surface. An older Android makes them itself."""
        return JAVA.padding if self.device.api >= _FIRST_EDGE_TO_EDGE else self.device.covered

    def _frame(self, seconds):
        JAVA.settle()
        left, top, right, bottom = self.margins
        surface = self.device.pixels[0] - left - right, self.device.pixels[1] - top - bottom
        if tuple(WINDOW.size) != surface:
            WINDOW.size = surface
            WINDOW.update_viewport()
            Clock.tick()
        super()._frame(seconds)

"""Uses the real app as a person does: by touches and keys, on a clock that the test winds."""

from datetime import timedelta
from itertools import count
from random import Random

from tests.support.headless import WINDOW  # isort: split

from contextlib import contextmanager
from threading import Event
from typing import NamedTuple

from kivy.app import App
from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.input.motionevent import MotionEvent
from kivy.lang import Builder
from kivy.metrics import Metrics

from tests.support import lifecycle, search_guard  # noqa: F401
from tests.support.games import saved_match
from tests.support.listener import Listener
from tutor.activity.actions import Action, Look
from tutor.activity.board.drops import Spot
from tutor.activity.board.pieces import pick, pieces_in
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.match.run import MatchRun
from tutor.activity.navigation import Section
from tutor.activity.settings import TEXT_SIZE
from tutor.i18n import _, use_language
from tutor.rules.notation import format_table, parse_tiles
from tutor.storage.database import Database
from tutor.text.colors import use_fourth_color
from tutor.text.prose import plain
from tutor.ui.app import RummyApp
from tutor.ui.geometry.rect import Rect
from tutor.ui.render.double_taps import ECHO_SECONDS
from tutor.ui.screens.screen import screen_of
from tutor.ui.startup import leave_imports_uncollected
from tutor.ui.view.layout import Placed
from tutor.ui.view.nodes import Lettering

KEYS = {"back": 27, "tab": 9, "enter": 13, "up": 273, "down": 274, "right": 275, "left": 276}
_finger_ids = count()
leave_imports_uncollected()


class Finger(MotionEvent):
    """It is down from the moment it is made."""

    def __init__(self, point):
        super().__init__("finger", next(_finger_ids), point, is_touch=True, type_id="touch")
        self.profile = ["pos"]
        EventLoop.post_dispatch_input("begin", self)

    def depack(self, point):
        self.sx, self.sy = point[0] / (WINDOW.width - 1), point[1] / (WINDOW.height - 1)
        super().depack(point)

    def slide(self, point):
        self.move(point)
        EventLoop.post_dispatch_input("update", self)

    def lift(self):
        EventLoop.post_dispatch_input("end", self)


class Button(NamedTuple):
    name: str
    rect: Rect  # in the window, as it is scrolled now
    placed: Placed

    @property
    def is_enabled(self):
        return self.placed.mark.is_enabled

    @property
    def is_primary(self):
        return self.placed.mark.look is Look.PRIMARY


class Driver:
    finger = Finger
    overlaps = False
    is_heard_by_a_listener = True  # or else the system's voice speaks

    def __init__(self, app, size=(1280, 800)):
        self._take_the_clock()
        self._set_window(size, density=1)
        self.app = App._running_app = app  # the window tells that one of a pause
        app.context.hour = lambda: 16
        if self.is_heard_by_a_listener:
            app.device.narrator.voice = self.voice = Listener()
        WINDOW.add_widget(self.app.build())
        self.wait(0)

    @classmethod
    def launch(cls, folder, lesson=None, seed=0, size=(1280, 800), language=None):
        return cls(RummyApp(WINDOW, Database(folder), lesson, language, Random(seed)), size)

    @property
    def store(self):
        return self.app.context.store

    def close(self):
        self.app.on_stop()
        WINDOW.remove_widget(self.app.root)
        self.store.database.close()
        use_language("es")
        use_fourth_color("verde")

    # Short cuts past the screens that lead there

    def sit_at(self, game, seats=None, is_guided=False):
        saved = saved_match(game, seats)._replace(is_guided=is_guided)
        self.stand_on_home(MatchRun(self.app.context, saved))

    def learn(self, *lessons):
        for lesson in lessons:
            self.store.lessons.save_place(lesson, None)

    def open_step(self, lesson, step):
        self.store.lessons.save_place(lesson.id, step.id)
        self.stand_on_home(LessonRun(self.app.context, lesson))

    def open_at(self, name):
        """As in "tercias/primera"."""
        lesson_id, step_id = name.split("/")
        lesson = self.app.context.course.find(lesson_id)
        self.open_step(lesson, next(step for step in lesson.steps if step.id == step_id))

    def stand_on_home(self, activity):
        self.app.context.navigator.visit(Section.LEARN, activity)
        self.wait(2)

    def go_home(self):
        self.app.context.navigator.visit(Section.LEARN)

    def go(self, *names):
        """From home, by those buttons."""
        self.go_home()
        self.press_each(*names)

    def continue_the_game(self):
        self.go("Jugar", "Mis partidas", "Continuar")

    def open_profile(self, *names):
        """Its button bears the learner's name."""
        self.go_home()
        self.press_each(plain(self.activity.rail[-1].label), *names)

    def apply_settings(self):
        self.app.stage.do(self.app.context.apply_settings)

    def use(self, size, density=1, text=100):
        self.app.context.settings[TEXT_SIZE] = text
        self.resize(size, density)
        self.app.stage.show()

    # Time and the window

    def wait(self, seconds):
        """One frame, so long after the last, and more until the screen awaits no search.

        With `overlaps`, searches are not waited for: they run beside the gestures, as in real use.
        """
        self._frame(seconds)
        while not self.overlaps and self.activity.jobs.is_awaited:
            self._frame(0)

    def _take_the_clock(self):
        self._now = Clock.time()
        Clock.time = lambda: self._now

    @property
    def _threads(self):
        return self.app.context.worker.spare_thread, self.app.context.worker.thread

    def _frame(self, seconds):
        if not self.overlaps:
            for thread in self._threads:
                thread.submit(int).result()
        self._now += seconds
        Clock.tick()
        Clock.tick_draw()
        Builder.sync()

    @contextmanager
    def slow_worker(self):
        """No search so much as begins until the block ends."""
        gate, before = Event(), self.overlaps
        for thread in self._threads:
            thread.submit(gate.wait)
        self.overlaps = True
        try:
            yield
        finally:
            gate.set()
            self.overlaps = before
        self.wait(0)

    def skip_days(self, days):
        day = self.app.context.today() + timedelta(days)
        self.app.context.today = lambda: day

    def wait_until(self, condition):
        for _frame in range(500):
            if condition():
                return
            self.wait(3)
        raise AssertionError(f"it never happened; the screen says: {self.text}")

    def draw(self):
        self.wait(0)
        WINDOW.dispatch("on_draw")

    def hide_the_finger(self):
        self.screen.fingertip.show(None)

    def pause(self, meanwhile=lambda: None, loses_context=False):
        """The app goes behind another, and comes back."""
        with lifecycle.paused(loses_context):
            meanwhile()
        self.draw()

    def resize(self, size, density=1):
        self._set_window(size, density)
        self.wait(0)

    def _set_window(self, size, density):
        Metrics.density = density
        WINDOW.size = size[0] * density, size[1] * density
        WINDOW.update_viewport()

    # What is on the screen

    @property
    def screen(self):
        return self.app.stage.front

    @property
    def activity(self):
        return self.app.context.navigator.front

    @property
    def screen_name(self):
        return screen_of.dispatch(type(self.activity)).__name__

    @property
    def layout(self):
        return self.screen.board.layout

    @property
    def text(self):
        return "\n".join(plain(each.mark.prose) for each in self.placed(Lettering))

    @property
    def buttons(self):
        """By name, those that can be pressed. Of two with one name, the first."""
        return {each.name: each for each in reversed(self.all_buttons) if each.is_enabled}

    @property
    def amber(self):
        return [name for name, button in self.buttons.items() if button.is_primary]

    @property
    def places(self):
        """Each tile and where it lies, however far the felt is scrolled."""
        return sorted((rect, p.tile) for p, rect in self.layout.scrolled_to(0).pieces.items())

    @property
    def all_buttons(self):
        where = self.screen.sheet.where
        return [Button(plain(each.mark.label), where(each), each) for each in self.placed(Action)]

    @property
    def table(self):
        return format_table(tuple(row.tiles for row in self.layout.scene.rows))

    @property
    def rack(self):
        return format_table(self.layout.scene.rack.arrangement)

    def placed(self, kind=object):
        everything = (each for sheet in self.screen.sheets for each in sheet.placed)
        return [each for each in everything if isinstance(each.mark, kind)]

    def in_rack(self, tiles):
        return pick(parse_tiles(tiles), self.layout.scene.rack.pieces)

    def on_table(self, tiles):
        return pick(parse_tiles(tiles), pieces_in(self.layout.scene.rows))

    def sees(self, piece):
        return self.layout.view.holds(self.layout.pieces[piece].center)

    def at(self, piece, across=0.5):
        """It is scrolled into sight first."""
        if piece in self.layout.on_felt:
            self._reveal(self.layout.pieces[piece])
        rect = self.layout.pieces[piece]
        return rect.x + across * rect.width, rect.center[1]

    @property
    def new_row(self):
        self._reveal(self.layout.free_place(3))
        return self.layout.free_place(3).center

    @property
    def bare_wood(self):
        rack = self.layout.rack_grid
        return rack.rect_at(Spot(rack.size.lines - 1, rack.size.cells - 2)).center

    def _reveal(self, rect):
        if rect != rect.kept_inside(self.layout.view):
            self.screen.board.reveal(rect)

    # Gestures

    def tap(self, point):
        self._let_the_echo_die(point)
        self.finger(point).lift()
        self.wait(0.3)

    def _let_the_echo_die(self, point):
        while self.app.stage.echoes.covers(point):
            self.wait(0.35)

    def tap_pieces(self, pieces):
        for piece in pieces:
            self.tap(self.at(piece))

    def drag(self, start, end, hold=0):
        self._let_the_echo_die(start)
        finger = self.finger(start)
        self.wait(hold)
        finger.slide((start[0], start[1] + 60))
        finger.slide(end() if callable(end) else end)
        if self.screen.board and self.layout.scrolls:
            self._frame(0.1)  # or it would be a flick
        finger.lift()
        self.wait(0.3)

    def carry(self, piece, onto=None, across=0.5, hold=0):
        """To another piece, or to bare felt. The two need not be in sight at once."""
        self.drag(self.at(piece), lambda: self.at(onto, across) if onto else self.new_row, hold)

    def press(self, name):
        if name not in (*self.buttons, _("Volver")) and _("Menú") in self.buttons:
            self.press(_("Menú"))
        button = self.buttons.get(name)
        assert button, f"no {name!r} among {list(self.buttons)}"
        self.tap(self.aim_at(button))

    def press_last(self, name):
        """Of those with that name."""
        self.tap(self.aim_at([each for each in self.all_buttons if each.name == name][-1]))

    def aim_at(self, button):
        point = self.scroll_to(button).center
        self._let_the_echo_die(point)
        return point

    def press_each(self, *names):
        for name in names:
            self.press(name)

    def type(self, text):
        """Into the text field, in place of what it held, and then the amber button."""
        self.screen.field.select_all()
        WINDOW.dispatch("on_textinput", text)
        self.press(*self.amber)

    def drop(self, *paths):
        for path in paths:
            WINDOW.dispatch("on_drop_file", bytes(path), 0, 0)
        self.wait(0)  # which gathers them
        self.wait(0)

    def scroll_to(self, button):
        """Returns the part of it that is then in sight."""
        sheet, pane = self.screen.sheet, button.placed.around.pane
        sheet.reveal(sheet.where(button.placed), pane)
        rect = sheet.where(button.placed)
        return rect.cut_to(pane.rect) if pane else rect

    def key(self, name, *modifiers):
        if name == "enter":
            self.wait(ECHO_SECONDS)
        code = KEYS.get(name) or ord(name)
        WINDOW.dispatch("on_keyboard", code, 0, None, list(modifiers))
        self.wait(0)

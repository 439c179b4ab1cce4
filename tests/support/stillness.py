"""Replays steps, exercises and games by gestures, and watches the table meanwhile."""

from collections import Counter
from random import Random

from tests.support.driver import Driver
from tests.support.inspection import is_in_order
from tests.support.playing import answer_rightly, await_turn, play_turn
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.activity.steps.run import StepRun
from tutor.bots.roster import BOTS
from tutor.moves.move import Technique
from tutor.rules.match import Match
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.matches import Seat
from tutor.training.making import make_exercise
from tutor.training.rating import orders_for


class Watcher(Driver):
    """A gesture is a drag or a tap that changes the table; picking a tile is not counted."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.counts = Counter()
        self.turns = []  # as each began: how many tiles were down, and the width of one
        self.least_tile = float("inf")  # on the felt or in the rack, at any moment

    def tap(self, point):
        self._watch(lambda: Driver.tap(self, point))

    def drag(self, start, end, hold=0):
        self._watch(lambda: Driver.drag(self, start, end, hold))

    def look_at_the_turn(self):
        layout = self.layout
        self.turns.append((len(layout.on_felt), layout.grid.tile))
        self._measure(layout)
        self.counts["out of order"] += not is_in_order(layout)
        self.counts["scrolling"] += layout.scrolls

    def _measure(self, layout):
        self.least_tile = min([self.least_tile, *(rect.width for rect in layout.pieces.values())])

    def _watch(self, gesture):
        before = self.layout if self.screen.board else None
        gesture()
        turn = before.scene.turn if before and self.screen.board else None
        if turn is not None and turn == self.layout.scene.turn:
            self._compare(before.scrolled_to(0), self.layout.scrolled_to(0))

    def _compare(self, before, after):
        untouched = set(before.scene.rows) & set(after.scene.rows)
        moved = [row for row in untouched if _lie(before, row) != _lie(after, row)]
        changed = set(after.scene.rows) - untouched
        on_the_rack = set(before.scene.rack.pieces) & set(after.scene.rack.pieces)
        self._measure(after)
        self.counts["gestures"] += before.scene.rows != after.scene.rows
        self.counts["resized"] += before.grid.tile != after.grid.tile
        self.counts["moved"] += bool(moved)
        self.counts["moved afar"] += any(
            _neighbours(after, row).isdisjoint(changed) for row in moved
        )
        self.counts["rack moved"] += any(before.pieces[p] != after.pieces[p] for p in on_the_rack)


def _lie(layout, row):
    return layout.pieces[row.pieces[0]]


def _neighbours(layout, row):
    spots = layout.now.spots
    on_its_line = (each for each in layout.scene.rows if spots[each.id].line == spots[row.id].line)
    line = sorted(on_its_line, key=lambda each: spots[each.id])
    at = line.index(row)
    return set(line[max(0, at - 1) : at + 2])


def replay_steps(driver):
    for lesson in driver.app.context.course.lessons:
        for step in lesson.steps:
            driver.open_step(lesson, step)
            answer_rightly(driver)


def replay_exercises(driver, count):
    kinds = [order for technique in Technique for order in orders_for(technique, None, REGLAMENTO)]
    for seed in range(count):
        step = make_exercise(kinds[7 * seed % len(kinds)], Random(seed)).as_step()
        driver.stand_on_home(StepRun(driver.app.context, "", step))
        answer_rightly(driver)
        assert driver.activity.attempt.is_solved


def replay_games(driver, count):
    """Among two to four bots, of which one plays the learner's seat by gestures."""
    driver.app.context.settings[ASK_BEFORE_DRAWING] = False
    for seed in range(count):
        rng, players = Random(seed), 2 + seed % 3
        own, *others = rng.choices(list(BOTS)[:4], k=players)
        seats = (Seat(), *map(Seat, others))
        driver.sit_at(Match.start(players, 0, REGLAMENTO, rng).game, seats)
        await_turn(driver)
        while not driver.activity.loop.is_over:
            driver.look_at_the_turn()
            play_turn(driver, BOTS[own])
        driver.look_at_the_turn()

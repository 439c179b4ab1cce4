"""The day's puzzle, and those of the days before."""

from datetime import date, timedelta
from enum import Enum, auto
from functools import partial

from tutor.activity.actions import Action, Controls, Door, Look
from tutor.activity.context import Context
from tutor.activity.learn.ahead import Ahead
from tutor.activity.page import Page
from tutor.activity.steps.run import StepRun
from tutor.i18n import _, long_date, weekday_name
from tutor.storage.practice import daily_slot
from tutor.training.daily import puzzle_of
from tutor.training.exercise import Exercise


class Mark(Enum):
    ALONE = auto()
    HELPED = auto()
    OPEN = auto()
    TO_COME = auto()


def week_of(context: Context, weeks_ago: int = 0) -> dict[date, Mark]:
    today, daily = context.today(), context.store.practice.daily
    monday = today - timedelta(today.weekday() + 7 * weeks_ago)
    marks = {True: Mark.ALONE, False: Mark.HELPED, None: Mark.OPEN}
    days = (monday + timedelta(number) for number in range(7))
    return {day: marks[daily.get(str(day))] if day <= today else Mark.TO_COME for day in days}


def in_words(mark: Mark) -> str:
    words = {Mark.ALONE: _("✓ Resuelto"), Mark.HELPED: _("Pediste pistas")}
    return words.get(mark, _("Sin resolver"))


class DailyPuzzles(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._weeks_ago = 0
        self._ahead = Ahead[Exercise](self.jobs)

    def resume(self) -> None:
        today = self._context.today()
        self._ahead.prepare(today, partial(puzzle_of, today))

    @property
    def controls(self) -> Controls:
        today, is_past = self._context.today(), self._weeks_ago > 0
        weeks = [
            Action(_("Antes"), partial(self._turn, 1), icon="chevron-left"),
            Action(_("Después"), partial(self._turn, -1), is_enabled=is_past, icon="chevron-right"),
        ]
        take = Action(_("Resolver el de hoy"), partial(self._take, today), Look.PRIMARY)
        if week_of(self._context)[today] is Mark.ALONE:
            take = Action(_("Repetir el de hoy"), take.run)
        return self._offering(take, tools=weeks)

    @property
    def days(self) -> list[Door]:
        """The latest first."""
        week = week_of(self._context, self._weeks_ago)
        return [
            self._door(day, week[day]) for day in reversed(week) if week[day] is not Mark.TO_COME
        ]

    def _door(self, day: date, mark: Mark) -> Door:
        name = _("Hoy") if day == self._context.today() else weekday_name(day).capitalize()
        return Door(
            Action(name, partial(self._take, day)), f"{long_date(day)}\n**{in_words(mark)}**"
        )

    def _take(self, day: date) -> None:
        def begin(exercise: Exercise) -> None:
            self._open_if_still_here(DailyRun(self._context, day, exercise))

        self._ahead.take(day, partial(puzzle_of, day), begin)

    def _turn(self, weeks: int) -> None:
        self._weeks_ago += weeks


class DailyRun(StepRun):
    def __init__(self, context: Context, day: date, exercise: Exercise) -> None:
        self._day, self._exercise = day, exercise
        title = _("El reto de hoy") if day == context.today() else long_date(day)
        draft = context.store.practice.draft_of(exercise, daily_slot(day))
        super().__init__(context, title, exercise.as_step(), draft)

    @property
    def keeps_the_answer(self) -> bool:
        return self._context.store.practice.daily.get(str(self._day)) is None

    def _record(self) -> None:
        """A day is marked once: at its first hint, or when it is solved without any."""
        attempt, practice = self.attempt, self._context.store.practice
        daily = practice.daily
        practice.keep_draft(self._exercise, attempt.saved_draft, daily_slot(self._day))
        if (attempt.is_solved or attempt.hints_shown) and daily.get(str(self._day)) is None:
            daily.put(not attempt.hints_shown, str(self._day))

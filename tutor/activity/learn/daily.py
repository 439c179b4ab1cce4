"""The day's puzzle, in an easy form and a hard one, and those of the days before."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from tutor.activity.actions import Action, Controls, Item, Look
from tutor.activity.context import Context
from tutor.activity.learn.ahead import Ahead
from tutor.activity.page import Page
from tutor.activity.steps.run import StepRun
from tutor.activity.worker import Job
from tutor.i18n import _, long_date, weekday_name
from tutor.storage.practice import daily_name, daily_slot
from tutor.training.daily import easy_puzzle_of, puzzle_of
from tutor.training.exercise import Exercise

_POINTS_FOR_THE_HARD_ONE = 1000  # from this rating on, it is the one that is proposed


def how_it_went(context: Context, day: date) -> str:
    """Nothing is said of a day that was not tried."""
    daily = context.store.practice.daily
    easy, hard = (daily.get(daily_name(day, is_easy)) for is_easy in (True, False))
    if easy and hard:
        return _("✓ Resolviste los dos")
    if easy or hard:
        return _("✓ Resolviste el fácil") if easy else _("✓ Resolviste el difícil")
    return "" if easy is None and hard is None else _("Lo intentaste con pistas")


class DailyPuzzles(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._weeks_ago = 0
        self._ahead = Ahead[Exercise](self.jobs)

    def resume(self) -> None:
        """The hard one is what may keep the learner waiting."""
        self._ahead.prepare(*_making(self._context.today(), is_easy=False))

    @property
    def controls(self) -> Controls:
        is_past = self._weeks_ago > 0
        weeks = [
            Action(_("Antes"), partial(self._turn, 1), icon="chevron-left"),
            Action(_("Después"), partial(self._turn, -1), is_enabled=is_past, icon="chevron-right"),
        ]
        return self._offering(tools=weeks)

    @property
    def days(self) -> list[Item]:
        """Those of a week, the latest first."""
        today = self._context.today()
        monday = today - timedelta(today.weekday() + 7 * self._weeks_ago)
        week = (monday + timedelta(number) for number in reversed(range(7)))
        return [self._item(day) for day in week if day <= today]

    def _item(self, day: date) -> Item:
        is_today = day == self._context.today()
        forms = [
            Action(
                label,
                partial(self._take, day, is_easy),
                Look.PRIMARY if is_today and is_easy == self._proposed else Look.PLAIN,
            )
            for is_easy, label in ((True, _("Fácil")), (False, _("Difícil")))
        ]
        result = how_it_went(self._context, day)
        detail = f"{long_date(day)}\n**{result}**" if result else long_date(day)
        return Item(_("Hoy") if is_today else weekday_name(day).capitalize(), detail, forms)

    @property
    def _proposed(self) -> bool | None:
        """Whether it is today's easy one. None once the hard one is tried."""
        practice, today = self._context.store.practice, self._context.today()
        if practice.daily.get(daily_name(today, is_easy=False)) is not None:
            return None
        rating = practice.rating()
        is_strong = rating is not None and rating.points >= _POINTS_FOR_THE_HARD_ONE
        return not is_strong and practice.daily.get(daily_name(today, is_easy=True)) is None

    def _take(self, day: date, is_easy: bool) -> None:
        def begin(exercise: Exercise) -> None:
            self._open_if_still_here(DailyRun(self._context, day, is_easy, exercise))

        self._ahead.take(*_making(day, is_easy), begin)

    def _turn(self, weeks: int) -> None:
        self._weeks_ago += weeks


def _making(day: date, is_easy: bool) -> tuple[str, Callable[[Job], Exercise]]:
    return daily_name(day, is_easy), partial(easy_puzzle_of if is_easy else puzzle_of, day)


class DailyRun(StepRun):
    def __init__(self, context: Context, day: date, is_easy: bool, exercise: Exercise) -> None:
        self._exercise = exercise
        self._name, self._slot = daily_name(day, is_easy), daily_slot(day, is_easy)
        title = _("El reto de hoy") if day == context.today() else long_date(day)
        draft = context.store.practice.draft_of(exercise, self._slot)
        super().__init__(context, title, exercise.as_step(), draft)

    @property
    def keeps_the_answer(self) -> bool:
        return self._context.store.practice.daily.get(self._name) is None

    def _record(self) -> None:
        """Each form is marked once: at its first hint, or when it is solved without any."""
        attempt, practice = self.attempt, self._context.store.practice
        practice.keep_draft(self._exercise, attempt.saved_draft, self._slot)
        if (attempt.is_solved or attempt.hints_shown) and self.keeps_the_answer:
            practice.daily.put(not attempt.hints_shown, self._name)

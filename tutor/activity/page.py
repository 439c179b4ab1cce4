"""An activity that takes the whole window, and the buttons that many of them offer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from tutor.activity.actions import Action, Controls, Offer
from tutor.activity.context import Activity, Context
from tutor.activity.dialogs import Choosing, Confirmation, Menu
from tutor.activity.lock import guarded
from tutor.i18n import _

P = ParamSpec("P")


class Page(Activity):
    @property
    def controls(self) -> Controls:
        return self._offering()

    def _offering(
        self,
        *main: Action,
        tools: Sequence[Action] = (),
        corner: Sequence[Action] = (),
        seldom: Sequence[Action] = (),
    ) -> Controls:
        return Controls(self.back, self._way_to, main, tools, [*corner, self.listening()], seldom)

    def _way_to(self, tools: Sequence[Action]) -> Action:
        return Action(_("Menú"), self._opening(Menu, tools), icon="menu")

    def _opening(
        self, make: Callable[Concatenate[Context, P], Activity], *given: P.args, **named: P.kwargs
    ) -> Callable[[], None]:
        return lambda: self._navigator.open(make(self._context, *given, **named))

    def _open_if_still_here(self, activity: Activity) -> None:
        """For what a job has prepared, which is dropped if the user has gone elsewhere."""
        if self._navigator.is_at_the_front(self):
            self._navigator.open(activity)

    def offer(self, offer: Offer) -> None:
        self._navigator.open(Choosing(self._context, *offer))


def deleting(context: Context, question: str, delete: Callable[[], object]) -> Action:
    def ask() -> None:
        context.navigator.open(Confirmation(context, question, _("Sí, borrar"), delete))

    return Action(_("Borrar"), guarded(context, ask))


class Pager:
    """A long list, a few at a time."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._first = 0

    def part(self, count: int) -> slice:
        if self._first >= count:
            self._first = 0
        return slice(self._first, self._first + self._length)

    def turning(self, count: int) -> list[Action]:
        if count <= self._length:
            return []
        has_more = self.part(count).stop < count
        before, after = (partial(self._turn, way * self._length) for way in (-1, 1))
        return [
            Action(_("Anteriores"), before, is_enabled=self._first > 0, icon="chevron-left"),
            Action(_("Siguientes"), after, is_enabled=has_more, icon="chevron-right"),
        ]

    def _turn(self, by: int) -> None:
        self._first += by

"""Saying one thing, or asking one."""

from collections.abc import Callable, Sequence

from tutor.activity.actions import Action, Controls, Keypad, Look, retyped
from tutor.activity.context import Activity, Context
from tutor.activity.navigation import Section
from tutor.coach.reference import Example
from tutor.i18n import _
from tutor.rules.tiles import Table
from tutor.text.refusals import Refused


class Notice(Activity):
    is_card = True
    face = ""  # of whom it is about; else the teacher's is shown

    def __init__(
        self,
        context: Context,
        text: str,
        offers: Sequence[Action] = (),
        picture: Table = (),
        example: Example | None = None,
    ) -> None:
        super().__init__(context)
        self.text = text
        self.picture = picture
        self.example = example
        self._offers = offers

    @property
    def actions(self) -> list[Action]:
        return [Action(_("Entendido"), self.go_back, Look.PRIMARY), *self._offers]


def tell(context: Context, text: str) -> None:
    context.navigator.open(Notice(context, text))


class Confirmation(Notice):
    """The amber button is the one that changes nothing."""

    def __init__(
        self, context: Context, text: str, label: str, run: Callable[[], object], keep: str = ""
    ) -> None:
        super().__init__(context, text, [Action(label, run)])
        self._keep = keep or _("No, conservar")

    @property
    def actions(self) -> list[Action]:
        return [Action(self._keep, self.go_back, Look.PRIMARY), *_leaving(self, self._offers)]


class Choosing(Notice):
    @property
    def actions(self) -> list[Action]:
        return _leaving(self, self._offers)


class Apology(Notice):
    is_card = False  # the screen behind may be what failed

    @property
    def actions(self) -> list[Action]:
        return [
            Action(_("Ir al inicio"), self.go_back, Look.PRIMARY),
            Action(_("Cambiar de perfil"), lambda: self._navigator.visit(Section.PROFILE)),
        ]


class Menu(Activity):
    """The tools that a page has no room for."""

    is_card = True

    def __init__(self, context: Context, tools: Sequence[Action]) -> None:
        super().__init__(context)
        self.actions = _leaving(self, [tool._replace(repeats=False) for tool in tools])


def _leaving(card: Activity, actions: Sequence[Action]) -> list[Action]:
    """Each first takes the card away."""

    def after_leaving(run: Callable[[], object]) -> Callable[[], None]:
        def leave_and_run() -> None:
            card.go_back()
            run()

        return leave_and_run

    return [action._replace(run=after_leaving(action.run)) for action in actions]


class TextQuestion(Activity):
    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        accept: Callable[[str], object],
        then: Callable[[], None] | None = None,
        on_typing: Callable[[str], None] = lambda _text: None,
        is_long: bool = False,
    ) -> None:
        """`accept` may raise `Refused`. Without `then`, it goes back."""
        super().__init__(context)
        self.title = title
        self.text = text
        self.is_long = is_long
        self.refusal = ""
        self._accept = accept
        self._then = then or self.go_back
        self._on_typing = on_typing

    @property
    def done(self) -> Action:
        return Action(_("Listo"), self._submit, Look.PRIMARY)

    def type(self, text: str) -> None:
        self.text = text
        self._on_typing(text)

    def _submit(self) -> None:
        try:
            self._accept(self.text)
        except Refused as reason:
            self.refusal = str(reason)
        else:
            self._then()


class NumberQuestion(Activity):
    def __init__(
        self,
        context: Context,
        title: str,
        allowed: range,
        accept: Callable[[int], object],
        offered: int | None = None,
    ) -> None:
        super().__init__(context)
        self.title = title
        text = _("Escribe un número del {least} al {most}.")
        self.question = text.format(least=allowed[0], most=allowed[-1])
        self._allowed = allowed
        self._accept = accept
        self._typed, self._is_offered = "" if offered is None else str(offered), True

    @property
    def keypad(self) -> Keypad:
        return Keypad(self._typed, self._press)

    @property
    def controls(self) -> Controls:
        is_valid = bool(self._typed) and int(self._typed) in self._allowed
        return Controls(self.back, main=[Action(_("Listo"), self._submit, Look.PRIMARY, is_valid)])

    def press_key(self, name: str) -> bool:
        return self.keypad.take_key(name)

    def _press(self, key: str) -> None:
        self._typed = retyped(self._typed, key, digit_replaces=self._is_offered)
        self._is_offered = False

    def _submit(self) -> None:
        self.go_back()
        self._accept(int(self._typed))

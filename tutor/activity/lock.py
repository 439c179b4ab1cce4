"""The lock for adults. It asks for a product, so there is nothing to forget, and no secret."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.context import Context
from tutor.activity.dialogs import Choosing, NumberQuestion
from tutor.i18n import _
from tutor.storage.people import SETTING, Preference
from tutor.storage.records import Records
from tutor.storage.sealed import DEVICE

_LOCK = "candado"
# Each product has three digits, so that tapping at random seldom hits one.
_LARGE_FACTORS, _SMALL_FACTORS = [n for n in range(23, 50) if n % 10], range(6, 10)


def is_locked(context: Context) -> bool:
    return bool(_settings(context).get(_LOCK))


def guarded(context: Context, run: Callable[[], object]) -> Callable[[], None]:
    """It asks nothing within a page that has asked already."""

    def ask_first() -> None:
        if is_locked(context) and not any(each.is_guarded for each in context.navigator.stack):
            context.navigator.open(LockQuestion(context, run))
        else:
            run()

    return ask_first


def about_the_lock() -> str:
    return _(
        "Con el candado, pido una multiplicación antes de borrar algo, de cambiar perfiles, reglas "
        "o lecciones, y de abrir **Mi grupo**. No hay clave que olvidar.\n\nEvita accidentes, "
        "pero **no guarda secretos**: lo abre cualquiera que sepa multiplicar."
    )


def locking(context: Context) -> Action:
    """Puts it on, or takes it off."""
    is_on, put = is_locked(context), partial(_settings(context).put, name=_LOCK)
    if is_on:
        return Action(_("Quitar el candado"), guarded(context, partial(put, False)))
    return Action(_("Poner el candado"), partial(put, True))


def way_to_the_lock(context: Context) -> Action:
    is_on = is_locked(context)
    state = _("**El candado está puesto.**") if is_on else _("**El candado no está puesto.**")
    ways = [locking(context), Action(_("Dejarlo así"), lambda: None)]
    return Action(
        _("Candado"),
        lambda: context.navigator.open(Choosing(context, f"{state}\n\n{about_the_lock()}", ways)),
        Look.CHOSEN if is_on else Look.PLAIN,
        icon="lock" if is_on else "lock-open",
    )


class LockQuestion(NumberQuestion):
    def __init__(self, context: Context, run: Callable[[], object]) -> None:
        super().__init__(context, _("Solo para adultos"), range(10**4), lambda _answer: run())
        self._ask("")

    def _ask(self, lead: str) -> None:
        rng = self._context.rng
        first, second = rng.choice(_LARGE_FACTORS), rng.choice(_SMALL_FACTORS)
        question = _("Para abrir el candado: **¿cuánto es {first} × {second}?**")
        self.question = f"{lead} {question.format(first=first, second=second)}".strip()
        self._product, self._typed = first * second, ""

    def _submit(self) -> None:
        if int(self._typed) == self._product:
            super()._submit()
        else:
            self._ask(_("No da eso. Te pregunto otra."))


def _settings(context: Context) -> Records[Preference]:
    return Records(context.store.database, DEVICE, SETTING)

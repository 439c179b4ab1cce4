"""Picking a person by their face: the one who holds the device, or one for a seat."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Activity, Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.lock import guarded
from tutor.activity.page import Page
from tutor.activity.people.own import FaceChoice, name_of, profiles_of
from tutor.i18n import _
from tutor.rules.notation import fold
from tutor.storage.people import Person, Profile, rarest_face
from tutor.text.prose import literal
from tutor.text.refusals import Refused, checked_name


def by_name(profiles: Iterable[Profile]) -> list[Profile]:
    return sorted(profiles, key=lambda each: (not each.name, fold(each.name)))


class WhoPlays(Page):
    @property
    def controls(self) -> Controls:
        return self._offering(tools=[new_profile(self._context)])

    @property
    def people(self) -> list[Action]:
        context = self._context
        return [
            Action(
                literal(each.name) or _("Sin nombre"),
                partial(context.use_profile, each.id),
                Look.CHOSEN if each.id == context.store.profile else Look.PLAIN,
                icon=each.face,
            )
            for each in by_name(profiles_of(context).all())
        ]


def new_profile(context: Context) -> Action:
    """It asks for a name, and then for a face."""
    profiles = profiles_of(context)

    def add(name: str) -> None:
        profiles.use(profiles.add(name))

    def begin() -> None:
        context.use_profile(profiles.last_used().profile)
        context.navigator.open(FaceChoice(context, context.store.profile))

    title = _("Nombre del nuevo perfil")
    return Action(
        _("Nuevo perfil"),
        guarded(
            context, lambda: context.navigator.open(TextQuestion(context, title, "", add, begin))
        ),
    )


def ask_who_sits(
    context: Context, others: Sequence[Person], seat: Callable[[Person], None]
) -> None:
    """With no profile to offer, it goes straight to a guest's name."""
    choice = WhoSits(context, others, seat)
    context.navigator.open(choice if choice.people else choice.guests_name(then=None))


class WhoSits(Page):
    def __init__(
        self, context: Context, others: Sequence[Person], seat: Callable[[Person], None]
    ) -> None:
        super().__init__(context)
        self._others = others
        self._seat = seat

    @property
    def controls(self) -> Controls:
        def ask() -> None:
            self._navigator.open(self.guests_name(then=self.go_back))

        return self._offering(Action(_("Alguien sin perfil"), ask, icon="user-plus"))

    @property
    def people(self) -> list[Action]:
        keys = {person.key for person in self._others if person.key}
        return [
            Action(name_of(each), partial(self._seat_profile, each.id), icon=each.face)
            for each in by_name(profiles_of(self._context).all())
            if each.name and each.key not in keys
        ]

    def guests_name(self, then: Callable[[], None] | None) -> Activity:
        return TextQuestion(self._context, _("¿Cómo se llama?"), "", self._seat_guest, then)

    def _seat_profile(self, profile: int) -> None:
        person = profiles_of(self._context).person(profile)
        unused_name(person.name, self._others)
        self.go_back()
        self._seat(person)

    def _seat_guest(self, name: str) -> None:
        named = [each for each in profiles_of(self._context).all() if each.name]
        face = rarest_face([*(each.face for each in named), *2 * [p.face for p in self._others]])
        self._seat(Person(unused_name(name, self._others), face))


def unused_name(typed: str, others: Iterable[Person]) -> str:
    name = checked_name(typed)
    if any(person.name.casefold() == name.casefold() for person in others):
        text = _("Ya está jugando alguien que se llama {name}. Agrégale un apellido o un apodo.")
        raise Refused(text.format(name=literal(name)))
    return name

"""What may be done to one profile: to name it, give it a face, export it or delete it."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.page import Page, deleting
from tutor.i18n import _
from tutor.storage import exchange
from tutor.storage.people import FACES, Profile
from tutor.storage.profiles import Profiles
from tutor.text.files import slug
from tutor.text.prose import literal


def profiles_of(context: Context) -> Profiles:
    return Profiles(context.store.database)


def own_profile(context: Context) -> Profile:
    return profiles_of(context).get(context.store.profile)


def name_of(profile: Profile) -> str:
    """As prose."""
    return literal(profile.name) or _("Mi perfil")


def care_of(
    context: Context, profile: Profile, once_deleted: Callable[[], None] = lambda: None
) -> list[Action]:
    profiles, open_page = profiles_of(context), context.navigator.open
    rename = partial(profiles.rename, profile.id)

    def export() -> None:
        content = exchange.export_profile(context.store.database, profile.id)
        context.device.files.save(slug(f"rummy {profile.name}") + exchange.SUFFIX, content)

    def delete() -> None:
        profiles.delete(profile.id)
        once_deleted()
        if profile.id == context.store.profile:
            context.use_profile(profiles.last_used().profile)

    question = _(
        "¿Borrar el perfil **{name}**? Su avance, sus partidas y los marcadores que llevó se "
        "pierden para siempre. Si quieres una copia, expórtalo antes."
    )
    return [
        Action(
            _("Cambiar nombre"),
            lambda: open_page(TextQuestion(context, _("Nombre"), profile.name, rename)),
        ),
        Action(_("Cambiar dibujo"), lambda: open_page(FaceChoice(context, profile.id))),
        Action(_("Exportar"), export),
        deleting(context, question.format(name=name_of(profile)), delete),
    ]


class FaceChoice(Page):
    def __init__(self, context: Context, profile: int) -> None:
        super().__init__(context)
        self._profile = profile

    @property
    def faces(self) -> list[Action]:
        """Its own, and those that nobody else has, so that each finds theirs by it alone."""
        profiles = profiles_of(self._context)
        own, taken = profiles.get(self._profile).face, {each.face for each in profiles.all()}
        free = [face for face in FACES if face == own or face not in taken]
        return [
            Action(
                _("Dibujo {number}").format(number=FACES.index(face) + 1),
                partial(self._choose, face),
                Look.CHOSEN if face == own else Look.PLAIN,
                icon=face,
            )
            for face in (free if free[1:] else FACES)
        ]

    def _choose(self, face: str) -> None:
        profiles_of(self._context).give_face(self._profile, face)
        self.go_back()

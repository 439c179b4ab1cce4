"""What may be done to one profile: to name it, give it a face, export it or delete it."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.lock import guarded
from tutor.activity.page import Page, deleting
from tutor.i18n import _
from tutor.storage import exchange
from tutor.storage.evenings import Evening, SavedPad
from tutor.storage.people import FACES, Profile
from tutor.storage.profiles import Profiles
from tutor.storage.store import Store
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

    def ask_name() -> None:
        open_page(
            TextQuestion(context, _("Nombre"), profile.name, partial(profiles.rename, profile.id))
        )

    def export() -> None:
        content = exchange.export_profile(context.store.database, profile.id)
        context.device.files.save(slug(f"rummy {profile.name}") + exchange.SUFFIX, content)

    def delete() -> None:
        with context.store.database.changing(is_explicit=True):
            _pass_on_evenings(context, profile.id)
            profiles.delete(profile.id)
        once_deleted()
        if profile.id == context.store.profile:
            context.use_profile(profiles.last_used().profile)

    question = _(
        "¿Borrar el perfil **{name}**? Su avance y sus partidas se pierden para siempre. Si "
        "quieres una copia, expórtalo antes."
    )
    return [
        Action(_("Cambiar nombre"), guarded(context, ask_name) if profile.name else ask_name),
        Action(
            _("Cambiar dibujo"),
            guarded(context, lambda: open_page(FaceChoice(context, profile.id))),
        ),
        Action(_("Exportar"), export),
        deleting(context, question.format(name=name_of(profile)), delete),
    ]


def _pass_on_evenings(context: Context, profile: int) -> None:
    """They are the whole family's, so another profile keeps them, if there is one."""
    others = [each.id for each in profiles_of(context).all() if each.id != profile]
    if not others:
        return
    own, heir = Store(context.store.database, profile), Store(context.store.database, others[0])
    for evening in own.evenings.all().values():
        heir.keep_evening(evening)
    if (pad := own.score_pad.get()) and pad.sheet.games:
        if (heir.score_pad.get() or SavedPad()).sheet.games:
            heir.keep_evening(Evening.of(pad.sheet, context.today()))
        else:
            heir.score_pad.put(pad)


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

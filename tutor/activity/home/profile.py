"""The profile in use, with the way to its settings, and the others who share this device."""

from functools import partial

from tutor.activity.actions import Action, Door, Item, Look
from tutor.activity.author.importing import importing
from tutor.activity.author.shelf import Shelf
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.learn.sight import recent_tallies
from tutor.activity.learn.standing import standing
from tutor.activity.match.history import note_the_old
from tutor.activity.match.seats import learner
from tutor.activity.navigation import Section
from tutor.activity.preferences import Preferences
from tutor.coach.techniques import technique_name
from tutor.i18n import _, long_date
from tutor.judge.sight import PlaysSeen
from tutor.storage import exchange
from tutor.storage.profiles import Profiles
from tutor.text.files import slug
from tutor.text.prose import literal


class ProfilePage(HomePage):
    section = Section.PROFILE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._own = context.store.profile
        self._profiles = Profiles(context.store.database)

    def resume(self) -> None:
        matches = self._context.store.matches
        self.jobs.cancel()
        note_the_old(matches, matches.games(), self.jobs, lambda: self.on_change())

    @property
    def invitation(self) -> Invitation:
        settings = Action(_("Ajustes"), self._opening(Preferences), Look.PRIMARY, icon="settings")
        detail = _("Cada perfil tiene su avance, sus ajustes y sus partidas.")
        return Invitation("", self.own_name, detail, [settings])

    @property
    def story(self) -> list[tuple[str, str]]:
        """A figure, and what it counts."""
        context, store = self._context, self._context.store
        standings = [standing(lesson, context) for lesson in context.course.lessons]
        finished = sum(each.progress.is_finished for each in standings)
        tally = _("{part} de {whole}").format
        games = [game for game in store.matches.games() if game.counts_for_the_record]
        won = sum(learner(game.seats) in game.winners for game in games)
        rating, diploma, streak = (
            store.practice.rating(),
            store.diploma.get(),
            store.practice.streak.get(),
        )
        return [
            (tally(part=finished, whole=len(standings)), _("Lecciones")),
            (f"★ {sum(each.stars for each in standings)}", _("Estrellas")),
            (str(rating.points) if rating else "–", _("Puntaje")),
            (str(streak.best if streak else 0), _("Mejor racha")),
            (tally(part=won, whole=len(games)), _("Partidas ganadas")),
            ("✓", _("Diploma") + f"\n{long_date(diploma.day)}") if diploma else ("–", _("Diploma")),
        ]

    @property
    def plays_seen(self) -> list[tuple[str, PlaysSeen]]:
        """By technique, in the latest games."""
        tallies = recent_tallies(self._context.store)
        return [(technique_name(technique), tally) for technique, tally in tallies.items()]

    @property
    def others(self) -> list[Door]:
        doors = []
        for profile in self._profiles.all():
            if profile.id != self._own:
                use = partial(self._context.use_profile, profile.id)
                name = literal(profile.name) or _("Mi perfil")
                doors.append(Door(Action(name, use, icon="user"), _("Cambiar a este perfil")))
        return doors

    @property
    def items(self) -> list[Item]:
        name, rename = self._profiles.name_of(self._own), partial(self._profiles.rename, self._own)
        question = _(
            "¿Borrar el perfil **{name}**? Su avance y sus partidas se pierden para "
            "siempre. Si quieres una copia, expórtalo antes."
        )
        own = [
            Action(_("Cambiar nombre"), self._opening(TextQuestion, _("Nombre"), name, rename)),
            Action(_("Exportar"), self._export),
            self._deleting(question.format(name=self.own_name), self._delete),
        ]
        add = self._opening(
            TextQuestion, _("Nombre del nuevo perfil"), "", self._add, self._use_latest
        )
        more = [Action(_("Nuevo perfil"), add), importing(self._context, Shelf)]
        return [
            Item(_("Este perfil"), _("Expórtalo para llevar una copia a otro aparato."), own),
            Item(_("¿Juega alguien más?"), _("Con su propio perfil, nadie pierde su lugar."), more),
        ]

    def _add(self, name: str) -> None:
        self._profiles.use(self._profiles.add(name))

    def _use_latest(self) -> None:
        self._context.use_profile(self._profiles.last_used().profile)

    def _export(self) -> None:
        name = slug(f"rummy {self._profiles.name_of(self._own)}") + exchange.SUFFIX
        content = exchange.export_profile(self._context.store.database, self._own)
        self._context.device.files.save(name, content)

    def _delete(self) -> None:
        self._profiles.delete(self._own)
        self._use_latest()

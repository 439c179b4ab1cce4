"""The profile in use, with the way to its settings, and the others who share this device."""

from tutor.activity.actions import Action, Door, Item, Look
from tutor.activity.author.shelf import Shelf
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.importing import importing
from tutor.activity.learn.sight import recent_tallies
from tutor.activity.learn.standing import standing
from tutor.activity.match.history import note_the_old
from tutor.activity.match.seats import own_seat
from tutor.activity.navigation import Section
from tutor.activity.people.choosing import WhoPlays, new_profile
from tutor.activity.people.own import care_of, own_profile, profiles_of
from tutor.activity.preferences import Preferences
from tutor.coach.techniques import technique_name
from tutor.i18n import _, long_date
from tutor.judge.sight import PlaysSeen


class ProfilePage(HomePage):
    section = Section.PROFILE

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
    def doors(self) -> list[Door]:
        change = Action(_("Cambiar de perfil"), self._opening(WhoPlays), icon="users")
        has_company = len(profiles_of(self._context).all()) > 1
        return [Door(change, _("Cada quien toca su dibujo"))] if has_company else []

    @property
    def story(self) -> list[tuple[str, str]]:
        """A figure, and what it counts."""
        context, store = self._context, self._context.store
        standings = [standing(lesson, context) for lesson in context.course.lessons]
        finished = sum(each.progress.is_finished for each in standings)
        tally = _("{part} de {whole}").format
        key = own_profile(context).key
        counted = (game for game in store.matches.games() if game.counts_for_the_record)
        seats = ((own_seat(game.seats, key), game.winners) for game in counted)
        are_won = [seat in winners for seat, winners in seats if seat is not None]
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
            (tally(part=sum(are_won), whole=len(are_won)), _("Partidas ganadas")),
            ("✓", _("Diploma") + f"\n{long_date(diploma.day)}") if diploma else ("–", _("Diploma")),
        ]

    @property
    def plays_seen(self) -> list[tuple[str, PlaysSeen]]:
        """By technique, in the latest games."""
        tallies = recent_tallies(self._context.store)
        return [(technique_name(technique), tally) for technique, tally in tallies.items()]

    @property
    def items(self) -> list[Item]:
        context = self._context
        own = care_of(context, own_profile(context))
        more = [new_profile(context), importing(context, Shelf)]
        return [
            Item(_("Este perfil"), _("Expórtalo para llevar una copia a otro aparato."), own),
            Item(_("¿Juega alguien más?"), _("Con su propio perfil, nadie pierde su lugar."), more),
        ]

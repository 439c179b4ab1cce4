"""The people who share this device, from the side of the one who is using it."""

from tutor.activity.context import Context
from tutor.activity.learn.standing import standing
from tutor.activity.match.seats import learner
from tutor.i18n import _, long_date
from tutor.storage import exchange
from tutor.storage.people import Profile
from tutor.storage.profiles import Profiles
from tutor.text.files import slug


class Household:
    def __init__(self, context: Context) -> None:
        self._own, self._database = context.store.profile, context.store.database
        self._profiles, self._context = Profiles(self._database), context

    @property
    def own_name(self) -> str:
        """Empty until it is given."""
        return self._profiles.name_of(self._own)

    @property
    def others(self) -> list[Profile]:
        return [each for each in self._profiles.all() if each.id != self._own]

    @property
    def latest(self) -> int:
        """The profile to open: the one just added, or another after a deletion."""
        return self._profiles.last_used().profile

    @property
    def has_unsaved_work(self) -> bool:
        return self._database.has_unsaved_work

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
            ("✓", long_date(diploma.day) + " · " + _("Diploma"))
            if diploma
            else ("–", _("Diploma")),
        ]

    def add(self, name: str) -> None:
        self._profiles.use(self._profiles.add(name))

    def rename(self, name: str) -> None:
        self._profiles.rename(self._own, name)

    def delete_own(self) -> None:
        self._profiles.delete(self._own)

    def exported(self) -> tuple[str, bytes]:
        """A file's name, and its content."""
        name = slug(f"rummy {self.own_name}") + exchange.SUFFIX
        return name, exchange.export_profile(self._database, self._own)

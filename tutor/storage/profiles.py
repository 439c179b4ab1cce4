"""Who uses this device. Until someone adds another there is one profile, with no name."""

from tutor.i18n import _
from tutor.storage.database import Database
from tutor.storage.people import PROFILE, Profile
from tutor.storage.records import Records, next_number
from tutor.storage.sealed import DEVICE
from tutor.storage.store import PROFILE_TYPES, Store
from tutor.text.refusals import Refused, checked_name


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._records = Records(database, DEVICE, PROFILE)

    def all(self) -> list[Profile]:
        """The oldest first."""
        return sorted(self._records.all().values())

    def name_of(self, profile: int) -> str:
        found = self._records.get(str(profile))
        return found.name if found else ""

    def last_used(self) -> Store:
        if not self.all():
            with self._database.changing():
                if not self.all():  # another window may have come first
                    self._put(Profile(next_number(), ""))
        return Store(self._database, max(self.all(), key=lambda each: each.last_used).id)

    def use(self, profile: int) -> Store:
        with self._database.changing():
            latest = max((each.last_used for each in self.all()), default=0)
            self._put(Profile(profile, self.name_of(profile), latest + 1))
        return Store(self._database, profile)

    def add(self, name: str) -> int:
        """Returns its id."""
        with self._database.changing(is_explicit=True):
            profile = Profile(next_number(each.id for each in self.all()), self._unused(name))
            self._put(profile)
        return profile.id

    def rename(self, profile: int, name: str) -> None:
        with self._database.changing(is_explicit=True):
            old = self._records.get(str(profile)) or Profile(profile, "")
            self._put(old._replace(name=self._unused(name, profile)))

    def delete(self, profile: int) -> None:
        with self._database.changing(is_explicit=True):
            self._records.delete(str(profile))
            for type_name in PROFILE_TYPES:
                for key in self._database.read_all(profile, type_name):
                    self._database.write(key, None)

    def _put(self, profile: Profile) -> None:
        self._records.put(profile, str(profile.id))

    def _unused(self, text: str, owner: int | None = None) -> str:
        name = checked_name(text)
        if any(each.name.casefold() == name.casefold() and each.id != owner for each in self.all()):
            raise Refused(_("Ya hay un perfil con ese nombre. Escribe otro."))
        return name

"""Who uses this device. Until someone adds another there is one profile, with no name."""

from typing import Any, NamedTuple

from tutor.i18n import _
from tutor.storage.database import Database
from tutor.storage.records import Records, RecordType, next_number
from tutor.storage.sealed import DEVICE
from tutor.storage.store import PROFILE_TYPES, Store
from tutor.storage.values import name_or_blank, whole
from tutor.text.refusals import Refused, checked_name


class Profile(NamedTuple):
    id: int
    name: str
    last_used: int = 0  # the highest is the latest


def _profile_record(profile: Profile) -> dict[str, Any]:
    return {"id": profile.id, "nombre": profile.name, "uso": profile.last_used}


def _profile_in(record: Any) -> Profile:
    return Profile(whole(record["id"], 1), name_or_blank(record["nombre"]), whole(record["uso"]))


PROFILE = RecordType("profile", _profile_record, _profile_in)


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

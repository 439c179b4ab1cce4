"""Who uses this device. Until someone adds another there is one profile, with no name."""

import os
from collections.abc import Container, Sequence
from typing import Any

from tutor.i18n import _
from tutor.storage.database import Database
from tutor.storage.people import PROFILE, Person, Profile, rarest_face
from tutor.storage.records import Records, next_number
from tutor.storage.sealed import DEVICE
from tutor.storage.store import PROFILE_TYPES, Store
from tutor.text.files import first_free
from tutor.text.refusals import LONGEST_NAME, Refused, checked_name


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._records = Records(database, DEVICE, PROFILE)

    def all(self) -> list[Profile]:
        """The oldest first."""
        return sorted(self._records.all().values())

    def get(self, profile: int) -> Profile:
        """A blank one, if another window has deleted it."""
        return self._records.get(str(profile)) or Profile(profile, "")

    def with_key(self, key: str) -> Profile | None:
        return next((each for each in self.all() if each.key == key), None) if key else None

    def person(self, profile: int) -> Person:
        """A key is given this late so that copies of one folder do not share it."""
        with self._database.changing():
            if not self.get(profile).key:
                self._change(profile, key=os.urandom(16).hex())
            found = self.get(profile)
        return Person(found.name, found.face, found.key)

    def last_used(self) -> Store:
        if not self.all():
            with self._database.changing():
                if not self.all():  # another window may have come first
                    self._put(Profile(next_number(), ""))
        return Store(self._database, max(self.all(), key=lambda each: each.last_used).id)

    def use(self, profile: int) -> Store:
        with self._database.changing():
            latest = max((each.last_used for each in self.all()), default=0)
            self._change(profile, last_used=latest + 1)
        return Store(self._database, profile)

    def add(self, name: str, face: str = "", key: str = "") -> int:
        """Returns its id. With no `face`, it gets the one that fewest have."""
        with self._database.changing(is_explicit=True):
            others = self.all()
            number = next_number(each.id for each in others)
            face = face or rarest_face(each.face for each in others)
            self._put(Profile(number, _unused(name, others), face, key=key))
        return number

    def add_namesake(self, person: Person) -> int:
        """As `add`, with a number after a name that is taken, and another face if theirs is."""
        with self._database.changing(is_explicit=True):
            face = "" if person.face in {each.face for each in self.all()} else person.face
            return self.add(_told_apart(person.name, self._names), face, person.key)

    def roll(self, names: Sequence[str]) -> dict[str, bool]:
        """What each on a list would be called, and whether there is no such profile yet."""
        listed, known = {name.casefold() for name in names}, self._names
        called: dict[str, str] = {}
        for name in names:
            if name.casefold() in called:
                name = _told_apart(name, listed | called.keys())
            called[name.casefold()] = name
        return {name: folded not in known for folded, name in called.items()}

    def enrol(self, names: Sequence[str]) -> dict[str, bool]:
        """Makes those of the `roll` that are new, and returns it."""
        with self._database.changing(is_explicit=True):
            roll = self.roll(names)
            for name in filter(roll.get, roll):
                self.add(name)
        return roll

    def rename(self, profile: int, name: str) -> None:
        with self._database.changing(is_explicit=True):
            others = [each for each in self.all() if each.id != profile]
            self._change(profile, name=_unused(name, others))

    def give_face(self, profile: int, face: str) -> None:
        with self._database.changing(is_explicit=True):
            self._change(profile, face=face)

    def delete(self, profile: int) -> None:
        with self._database.changing(is_explicit=True):
            self._records.delete(str(profile))
            for type_name in PROFILE_TYPES:
                for key in self._database.read_all(profile, type_name):
                    self._database.write(key, None)

    @property
    def _names(self) -> set[str]:
        return {each.name.casefold() for each in self.all()}

    def _change(self, profile: int, **fields: Any) -> None:
        self._put(self.get(profile)._replace(**fields))

    def _put(self, profile: Profile) -> None:
        self._records.put(profile, str(profile.id))


def _unused(text: str, others: Sequence[Profile]) -> str:
    name = checked_name(text)
    if any(each.name.casefold() == name.casefold() for each in others):
        raise Refused(_("Ya hay un perfil con ese nombre. Escribe otro."))
    return name


def _told_apart(name: str, taken: Container[str]) -> str:
    if name.casefold() in taken:
        name = name[: LONGEST_NAME - 5].strip()  # with room for a number
    return first_free(name, lambda each: each.casefold() in taken, " ")

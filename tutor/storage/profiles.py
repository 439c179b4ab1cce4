"""Who uses this device. A new database has one profile, with no name."""

from typing import NamedTuple

from tutor.coach.refusals import Refused, checked_name
from tutor.i18n import _
from tutor.storage.database import Database
from tutor.storage.store import Store


class Profile(NamedTuple):
    id: int
    name: str


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        query = "SELECT id, name FROM profile ORDER BY id"
        return [Profile(*row) for row in self._database.read(query)]

    def name_of(self, profile: int) -> str:
        return next((each.name for each in self.all() if each.id == profile), "")

    def last_used(self) -> Store:
        query = "SELECT id FROM profile ORDER BY last_used DESC, id LIMIT 1"
        return Store(self._database, self._database.read(query)[0][0])

    def use(self, profile: int) -> Store:
        statement = (
            "UPDATE profile SET last_used = (SELECT max(last_used) + 1 FROM profile) WHERE id = ?"
        )
        self._database.write(statement, profile)
        return Store(self._database, profile)

    def add(self, name: str) -> None:
        self._database.write("INSERT INTO profile (name) VALUES (?)", self._unused(name))

    def rename(self, profile: int, name: str) -> None:
        statement = "UPDATE profile SET name = ? WHERE id = ?"
        self._database.write(statement, self._unused(name, profile), profile)

    def delete(self, profile: int) -> None:
        """Deleting the only one leaves a new one in its place."""
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM profile WHERE id = ?", (profile,))
            if not self.all():
                connection.execute("INSERT INTO profile (name) VALUES ('')")

    def _unused(self, text: str, owner: int | None = None) -> str:
        name = checked_name(text)
        if any(each.name.casefold() == name.casefold() and each.id != owner for each in self.all()):
            raise Refused(_("Ya hay un perfil con ese nombre. Escribe otro."))
        return name

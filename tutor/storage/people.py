"""The records of who a profile is, and what they prefer."""

from typing import Any, NamedTuple

from tutor.storage.records import RecordType
from tutor.storage.values import each, name_or_blank, text, whole


class Profile(NamedTuple):
    id: int
    name: str
    last_used: int = 0  # the highest is the latest


def _profile_record(profile: Profile) -> dict[str, Any]:
    return {"id": profile.id, "nombre": profile.name, "uso": profile.last_used}


def _profile_in(record: Any) -> Profile:
    return Profile(whole(record["id"], 1), name_or_blank(record["nombre"]), whole(record["uso"]))


PROFILE = RecordType("profile", _profile_record, _profile_in)


Preference = str | int | bool


def _preference_in(record: Any) -> Preference:
    return record if isinstance(record, int) else text(record)


SETTING: RecordType[Preference] = RecordType(
    "setting", lambda preference: preference, _preference_in
)
# It marks that a guided game was begun. Format 1 listed in it the tips still to be said.
TIPS: RecordType[tuple[str, ...]] = RecordType("tips", list, lambda record: each(text, record))

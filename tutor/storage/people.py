"""The records of who a profile is, and what they prefer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tutor.storage.records import RecordType
from tutor.storage.values import each, name_or_blank, text, whole

# Each is stored, and is the name of an icon. There are enough for a class.
FACES = (
    *("flower", "bike", "rocket", "cat", "bird", "heart", "dog", "fish", "crown", "turtle"),
    *("sailboat", "apple", "rabbit", "plane", "moon", "tree-pine", "panda", "cherry", "sun", "car"),
    *("grape", "snail", "umbrella", "pizza", "carrot", "train-front", "ghost", "tractor"),
    *("rainbow", "ice-cream-cone", "squirrel", "bus", "castle", "banana", "glasses", "drum"),
    *("guitar", "volleyball", "cake", "coffee"),
)
_LONGEST_KEY = 64


class Person(NamedTuple):
    """Someone at a table: a guest, unless they have a profile's `key`."""

    name: str = ""  # blank until it is given
    face: str = ""
    key: str = ""


class Profile(NamedTuple):
    id: int
    name: str
    face: str = FACES[0]
    last_used: int = 0  # the highest is the latest
    key: str = ""  # the same on every device; blank until it is first needed


def rarest_face(taken: Iterable[str]) -> str:
    return min(FACES, key=Counter(taken).__getitem__)


def face_in(record: Any) -> str:
    """Blank for one that only a later version can draw."""
    return text(record) if record in FACES else ""


def key_in(record: Any) -> str:
    if len(text(record)) > _LONGEST_KEY:
        raise ValueError("that is no key")
    return str(record)


def people_record(people: Sequence[Person]) -> dict[str, Any]:
    """All but their names, which were stored before the rest was."""
    return {"caras": [each.face for each in people], "claves": [each.key for each in people]}


def people_in(names: Any, record: Any) -> tuple[Person, ...]:
    blanks = [""] * len(names)
    faces, keys = each(face_in, record.get("caras", blanks)), record.get("claves", blanks)
    return tuple(
        Person(*fields)
        for fields in zip(each(name_or_blank, names), faces, each(key_in, keys), strict=True)
    )


def _profile_record(profile: Profile) -> dict[str, Any]:
    return {
        "id": profile.id,
        "nombre": profile.name,
        "uso": profile.last_used,
        "cara": profile.face,
        "clave": profile.key,
    }


def _profile_in(record: Any) -> Profile:
    number, name = whole(record["id"], 1), name_or_blank(record["nombre"])
    face = face_in(record.get("cara")) or FACES[(number - 1) % len(FACES)]
    return Profile(number, name, face, whole(record["uso"]), key_in(record.get("clave", "")))


PROFILE = RecordType("profile", _profile_record, _profile_in)

Preference = str | int | bool


def _preference_in(record: Any) -> Preference:
    return record if isinstance(record, int) else text(record)


SETTING: RecordType[Preference] = RecordType(
    "setting", lambda preference: preference, _preference_in
)
# It marks that a guided game was begun. Format 1 listed in it the tips still to be said.
TIPS: RecordType[tuple[str, ...]] = RecordType("tips", list, lambda record: each(text, record))

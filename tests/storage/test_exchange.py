import pytest

from tests.support.fuzzing import PROFILE
from tutor.coach.refusals import LONGEST_NAME, Refused
from tutor.storage.exchange import LARGEST_FILE, export_profile, import_profile
from tutor.storage.profiles import Profiles

GOOD = PROFILE.read_bytes()
HEADER, *_ROWS, END = GOOD.splitlines(keepends=True)
REFUSED = {
    "vacío": lambda: b"",
    "no es un perfil": lambda: bytes(range(256)),
    "más de 100 MB": lambda: HEADER + b" " * LARGEST_FILE,
    "versión más nueva": lambda: GOOD.replace(b'"formato": 1', b'"formato": 2'),
    "incompleto": lambda: GOOD.removesuffix(END),
    "dañado en la línea 2": lambda: HEADER + b"[" * 500_000 + b"\n" + END,
    "dañado en la línea 3": lambda: HEADER + b'["setting", "a", "1"]\n["profile", 1]\n' + END,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_profile_is_refused_whole_with_its_cause(store, cause):
    with pytest.raises(Refused, match=cause):
        import_profile(store.database, REFUSED[cause]())
    assert len(Profiles(store.database).all()) == 1
    assert store.database.read("SELECT * FROM setting") == []


def test_importing_twice_replaces_nothing(store):
    first, second = (import_profile(store.database, GOOD) for _time in range(2))
    assert [each.name for each in Profiles(store.database).all()] == ["", "Toñita", "Toñita 2"]
    exports = (export_profile(store.database, profile) for profile in (first, second))
    assert len({export.partition(b"\n")[2] for export in exports}) == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \t\u200b", "vacío"),
        ("x" * (LONGEST_NAME + 1), "demasiado largo"),
        ("a\0b", "no son texto"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(store, name, cause):
    with pytest.raises(Refused, match=cause):
        Profiles(store.database).add(name)

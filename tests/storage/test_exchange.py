import pytest

from tests.support.tiles import FORMATS
from tutor.storage.exchange import LARGEST_FILE, export_profile, import_profile
from tutor.storage.profiles import Profiles
from tutor.text.refusals import LONGEST_NAME, Refused

GOOD, SEALED = ((FORMATS / version / "perfil.rummy").read_bytes() for version in "12")
HEADER, *_ROWS, END = GOOD.splitlines(keepends=True)
REFUSED = {
    "vacío": lambda: b"",
    "no es un perfil": lambda: bytes(range(256)),
    "más de 100 MB": lambda: HEADER + b" " * LARGEST_FILE,
    "versión más nueva": lambda: GOOD.replace(b'"formato": 1', b'"formato": 99'),
    "incompleto": lambda: GOOD.removesuffix(END),
    "dañado en la línea 2": lambda: HEADER + b"[" * 500_000 + b"\n" + END,
    "dañado en la línea 3": lambda: HEADER + b'["setting", "a", "1"]\n["profile", 1]\n{"fin": 2}',
    "dañado en la línea 6": lambda: GOOD.replace(b'"letra", "125"', b'"letra", "[["'),
    "dañado en la línea 25": lambda: GOOD.replace(b"13N 11R 9N", b"13N 11R 8N"),
    "cambió después": lambda: SEALED.replace(b'"aciertos": 23', b'"aciertos": 22'),
    "no son texto": lambda: SEALED.replace(b'"", "tercias"', b'"", "\\ud83d"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_profile_is_refused_whole_with_its_cause(store, cause):
    with pytest.raises(Refused, match=cause):
        import_profile(store.database, REFUSED[cause]())
    assert len(Profiles(store.database).all()) == 1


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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_saved_again_by_notepad_is_the_same(store, encoding):
    resaved = SEALED.decode().replace("\n", "\r\n").encode(encoding)
    assert export_profile(store.database, import_profile(store.database, resaved)) == SEALED

import tracemalloc
from datetime import date
from functools import partial

import pytest

from tests.support.exchange import import_profile
from tests.support.games import saved_match
from tests.support.tiles import FORMATS
from tutor.bots.roster import BOTS
from tutor.bots.simulation import simulate
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.exchange import LARGEST_FILE, export_profile, read_profile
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
    "dañado en la línea 4": lambda: HEADER + b'["setting", "a", "1"]\n{"fin": 1}\n{"fin": 1}',
    "cambió después": lambda: SEALED.replace(b'"aciertos": 23', b'"aciertos": 22'),
    "no son texto": lambda: SEALED.replace(b'"", "tercias"', b'"", "\\ud83d"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_profile_is_refused_whole_with_its_cause(store, cause):
    with pytest.raises(Refused, match=cause):
        import_profile(store.database, REFUSED[cause]())
    assert len(Profiles(store.database).all()) == 1


def test_a_file_with_no_id_comes_in_once_and_never_replaces_a_namesake(store):
    first, other = (import_profile(store.database, content) for content in (GOOD, SEALED))
    before = export_profile(store.database, first)
    assert import_profile(store.database, GOOD.replace(b"\n", b"\r\n")) == first != other
    assert [each.name for each in Profiles(store.database).all()] == ["", "Toñita", "Toñita 2"]
    assert export_profile(store.database, first) == before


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
    exported = export_profile(store.database, import_profile(store.database, resaved))
    assert exported.splitlines()[1:] == SEALED.splitlines()[1:]


def peak_of(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("good", [GOOD, SEALED], ids=["format 1", "format 2"])
def test_a_damaged_profile_of_99_mb_is_refused_at_its_first_bad_line(good):
    content = good.splitlines(keepends=True)[0] + b"[]\n" * 33_000_000

    def read():
        with pytest.raises(Refused, match="dañado en la línea 2"):
            read_profile(content)

    assert peak_of(read) < len(content) / 10


def test_memory_grows_with_a_profile_little_more_than_its_file_does(store):
    (game,) = simulate([BOTS["avanzado"]] * 2, 1, 0, REGLAMENTO)
    sizes, peaks = [], []
    for _half in range(2):
        for _match in range(40):
            store.matches.save(saved_match(game), date(2027, 1, 1))
        content = export_profile(store.database, store.profile)
        read_profile(content)  # so that what it imports and caches is not counted
        sizes.append(len(content))
        peaks.append(peak_of(partial(read_profile, content)))
    assert peaks[1] - peaks[0] < 2 * (sizes[1] - sizes[0])


def test_endless_short_rows_are_refused_before_they_fill_the_memory(monkeypatch):
    monkeypatch.setattr("tutor.storage.exchange._MOST_ROWS", 100)
    rows = b"".join(b'["setting", "%d", 1]\n' % number for number in range(200))
    with pytest.raises(Refused, match="demasiadas líneas"):
        read_profile(SEALED.splitlines(keepends=True)[0] + rows)

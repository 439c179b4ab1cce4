"""A walk over TOML text that finds the line of each value, and writes its keys in lower case.

No TOML library gives lines. This one judges nothing: the parser that reads its text does.
"""

import re
from typing import NamedTuple

from tutor.rules.notation import fold

# A value's place: its keys and its indexes, such as ("paso", 2, "opciones", 0, "texto").
Address = tuple[str | int, ...]

_DEEPEST = 50
# A string may lack its end, so that no text makes the pattern go back over itself.
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'''
    r"|'''.*?(?:'{3,5}|\Z)"
    r"""|"(?:\\[^\n]|[^"\\\n])*"?"""
    r"|'[^'\n]*'?"
    r"|#[^\n]*|[\w-]+|.",
    re.DOTALL,
)
_PLAIN_KEY = re.compile(r"""["']?[\w -]+["']?""")


class Outline(NamedTuple):
    text: str  # with its keys folded, so that `[[Paso]]` joins the list of `[[paso]]`
    lines: dict[Address, int]
    repeated: list[tuple[int, str]]  # the line and name of each key that was already given


def outline_of(text: str) -> Outline:
    """Raises RecursionError for lists or keys that are nested without end."""
    walk, written, line = _Walk(), [], 1
    for token in _TOKEN.findall(text):
        written.append(walk.take(token, line))
        line += token.count("\n")
    return Outline("".join(written), walk.lines, walk.repeated)


def comments_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token.startswith("#")]


class _Walk:
    def __init__(self) -> None:
        self.lines: dict[Address, int] = {}
        self.repeated: list[tuple[int, str]] = []
        self._table: Address = ()  # that of the last header
        self._lengths: dict[Address, int] = {}  # of the lists that headers add to
        self._open: list[tuple[str, Address]] = []  # brackets and braces, with what each holds
        self._key: list[str] | None = []  # None while a value is read
        self._brackets = 0  # of the header that is being read
        self._value: Address = ()

    def take(self, token: str, line: int) -> str:
        if token == "\n" and not self._open:
            self._key, self._brackets = [], 0
        elif token.isspace() or token.startswith("#"):
            pass
        elif self._key is None or token == "}":
            self._take_value(token, line)
        else:
            return self._take_key(self._key, token, line)
        return token

    def _take_key(self, key: list[str], token: str, line: int) -> str:
        if token == "[":
            self._brackets += 1
        elif token == "]":
            self._table, self._key = self._header(key, line), None
            self._value = self._table
        elif token == "=":
            self._value, self._key = (
                (*(self._open[-1][1] if self._open else self._table), *key),
                None,
            )
            if self._value in self.lines and key:
                self.repeated.append((line, key[-1]))
            self._note(self._value, line)
        elif token != ".":
            key.append(fold(token.strip("\"'")))
            return fold(token) if _PLAIN_KEY.fullmatch(token) else token
        return token

    def _take_value(self, token: str, line: int) -> None:
        if token in ("]", "}"):
            self._value, self._key = self._open.pop()[1] if self._open else self._value, None
        elif token == "," and self._open and self._open[-1][0] == "{":
            self._key = []
        elif token == "," and self._open:
            self._value = (*self._value[:-1], int(self._value[-1]) + 1)
        else:
            self._note(self._value, line)
            if token in ("[", "{"):
                self._open.append((token, self._value))
                self._value, self._key = (*self._value, 0), [] if token == "{" else None

    def _header(self, key: list[str], line: int) -> Address:
        address: Address = ()
        for place, name in enumerate(key, start=1):
            address += (name,)
            if self._brackets > 1 and place == len(key):
                self._lengths[address] = self._lengths.get(address, 0) + 1
            if address in self._lengths:
                address += (self._lengths[address] - 1,)
        self._note(address, line)
        return address

    def _note(self, address: Address, line: int) -> None:
        if len(address) > _DEEPEST:
            raise RecursionError
        for length in range(1, len(address) + 1):
            self.lines.setdefault(address[:length], line)

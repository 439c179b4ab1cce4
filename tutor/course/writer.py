"""A lesson file in the editor. Only what is changed is written anew, so that the keys that the
editor does not know, and the comments, stay as they were.
"""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.course.goals import Goal
from tutor.course.outline import comments_in
from tutor.course.reader import FORMAT, read_stored_lesson
from tutor.course.source import UnreadableSource, load_source
from tutor.course.steps.step import Step
from tutor.rules.melds import Kind

EDITOR_MARK = b"# editor"


class Manuscript(NamedTuple):
    head: str
    steps: tuple[str, ...] = ()  # each with the comments just above it

    @classmethod
    def new(cls, lesson_id: str, title: str) -> "Manuscript":
        return cls(_edited("", {"formato": FORMAT, "id": lesson_id, "titulo": title}))

    @classmethod
    def of(cls, content: bytes) -> "Manuscript":
        """Raises `UnreadableSource`."""
        source = load_source(content)
        lines, steps = source.text.rstrip("\n").split("\n"), source.data.get("paso", [])
        if steps and not lines[source.lines["paso",] - 1].lstrip().startswith("["):
            return cls._of_a_list(source.text, steps)
        starts = [_first_comment(lines, source.lines["paso", n] - 1) for n in range(len(steps))]
        cuts = zip([0, *starts], [*starts, len(lines)], strict=True)
        head, *parts = ("\n".join(lines[start:end]).strip("\n") + "\n" for start, end in cuts)
        return cls(head, tuple(parts))

    @classmethod
    def _of_a_list(cls, text: str, steps: list[dict[str, Any]]) -> "Manuscript":
        """As in `paso = [{...}, {...}]`. Its comments go to the head."""
        parts = (_edited("[[paso]]\n", keys) for keys in steps)
        return cls(_edited(text, {"paso": None}), tuple(parts))

    @property
    def source(self) -> bytes:
        content = "\n".join([self.head, *self.steps]).encode()
        return content if EDITOR_MARK in content else EDITOR_MARK + b"\n" + content

    @property
    def title(self) -> str:
        return str(tomllib.loads(self.head).get("titulo", ""))

    @property
    def ids(self) -> list[str]:
        return [str(self.keys(index).get("id", "")) for index in range(len(self.steps))]

    def keys(self, index: int) -> dict[str, Any]:
        keys: dict[str, Any] = tomllib.loads(self.steps[index])["paso"][0]
        return keys

    def step(self, index: int) -> Step | None:
        """None if it can no longer be read."""
        lesson = read_stored_lesson(self._replace(steps=(self.steps[index],)).source)
        return lesson.steps[0] if lesson else None

    def retitled(self, title: str) -> "Manuscript":
        return self._replace(head=_edited(self.head, {"titulo": title}))

    def with_keys(self, index: int, changes: Mapping[str, object]) -> "Manuscript":
        """In that step, or in a new one after the last. None takes a key out."""
        steps = [*self.steps, "[[paso]]\n"][: max(len(self.steps), index + 1)]
        steps[index] = _edited(steps[index], changes)
        return self._replace(steps=tuple(steps))

    def moved(self, index: int, to: int) -> "Manuscript":
        steps = list(self.steps)
        steps.insert(max(0, to), steps.pop(index))
        return self._replace(steps=tuple(steps))

    def without(self, index: int) -> "Manuscript":
        return self._replace(steps=self.steps[:index] + self.steps[index + 1 :])


@lru_cache(maxsize=64)  # a screen lists them anew at every change
def manuscript_in(content: bytes) -> Manuscript | None:
    """None for a file that only an earlier version took, and whose steps cannot be told apart."""
    with suppress(UnreadableSource, LookupError, TypeError, tomllib.TOMLDecodeError):
        whole = Manuscript.of(content)
        if not load_source(content).repeated and len({"", *whole.ids}) > len(whole.steps):
            return whole
    return None


def _first_comment(lines: list[str], index: int) -> int:
    """Of those just above that line. One that closes a text in triple quotes is no comment."""
    while (
        index and lines[index - 1].startswith("#") and lines[index - 1][-3:] not in ('"""', "'''")
    ):
        index -= 1
    return index


def _edited(text: str, changes: Mapping[str, object]) -> str:
    """A comment within a value that is replaced goes to the end."""
    import tomlkit  # slow to import, and a usual start does without it

    document = tomlkit.parse(text)
    steps = document.get("paso")
    table = steps[0] if isinstance(steps, tomlkit.items.AoT) else document
    for key, value in changes.items():
        if value is None or isinstance(table.get(key), tomlkit.items.Table | tomlkit.items.AoT):
            table.pop(key, None)
        if value is not None:
            table[key] = _in_one_line(value)
    edited = tomlkit.dumps(document).strip("\n")
    kept = comments_in(edited)
    lost = [comment for comment in comments_in(text) if comment not in kept]
    return "\n".join([edited, *lost, ""])


def _in_one_line(value: object) -> object:
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(map(_in_one_line, value))
        return items.multiline(any(isinstance(each, dict) for each in value))
    return value


def goal_keys(goal: Goal) -> dict[str, object]:
    keys = {
        "fichas": goal.at_least,
        "juego": goal.new_kind and ("tercia" if goal.new_kind is Kind.GROUP else "corrida"),
        "abrir": goal.open,
        "vaciar": goal.empty_rack,
        "maximo": goal.maximum,
        "tomar": goal.draw,
    }
    return {key: value for key, value in keys.items() if value}

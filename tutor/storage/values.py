"""Checks on the JSON of a record. Each returns its value, or raises one of `UNREADABLE`."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from tutor.text.refusals import checked_name

T = TypeVar("T")

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_LARGEST = 10**18  # under SQLite's largest integer


def text(value: Any) -> str:
    _of_type(value, str).encode()  # JSON can spell half a character, which nothing can show
    return str(value)


def flag(value: Any) -> bool:
    return _of_type(value, bool)


def whole(value: Any, least: int = 0, most: int = _LARGEST) -> int:
    if not least <= _of_type(value, int) <= most:
        raise ValueError(f"{value} is not from {least} to {most}")
    return int(value)


def day(value: Any) -> date:
    return date.fromisoformat(value)


def name_or_blank(value: Any) -> str:
    return text(value) and checked_name(value)


def optional(read: Callable[[Any], T], value: Any) -> T | None:
    return None if value is None else read(value)


def each(read: Callable[[Any], T], values: Any) -> tuple[T, ...]:
    return tuple(map(read, _of_type(values, list)))


def by_name(read: Callable[[Any], T], values: Any) -> dict[str, T]:
    return {text(name): read(value) for name, value in _of_type(values, dict).items()}


def _of_type(value: Any, wanted: type[T]) -> T:
    if type(value) is not wanted:
        raise TypeError(f"expected {wanted.__name__}, not {type(value).__name__}")
    return value

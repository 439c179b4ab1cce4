"""A text cut into rows, without the marks of a list or of a quotation."""

import re

from tutor.rules.melds import SHORTEST
from tutor.rules.typed.slips import NotationError, Slip
from tutor.rules.typed.tokens import HYPHENS, Token, tokens_of, without_invisibles

_LINE_BREAK = re.compile(r"[\n\r\v\f\x85\u2028\u2029]")
_ROW_BREAK = re.compile(r"[|/;]")
_BRACKETED = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_QUOTED = re.compile(r"""["'“‘]([^"'“”‘’]*)["'”’]""")
_MENTION = re.compile(r"\{([0-9]+[a-z]|c)\}", re.IGNORECASE)  # as a lesson names one tile
_AS_BRACKETS = str.maketrans("{}«»", "()()")
_DASH = f"[{re.escape(''.join(sorted(HYPHENS)))}]"
_BULLET = re.compile(rf"^(?:[•·◦▪]|{_DASH}\s)")
_LINE_NUMBER = re.compile(rf"([0-9]{{1,2}})(?:\.{_DASH}|[.)])")
# A number that may count the lines, and may be a tile's.
_BARE_LINE_NUMBER = re.compile(rf"([0-9]{{1,2}})(\s*{_DASH}\s*|\s+)(.+)")


def lines_of(text: str) -> list[str]:
    text = without_invisibles(text).strip()
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1]
    return [line.strip() for line in _LINE_BREAK.split(text) if line.strip()]


def rows_of(lines: list[str]) -> list[str]:
    parts = (part for line in _unlisted(lines) for part in _ROW_BREAK.split(line))
    return [row for part in parts for row in _unbracketed(part)]


def check_list_marks(lines: list[str]) -> None:
    """Refuses those that could be tiles."""
    if len(lines) > 1 and all(line.startswith("*") for line in lines):
        raise NotationError(Slip.JOKER_OR_MARK, lines[0])
    if lines and all(_may_be_numbered(line, n, len(lines)) for n, line in enumerate(lines, 1)):
        raise NotationError(Slip.TILE_OR_LINE_NUMBER, lines[0])


def _may_be_numbered(line: str, number: int, count: int) -> bool:
    found = _BARE_LINE_NUMBER.fullmatch(line)
    if not found or int(found[1]) != number:
        return False
    mark, rest = found[2], tokens_of(found[3])
    is_a_meld = sum(token.is_item for token in rest) >= SHORTEST
    if mark.isspace():  # unless the number has its colour, or begins a run
        return count > 1 and is_a_meld and not _goes_on_from(number, rest[0])
    if mark[-1].isspace():  # no range is typed as "1- 4"
        return count > 1 or not mark[0].isspace()
    is_a_chain = any(token.text in HYPHENS for token in rest[:SHORTEST])
    return count > 1 and is_a_meld and not is_a_chain


def _goes_on_from(number: int, token: Token) -> bool:
    return token.number == number + 1 or (token.is_color and not token.is_prefixed)


def _unlisted(lines: list[str]) -> list[str]:
    """Without the bullets or the numbers that can be nothing else."""
    marks = [_LINE_NUMBER.match(line) for line in lines]
    numbers = [int(mark[1]) for mark in marks if mark]
    if len(lines) > 1 and numbers == [*range(1, len(lines) + 1)]:
        return [_LINE_NUMBER.sub("", line, count=1) for line in lines]
    return [_BULLET.sub("", line) for line in lines]


def _unbracketed(part: str) -> list[str]:
    """Brackets enclose whole rows. Anywhere else they might be a note, as in `C (5R)`."""
    typed = part.strip().removesuffix(".")
    part = _MENTION.sub(r"\1 ", typed).translate(_AS_BRACKETS)
    if not set(part) & set("()[]"):
        return [part]
    if set(_BRACKETED.sub(" ", part).replace(",", " ").split()) - {"y", "Y", "-"}:
        raise NotationError(Slip.STRAY_BRACKET, typed)
    return [round_ or square for round_, square in _BRACKETED.findall(part)]

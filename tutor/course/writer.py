"""Writes the lesson files that the editor makes."""

from tutor.course.goals import Goal
from tutor.course.reader import FORMAT
from tutor.course.source import load_source
from tutor.course.steps.puzzle import Puzzle
from tutor.rules.melds import Kind
from tutor.rules.notation import format_tiles

EDITOR_MARK = b"# editor"


def new_lesson(lesson_id: str, title: str) -> bytes:
    import tomlkit  # slow to import, and a usual start does without it

    return tomlkit.dumps({"formato": FORMAT, "id": lesson_id, "titulo": title}).encode()


def with_puzzle(content: bytes, puzzle: Puzzle) -> bytes:
    """The file, as UTF-8 and with its comments, with one more step at its end."""
    import tomlkit

    document = tomlkit.parse(load_source(content).text.rstrip("\n") + "\n")
    steps = document.setdefault("paso", tomlkit.aot())
    is_inline = isinstance(steps, tomlkit.items.Array)
    step, goal = tomlkit.inline_table() if is_inline else tomlkit.table(), tomlkit.inline_table()
    goal.update(goal_keys(puzzle.goal))
    position = puzzle.position
    keys = {
        "id": puzzle.id,
        "tipo": puzzle.name,
        "texto": puzzle.text,
        "mesa": [*map(format_tiles, position.table)],
        "base": format_tiles(position.rack),
        "bajado": position.opened,
        "solucion": [*map(format_tiles, puzzle.given_solution)],
        "meta": goal,
    }
    step.update({key: value for key, value in keys.items() if value != []})
    steps.append(step)
    (steps if is_inline else step).comment(EDITOR_MARK.decode())
    return tomlkit.dumps(document).encode()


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

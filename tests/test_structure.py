"""What docs/architecture.md promises of the code, where import-linter cannot tell."""

import ast
import re
from collections import Counter

from scripts.extract_messages import ROOT
from tutor.course.steps.kinds import KINDS


def sources(folder):
    return {path: path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py")}


def test_no_two_classes_share_a_name():
    names = Counter(re.findall(r"^class ([A-Z]\w*)", "\n".join(sources("tutor").values()), re.M))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_screen_reaches_the_store():
    assert [path for path, text in sources("tutor/ui/screens").items() if ".store." in text] == []


def test_the_interface_knows_no_kind_of_step():
    modules = [f".steps.{kind.__name__.lower()} import" for kind in KINDS.values()]
    text = "\n".join(sources("tutor/ui").values())
    assert [module for module in modules if module in text] == []


def screens():
    return {path.name: ast.parse(text) for path, text in sources("tutor/ui/screens").items()}


def words_in(tree):
    """Of its names and its imports; not of its texts."""
    for node in ast.walk(tree):
        for field in ("id", "attr", "name", "arg", "module"):
            name = getattr(node, field, None) or ""
            yield from (word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name))


def test_no_screen_names_a_pixel_a_rectangle_or_a_kind_of_device():
    banned = {"px", "dp", "pixel", "pixels", "rect", "rectangle", "width", "height", "pos"}
    banned |= {"phone", "tablet", "upright", "window", "density", "scale", "geometry", "kivy"}
    named = {name: banned.intersection(words_in(tree)) for name, tree in screens().items()}
    assert {name: words for name, words in named.items() if words} == {}


def test_no_screen_gives_a_node_a_length():
    """A gap has a name. What may be given a number takes a count or a share."""
    takes_a_length = {"Box", "space", "Style", "icon", "strip", "portrait"}
    found = []
    for name, tree in screens().items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            given = [*call.args, *(each.value for each in call.keywords)]
            numbers = [each.value for each in given if isinstance(each, ast.Constant)]
            is_large = any(isinstance(number, int | float) and number > 5 for number in numbers)
            if is_large or getattr(call.func, "id", "") in takes_a_length:
                found.append((name, ast.unparse(call)))
    assert found == []


def test_no_screen_makes_an_action():
    texts = sources("tutor/ui/screens").items()
    assert [path for path, text in texts if re.search(r"\b(Action|options?)\(", text)] == []

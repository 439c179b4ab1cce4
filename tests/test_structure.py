"""What docs/architecture.md promises of the code, where import-linter cannot tell."""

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

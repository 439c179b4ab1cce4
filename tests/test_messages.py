import ast
import re

from scripts.extract_messages import ROOT, TEMPLATE, template
from tutor import i18n, resources
from tutor.course.catalog import built_in_course


def test_the_template_is_up_to_date():
    stored = TEMPLATE.read_bytes().replace(b"\r\n", b"\n")
    assert stored == template(), "run python -m scripts.extract_messages"


def test_no_spanish_sentence_escapes_gettext():
    spanish = re.compile(r"[áéíóúñ¿¡]|\b(el|la|los|las|de|tu|una?) \w", re.IGNORECASE)
    strays = []
    for path in ROOT.glob("tutor/**/*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        calls = [n for n in nodes if getattr(getattr(n, "func", 0), "id", 0) in MARKERS]
        exempt = {argument for call in calls for argument in call.args}
        exempt |= {node.value for node in nodes if isinstance(node, ast.Expr)}  # docstrings
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in exempt]
        strays += [t for t in texts if isinstance(t, str) and " " in t and spanish.search(t)]
    assert strays == []


MARKERS = ("_", "N_", "ngettext")


def test_a_catalogue_translates_messages_and_lessons(tmp_path, monkeypatch):
    entries = {"Tercias": "Groups", "Pista": "Hint"}
    po = "".join(f'msgid "{es}"\nmsgstr "{en}"\n\n' for es, en in entries.items())
    (tmp_path / "en.po").write_text(po)
    monkeypatch.setattr(resources, "LOCALES", tmp_path)
    i18n.use_language("en")
    try:
        assert i18n._("Pista") == "Hint"
        assert built_in_course().find("tercias").title == "Groups"
        assert i18n.all_of("abc") == "a, b, and c"
    finally:
        i18n.use_language("es")

import ast
import os
import re
import shutil
import subprocess
from itertools import chain

import pytest
from babel.messages.pofile import read_po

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
    assert sorted(strays) == ["Doña Chelo", "Doña Meche", "Doña Tere"]


MARKERS = ("_", "N_", "ngettext")


def catalogue(path):
    with path.open("rb") as file:
        return {message.id: message for message in read_po(file) if message.id}


def marks_in(text):
    """Placeholders and tiles, and whether every bold stretch is closed."""
    return sorted(set(re.findall(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]\b", text))), text.count("**") % 2


@pytest.mark.parametrize("language", i18n.languages()[1:])
def test_every_message_is_translated_with_the_same_placeholders(language):
    messages = catalogue(resources.LOCALES / f"{language}.po")
    assert messages.keys() == catalogue(TEMPLATE).keys()
    for message in messages.values():
        forms = zip(message.id, message.string, strict=True)
        for source, translation in (
            forms if message.pluralizable else [(message.id, message.string)]
        ):
            assert translation and not message.fuzzy, source
            assert marks_in(translation) == marks_in(source), source


def test_english_reaches_messages_lessons_and_lists():
    i18n.use_language("en")
    try:
        assert i18n._("Pista") == "Hint"
        assert built_in_course().find("tercias").title == "Groups"
        assert i18n.all_of("abc") == "a, b, and c"
    finally:
        i18n.use_language("es")


@pytest.mark.skipif(not shutil.which("hunspell"), reason="it needs hunspell and its es_MX words")
def test_lessons_and_messages_are_spelled_right():
    sources = [m.id if m.pluralizable else [m.id] for m in catalogue(TEMPLATE).values()]
    text = re.sub(r"\{[^{}]*\}|%\S+|«[^»]*»", " ", "\n".join(chain.from_iterable(sources)))
    command, environment = ["hunspell", "-d", "es_MX", "-i", "utf-8", "-l"], {"LC_ALL": "C.UTF-8"}
    found = subprocess.run(
        command,
        input=text,
        capture_output=True,
        encoding="utf-8",
        check=True,
        env=os.environ | environment,
    )
    known = (resources.LOCALES / "palabras.txt").read_text("utf-8").split()
    assert {word.lower() for word in found.stdout.split()} - set(known) == set()

"""Writes locales/messages.pot from the code and the lessons.

python -m scripts.extract_messages
"""

import io

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from tutor import resources
from tutor.course.catalog import INDEX, read_index
from tutor.course.reader import read_lesson_file

TEMPLATE = resources.LOCALES / "messages.pot"
ROOT = resources.LOCALES.parent


def extract_lesson(file, _keywords, _comment_tags, options):
    """A Babel extractor. The reader itself says which texts are translated."""
    path, texts = ROOT / file.name, []

    def collect(text):
        texts.append(text)
        return text

    (read_index if path.name == INDEX else read_lesson_file)(path, collect)
    return [(0, "_", text, []) for text in texts if text]


def template():
    catalog = Catalog(charset="utf-8")
    for method, pattern in (("python", "tutor/**/*.py"), (extract_lesson, "lessons/*.toml")):
        for path in sorted(ROOT.glob(pattern), key=lambda path: path.parts):
            for _line, message, _comments, _context in extract_from_file(method, path):
                catalog.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for message in catalog:
        message.flags.clear()  # Babel's guesses differ between its versions
    written = io.BytesIO()
    write_po(written, catalog, width=0, omit_header=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())

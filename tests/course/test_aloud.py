import re
import shutil
import subprocess
import wave
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from scripts.extract_messages import TEMPLATE
from tests.support.sampling import sampled
from tutor import i18n
from tutor.text.aloud import aloud
from tutor.ui.platform.computer_voice import command_for


def texts_of_the_course():
    with TEMPLATE.open("rb") as file:
        return [m.id for m in read_po(file) if any("lessons/" in at for at, _n in m.locations)]


@pytest.mark.parametrize(
    ("prose", "words"),
    [
        ("**Arrastra** tu {7R}.", "Arrastra tu siete rojo."),
        ("El {C} hace de {13N}", "El comodín hace de trece negro"),
        ("✓ 25 + 3 = **28**. Se anota −17.", "25 más 3 son 28. Se anota menos 17."),
        ("Baja la tercia de treses y tus treces", "Baja la tercia del tres y tus fichas del trece"),
    ],
)
def test_prose_is_spoken_as_a_person_would(prose, words):
    assert aloud(prose) == words


@pytest.mark.parametrize("language", i18n.languages())
def test_the_course_is_spoken_with_nothing_but_words_and_numbers(language):
    i18n.use_language(language)
    try:
        spoken = [aloud(i18n._(text)) for text in texts_of_the_course()]
    finally:
        i18n.use_language("es")
    assert len(spoken) > 600
    assert [words for words in spoken if not re.fullmatch(r"(?:[^\W_]|[ .,;:¿?¡!'])*", words)] == []
    assert [words for words in spoken if not words or re.search(r"\d[RANV]\b", words)] == []


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng")
@pytest.mark.parametrize("part", sampled(range(4), every=4))
def test_espeak_speaks_every_sentence_of_the_course(part):
    for words in map(aloud, texts_of_the_course()[part::4]):
        command = [*command_for("es"), "--stdout"]
        sound = subprocess.run(command, input=words.encode(), capture_output=True, check=True)
        with wave.open(BytesIO(sound.stdout)) as file:
            seconds = len(sound.stdout) / file.getsampwidth() / file.getframerate()
        assert seconds > 0.15 * len(words.split()), words

import re

import pytest

from tutor.course.steps.question import Question
from tutor.text.prose import plain

# Each term, and the step that introduces it.
TERMS = {
    r"\bbases?\b": "fichas/meta",
    r"\btercias?\b": "fichas/un-turno",
    r"\bcorridas?\b": "fichas/un-turno",
    r"\bgemel[ao]s?\b": "fichas/gemelas",
    r"\bcomod[ií]n": "fichas/cuantas",
    r"\bmontón": "turno/monton",
    r"bajada inicial|\bb[aá]ja(rse|rte|te)\b": "bajada/que-es",
    r"jugar la mesa": "mesa/de-nadie",
    r"\b(irse|irte|vete)\b": "puntos/irse",
    r"\blibera": "mesa/no-regresa",
    r"\brecorr": "recorrer/mira",
    r"\breacomod": "reacomodar/mira",
    r"\bencuentro\b": "costumbres/encuentro",
}


def texts_of(step):
    options = step.options if isinstance(step, Question) else ()
    extras = [getattr(step, "retry", ""), *getattr(step, "reasons", {}).values()]
    said = [step.text, step.success, *step.hints, *step.advice.values(), *step.captions, *extras]
    return [
        plain(text) for text in said + [t for each in options for t in (each.text, each.reason)]
    ]


@pytest.fixture
def steps(course):
    return {f"{each.id}/{step.id}": step for each in course.lessons for step in each.steps}


def test_at_most_45_words_at_a_time_in_short_sentences(steps):
    for name, step in steps.items():
        for text in texts_of(step):
            assert len(text.split()) <= 45, name
            assert all(len(sentence.split()) <= 25 for sentence in re.split("[.?!]", text)), name


@pytest.mark.parametrize("term", TERMS)
def test_no_term_is_used_before_it_is_taught(steps, term):
    uses = (n for n, step in steps.items() if re.search(term, " ".join(texts_of(step)).lower()))
    assert next(uses) == TERMS[term]

import re

import pytest

from scripts.extract_messages import TEMPLATE
from tutor.course.steering import can_be_met_with
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import Question
from tutor.solver.task import carry_on
from tutor.text.prose import plain

# Each term, and the step that introduces it.
TERMS = {
    r"\bbases?\b": "fichas/arrastra",
    r"\bcorridas?\b": "fichas/arrastra",
    r"\btercias?\b": "fichas/toca",
    r"\bgemel[ao]s?\b": "fichas/gemelas",
    r"\bmontón": "corridas/partida",
    r"\bcomod[ií]n": "comodin/hueco",
    r"bajada inicial|\bb[aá]ja(rse|rte|te)\b": "bajada/bajate",
    r"jugar la mesa": "mesa/de-nadie",
    r"\bsobra": "mesa/quita",
    r"\b(irse|irte|vete)\b": "puntos/irse",
    r"\bencuentro\b": "costumbres/encuentro",
    r"\bentran? directo": "buscar/directo",
    r"\blibera|\brescat": "liberar/la-idea",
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


def test_thirty_words_at_a_time_at_most_in_short_sentences(steps):
    for name, step in steps.items():
        for text in texts_of(step):
            assert len(re.findall(r"\w+", text)) <= 30, name
            assert all(len(sentence.split()) <= 25 for sentence in re.split("[.?!]", text)), name


def test_no_message_has_a_phrase_that_misleads():
    misleading = (
        r"\bvete\b|se acostumbra que|Todavía no\. Esa|Juego nuevo|Mezcla colores|Costumbre K"
    )
    assert re.findall(misleading, TEMPLATE.read_text("utf-8"), re.IGNORECASE) == []


@pytest.mark.parametrize(
    "misuse",
    [
        r"\b[Tt]om(a|é|ó|aste|alo|ala) (toda |fichas de |\{tiles|.{0,25}de la mesa)",
        r"\b([Dd]eshaz|[Dd]eshice|deshacer (un|el|los|la) )",
        r"\b(doses|treses|doces|treces)\b",
        r"fila marcada",
        r"\b[Rr]epas\w+ (la regla|el ejercicio|la lección)|Repasemos",
        r"\b[Rr]egres\w+ (a tu turno|un paso|mañana)",
        r"\b[Qq]uita (las|el|la) que sobra",
    ],
)
def test_each_word_of_the_glossary_is_for_one_thing(misuse):
    assert re.findall(f"^.*(?:{misuse}).*$", TEMPLATE.read_text("utf-8"), re.MULTILINE) == []


def test_no_correction_of_a_set_just_begun_works_against_the_steps_goal(steps):
    for name, step in steps.items():
        for tile in set(step.rack) if isinstance(step, Puzzle) and len(step.table) < 9 else ():
            found = step.judge((*step.table, (tile,))).correction
            is_of_use = can_be_met_with((tile,), step.goal, step.position, carry_on)
            if step.position.opened:
                assert found.takes_back != is_of_use, (name, tile)
            if found.from_rack:
                laid = tile, *found.from_rack
                assert can_be_met_with(laid, step.goal, step.position, carry_on), (name, tile)


def test_every_step_has_a_picture(steps):
    assert [name for name, s in steps.items() if not (s.table or s.rack or s.staging)] == []


def test_no_correction_uses_a_term_before_it_is_taught(steps):
    """For every way of putting one tile of the rack down."""
    untaught = dict(TERMS)
    for name, step in steps.items():
        untaught = {term: where for term, where in untaught.items() if where != name}
        if not isinstance(step, Puzzle):
            continue
        table = step.position.table
        tries = [(*table, (tile,)) for tile in step.rack] + [
            (*table[:index], (*row, tile), *table[index + 1 :])
            for index, row in enumerate(table)
            for tile in step.rack
        ]
        said = plain(" ".join(step.judge(after).text for after in tries)).lower()
        assert [term for term in untaught if re.search(term, said)] == [], name


@pytest.mark.parametrize("term", TERMS)
def test_no_term_is_used_before_it_is_taught(steps, term):
    uses = (n for n, step in steps.items() if re.search(term, " ".join(texts_of(step)).lower()))
    assert next(uses) == TERMS[term]

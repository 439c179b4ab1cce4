"""The course is tested as code is mutation-tested: no wrong belief may get through it."""

import pytest

from tests.support.believers import Believer
from tutor.rules.rulesets import REGLAMENTO
from tutor.text.prose import plain
from tutor.training.exam import question, topics

# The belief; the words that state the right rule; the exam's question on it.
BELIEFS = {
    "13 leads to 1": (Believer(wraps=True), "del 13 no sigue el 1", "vuelta"),
    "a group may repeat a colour": (
        Believer(repeats_colors=True),
        "de distinto color",
        "color_repetido",
    ),
    "a group may have five": (Believer(longest_group=5), "cuatro como máximo", "de_cinco"),
    "a group has only three": (Believer(longest_group=3), "puede llevar cuatro", "de_cuatro"),
    "two tiles make a meld": (Believer(shortest=2), "al menos tres fichas", "par"),
    "a run may mix colours": (Believer(mixes_colors=True), "toda del mismo color", "mezcla"),
    "a run may skip": (Believer(skips=1), "no se salta números", "salto"),
    "the opening needs 30": (Believer(minimum=30), "bastan 25 puntos", "bastan_25"),
    "any meld opens": (Believer(minimum=0), "debe sumar 25 o más", "faltan_puntos"),
    "the opening is one meld": (
        Believer(opens_with_one_meld=True),
        "entre varios juegos",
        "varios_juegos",
    ),
    "a joker opens at its face": (Believer(joker_opens_at_face=True), "cuenta 25", "comodin_25"),
    "table tiles help to open": (
        Believer(table_counts_in_opening=True),
        "así que no cuenta",
        "solo_tuyas",
    ),
    "the table is closed in that turn": (
        Believer(table_closed_in_opening=True),
        "en el mismo turno",
        "mismo_turno",
    ),
    "a drawn tile is played at once": (
        Believer(plays_drawn_tile=True),
        "se acaba tu turno",
        "tomada",
    ),
    "a freed joker is kept": (
        Believer(keeps_joker=True),
        "ninguna ficha regrese",
        "comodin_guardado",
    ),
    "scraps may stay on the table": (
        Believer(leaves_scraps=True),
        "se quedarían solos",
        "filas_completas",
    ),
    "a joker in the rack is free": (Believer(joker_costs=0), "cuesta 25", "puntos"),
}


def corrections(believer, steps):
    verdicts = (v for step in steps if step.edition is REGLAMENTO for v in believer.verdicts(step))
    return [plain(verdict.text) for verdict in verdicts if not verdict.is_right]


def test_a_learner_with_no_wrong_belief_is_never_corrected(course):
    exam = [question(topic, seed) for seed in range(10) for topic in topics(seed)]
    lessons = [step for lesson in course.lessons for step in lesson.steps]
    assert corrections(Believer(), lessons + exam) == []


@pytest.mark.parametrize("belief", BELIEFS)
def test_the_rulebooks_lessons_catch_it_and_tell_the_right_rule(course, belief):
    believer, rule, _topic = BELIEFS[belief]
    told = corrections(believer, [s for lesson in course.units[0].lessons for s in lesson.steps])
    assert any(rule in text for text in told), told


@pytest.mark.parametrize("belief", BELIEFS)
def test_it_fails_the_exams_question_on_it_every_time(course, belief):
    believer, _rule, topic_id = BELIEFS[belief]
    topic = next(each for each in topics(0) if each.id == topic_id)
    assert all(corrections(believer, [question(topic, seed)]) for seed in range(40))
    assert corrections(believer, course.find(topic.lesson).steps), "its lesson does not teach it"

"""The course is tested as code is mutation-tested: no wrong belief may get through it."""

import pytest

from tests.support.believers import Believer
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.exams import Sitting, answer_key
from tutor.text.prose import plain
from tutor.training.exam import LATER_TOPICS, TRIES, question, topics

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
        "no puede pasar a tu base",
        "comodin_guardado",
    ),
    "scraps may stay on the table": (
        Believer(leaves_scraps=True),
        "se quedarían solos",
        "filas_completas",
    ),
    "a joker in the rack is free": (Believer(joker_costs=0), "cuesta 25", "puntos"),
    "moving the table is a play": (Believer(lays_nothing=True), "al menos una ficha", "sin_bajar"),
    "23 points open": (Believer(minimum=23), "debe sumar 25 o más", "faltan_puntos"),
    "the opening must pass 25": (Believer(minimum=26), "bastan 25 puntos", "bastan_25"),
    "a run has five at most": (Believer(longest_run=5), "puede ser larga", "larga"),
    "a run has twelve at most": (Believer(longest_run=12), "puede ser larga", "larga"),
    "a run has four at least": (Believer(shortest_run=4), "números seguidos", "puente"),
    "one joker to a meld": (Believer(most_jokers=1), "los dos comodines", "dos_comodines"),
    "no joker in a group": (Believer(joker_in_groups=False), "sustituye", "comodin_en_tercia"),
    "no joker at a run's end": (Believer(joker_at_ends=False), "sustituye", "dos_comodines"),
    "no joker inside a run": (Believer(joker_in_gaps=False), "llena un hueco", "puente"),
    "the table only grows": (Believer(rearranges=False), "partir en dos", "mesa_de_todos"),
    "melds have owners": (Believer(adds_to_others=False), "partir en dos", "mesa_de_todos"),
    "a meld with a joker cannot lend": (
        Believer(jokers_meld_lends=False),
        "también presta",
        "presta_con_comodin",
    ),
    "no two melds may be equal": (
        Believer(allows_equal_melds=False),
        "dos juegos iguales",
        "juegos_iguales",
    ),
    "a tile just laid cannot move again": (
        Believer(moves_a_laid_tile=False),
        "se puede mover otra vez",
        "recien_bajada",
    ),
}


def corrections(believer, steps):
    verdicts = (v for step in steps if step.edition is REGLAMENTO for v in believer.verdicts(step))
    return [plain(verdict.text) for verdict in verdicts if not verdict.is_right]


def test_a_learner_with_no_wrong_belief_is_never_corrected(course):
    exam = [question(topic, seed) for seed in range(10) for topic in topics(seed)]
    lessons = [step for lesson in course.lessons for step in lesson.steps]
    assert corrections(Believer(), lessons + exam) == []


@pytest.mark.parametrize("belief", BELIEFS)
def test_the_two_chapters_on_the_rules_catch_it_and_tell_the_right_rule(course, belief):
    believer, rule, _topic = BELIEFS[belief]
    lessons = [lesson for unit in course.units[:2] for lesson in unit.lessons]
    told = corrections(believer, [step for lesson in lessons for step in lesson.steps])
    assert any(rule in text.lower() for text in told), told


@pytest.mark.parametrize("belief", BELIEFS)
def test_it_fails_the_exams_question_on_it_every_time(course, belief):
    believer, _rule, topic_id = BELIEFS[belief]
    topic = next(each for each in topics(0) if each.id == topic_id)
    assert all(
        corrections(believer, [question(topic, seed, tries=seed % TRIES)]) for seed in range(40)
    )
    assert corrections(believer, course.find(topic.lesson).steps), "its lesson does not teach it"


def sit(believer, sitting):
    while not sitting.is_over:
        topic = sitting.pending[0]
        tries = len(sitting.tries(topic))
        # A technique is slow to make, and is given as solved: that can only help.
        asked = [question(topic, sitting.seed, tries=tries)] if topic.rule else []
        sitting = sitting.with_answers({answer_key(topic, tries): not corrections(believer, asked)})
    return sitting


@pytest.mark.parametrize("belief", BELIEFS)
def test_it_never_earns_the_diploma_however_often_it_tries(belief):
    sitting = Sitting(0, {})
    for seed in range(1, 20):
        sitting = sit(BELIEFS[belief][0], sitting)
        assert not sitting.is_passed
        sitting = sitting.followed_by(seed)


def test_an_exam_of_38_questions_that_was_failed_asks_only_what_it_missed_or_lacked():
    answers = {topic.id: topic.id != "par" for topic in topics(0) if topic not in LATER_TOPICS}
    following = Sitting(0, answers, is_passed=False).followed_by(1)
    assert [topic.id for topic in following.pending] == ["par", *(t.id for t in LATER_TOPICS)]


def test_the_diploma_needs_every_rule_of_the_rulebook():
    assert sit(Believer(), Sitting(0, {})).is_passed
    assert {topic.rule for topic in topics(0)} >= {f"R{number}" for number in range(1, 18)}


@pytest.mark.parametrize("seed", range(5))
def test_no_three_questions_in_a_row_are_asked_alike(seed):
    asked = [question(topic, seed).text if topic.rule else topic.id for topic in topics(seed)]
    assert all(len(set(asked[start : start + 3])) > 1 for start in range(len(asked) - 2))


def test_a_second_try_has_other_tiles():
    for topic in (each for each in topics(0) if each.rule):
        first, second = (question(topic, 0, tries=tries) for tries in range(TRIES))
        assert (first.table, first.rack) != (second.table, second.rack) or first.staging, topic.id

import re

import pytest

from tutor.course.catalog import built_in_course
from tutor.course.reader import read_lesson
from tutor.i18n import use_language
from tutor.paper.sheets import worksheet
from tutor.paper.worksheets import of_lesson, of_misconception
from tutor.rules.faults import row_faults
from tutor.rules.notation import parse_table
from tutor.training.misconceptions import MISCONCEPTIONS

OF_THE_SCREEN = {"es": r"\b(t[oó]ca(l[oa]s?)?|arrastra|botón)\b", "en": r"\b(tap|drag|button)\b"}


@pytest.mark.parametrize("language", OF_THE_SCREEN)
def test_every_lesson_has_a_sheet_that_does_not_speak_of_the_screen(language):
    use_language(language)
    try:
        sheets = [of_lesson(lesson, is_ours=True) for lesson in built_in_course().lessons]
    finally:
        use_language("es")
    tasks = [task for sheet in sheets for task in sheet.tasks]
    assert all(len(sheet.tasks) >= 4 for sheet in sheets) and all(task.answer for task in tasks)
    prompts = (re.sub(r"\b(le|se) toca", "", task.prompt) for task in tasks)
    assert [each for each in prompts if re.search(OF_THE_SCREEN[language], each, re.I)] == []


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_a_misconceptions_sheet_has_cases_that_tell_it_from_the_rule(course, name):
    belief = MISCONCEPTIONS[name]
    sheet, rows = of_misconception(belief, course), parse_table(belief.rows)
    assert sheet.reminder and len(sheet.tasks) >= 2
    if name == "bajada-corta":
        assert [task.answer[:2] for task in sheet.tasks[:6]] == ["No", "Sí", "No", "Sí", "Sí", "No"]
    elif rows:
        shows_it = [any(f.problem in belief.problems for f in row_faults(row)) for row in rows]
        assert shows_it == [bool(row_faults(row)) for row in rows] and sum(shows_it) == 3


def test_a_sheet_has_a_name_room_to_write_and_answers_apart_and_keeps_text_as_text():
    step = 'id = "a"\ntipo = "jugada"\ntexto = "Toca <i>"\nbase = "1-3R"\nmeta = {vaciar = true}'
    source = f'formato = 1\nid = "x"\ntitulo = "<b>&"\n[[paso]]\n{step}'
    html = worksheet(of_lesson(read_lesson(source.encode()).lesson, is_ours=False)).decode()
    front, answers = html.split('<h1 class="new-page">')
    assert "Nombre:" in front and front.count('class="line"') == 2
    assert "&lt;b&gt;&amp;" in front and "Toca &lt;i&gt;" in front and "corrida" not in front
    assert "corrida" in answers and "♡\ufe0eR" in front

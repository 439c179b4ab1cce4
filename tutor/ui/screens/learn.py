"""The course, the exam, and the ways into puzzles."""

from tutor.activity.actions import Look
from tutor.activity.celebration import Celebration
from tutor.activity.learn.course_map import CourseMap
from tutor.activity.learn.daily import DailyPuzzles
from tutor.activity.learn.diploma import DiplomaOnShow
from tutor.activity.learn.drills import Drill, Drills
from tutor.activity.learn.exam import EXAM_COVER, ExamHall
from tutor.activity.learn.lesson_end import LessonEnd
from tutor.i18n import _
from tutor.storage.lessons import MOST_STARS
from tutor.text.prose import literal
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.cards import (
    NARROW,
    card,
    door_cards,
    grid,
    item_card,
    item_cards,
    note_card,
    panel,
    pressable,
    stars,
    titled,
)
from tutor.ui.view.celebration import celebration_page
from tutor.ui.view.frames import SHORT_PAGE, page
from tutor.ui.view.groups import Column
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text
from tutor.ui.view.path import path
from tutor.ui.view.pictures import before_and_after, meter, tiles
from tutor.ui.view.styles import BODY, HUGE, LARGE, SNUG, SOFT, STRONG, TITLE, Bulk, Ink


@screen_of.register
def course(whole: CourseMap) -> Node:
    chapters = [
        Column([titled(each.title, each.number), path(each.waypoints)]) for each in whole.chapters
    ]
    return page(_("Todo el curso"), whole.controls, *chapters)


@screen_of.register
def lesson_end(end: LessonEnd) -> Node:
    lesson, remark = end.lesson, end.house_rules
    summary = _("**Para recordar.** {summary}").format(summary=lesson.summary)
    advice = Text(
        _("Si quieres más estrellas, repítela. Solo cuentan los errores en lo que ya te expliqué.")
    )
    picture = tiles(lesson.cover, Bulk.LARGE) if lesson.cover else None
    if example := end.example:
        picture = before_and_after(example)
    result = panel(
        picture,
        Text(_("¡Lección terminada!"), TITLE),
        stars(end.stars, HUGE),
        card(Text(summary, LARGE)) if lesson.summary else None,
        remark and note_card(remark),
        advice if end.stars < MOST_STARS else None,
    )
    return page(literal(lesson.title), end.controls, result, most=SHORT_PAGE)


@screen_of.register
def celebration(moment: Celebration) -> Node:
    return celebration_page(moment.feat, moment.controls)


@screen_of.register
def exam(hall: ExamHall) -> Node:
    sitting = hall.sitting
    if sitting is None or not sitting.is_over:
        text = _(
            "Preguntas de todo el curso, sin pistas ni reloj. Si fallas una regla, te la explico y "
            "te la vuelvo a preguntar con otras fichas.\n\nCon todas las reglas bien, ganas tu "
            "diploma. Puedes salir y seguir después."
        )
        title = Text(_("¿Cuánto aprendiste?"), TITLE)
        introduction = panel(tiles(EXAM_COVER, Bulk.LARGE), title, Text(text, LARGE))
        return page(_("Examen"), hall.controls, introduction, most=SHORT_PAGE)
    verdict = _("¡Aprobaste!") if sitting.is_passed else _("Todavía falta para el diploma")
    marks = _("Acertaste {right} de {asked}.").format(right=sitting.right, asked=sitting.asked)
    parts = [panel(Text(verdict, TITLE), Text(marks, LARGE))]
    if lessons := hall.to_revisit(sitting):
        parts += [Text(_("Lecciones que te conviene repetir"), STRONG), door_cards(lessons)]
    return page(_("Examen"), hall.controls, *parts, most=SHORT_PAGE)


@screen_of.register
def diploma(earned: DiplomaOnShow) -> Node:
    before, *after = (Text(words, LARGE) for words in earned.wording)
    sheet = panel(
        tiles(EXAM_COVER, Bulk.LARGE),
        before,
        Text(literal(earned.name), TITLE.in_ink(Ink.GOLD)),
        *after,
    )
    return page(_("Diploma"), earned.controls, sheet)


@screen_of.register
def daily(puzzles: DailyPuzzles) -> Node:
    lead = _(
        "Cada día hay un reto fácil y otro difícil. El difícil se complica de lunes a domingo. "
        "Los de otros días te esperan aquí."
    )
    days = item_cards(puzzles.days)
    return page(_("El reto de hoy"), puzzles.controls, Text(lead), days, most=SHORT_PAGE)


@screen_of.register
def drills(choice: Drills) -> Node:
    offered = choice.drills
    due = next(each.door.action.label for each in offered if each.door.action.look is Look.CHOSEN)
    advice = _("Cada barra se llena al resolver sin pistas. Te conviene seguir con **{name}**.")
    cards = grid([*map(_drill, offered)], NARROW, most=4)
    parts = Text(advice.format(name=due)), cards, item_card(choice.levels)
    return page(_("Por técnica"), choice.controls, *parts)


def _drill(drill: Drill) -> Node:
    action, status, cover = drill.door
    parts = [
        tiles(cover),
        Grow(Text(action.label, BODY.bold)),
        meter(drill.mastery),
        Text(status, SOFT),
    ]
    return pressable(action, Column(parts, SNUG))

"""A teacher's class: its grid, its list of names, and its worksheets."""

from itertools import count

from tutor.activity.board.scene import Note, Tone
from tutor.activity.classroom.enrolment import Enrolment, ListTyping, RollCall
from tutor.activity.classroom.group import Classroom
from tutor.activity.classroom.pupil_page import PupilPage
from tutor.activity.printing import SheetChoice, SheetPreview
from tutor.i18n import _, ngettext
from tutor.text.prose import literal
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.cards import MIDDLING, card, door_cards, grid, item_cards, note_card, titled
from tutor.ui.view.classroom import (
    answer_on_paper,
    class_grid,
    mark_sign,
    task_on_paper,
    writing_line,
)
from tutor.ui.view.frames import SHORT_PAGE, page, question_page, still_page
from tutor.ui.view.groups import Column, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text
from tutor.ui.view.pictures import face
from tutor.ui.view.slots import text_field
from tutor.ui.view.styles import HEADING, LARGE, SNUG, SOFT, STRONG


@screen_of.register
def group(whole: Classroom) -> Node:
    title = _("Mi grupo")
    if whole.pupils is None:
        return page(title, whole.controls)
    if not whole.pupils:
        lead = Text(
            _(
                "Aquí verás qué lecciones lleva cada alumno, y en qué se equivocan. "
                "**Empieza por tu lista.**"
            ),
            LARGE,
        )
        return page(title, whole.controls, lead, door_cards(whole.ways_in, most=1), most=SHORT_PAGE)
    titles = [literal(lesson.title) for lesson in whole.chapter.lessons]
    return still_page(
        title,
        whole.controls,
        class_grid(whole.headline, whole.choice_of_chapter, titles, whole.lines),
    )


@screen_of.register
def pupil(one: PupilPage) -> Node:
    who = Row([face(one.pupil.profile.face), Grow(titled(one.name, one.last_seen))])
    marks: list[Node] = [Row([Grow(Text(title)), mark_sign(mark)]) for title, mark in one.marks]
    if any(mark.is_stuck for _title, mark in one.marks):
        marks.append(
            Text(_("**Se atoró:** dejó la lección después de varios errores o pistas."), SOFT)
        )
    lessons = Column(marks, SNUG) if marks else Text(_("Todavía no empieza ninguna lección."), SOFT)
    return page(
        _("Mi grupo"),
        one.controls,
        card(Column([who, lessons])),
        item_cards(one.items),
        most=SHORT_PAGE,
    )


@screen_of.register
def enrolment(ways: Enrolment) -> Node:
    return page(
        _("Agregar alumnos"), ways.controls, door_cards(ways.doors, most=1), most=SHORT_PAGE
    )


@screen_of.register
def list_typing(typing: ListTyping) -> Node:
    field = text_field(typing.text, typing.type, has_lines=True)
    advice = Text(
        _("Un nombre en cada renglón. No importa si traen números, viñetas o encabezado."), SOFT
    )
    return question_page(
        _("La lista de tu grupo"), typing.back, field, typing.actions, advice, is_long=True
    )


@screen_of.register
def roll_call(roll: RollCall) -> Node:
    text = ngettext("Encontré un nombre nuevo", "Encontré {count} nombres nuevos", len(roll.names))
    lead = text.format(count=len(roll.names)) if roll.names else _("No hay ningún nombre nuevo")
    remarks = [note_card(Note(Tone.HINT, each)) for each in roll.remarks]
    names = card(Column([Text(lead, STRONG), grid([*map(Text, roll.names)], MIDDLING, most=4)]))
    return page(_("Revisa la lista"), roll.controls, *remarks, names)


@screen_of.register
def sheet_choice(choice: SheetChoice) -> Node:
    lead = Text(_("Elige la lección. Verás la hoja antes de guardarla."), LARGE)
    return page(_("Hoja de una lección"), choice.controls, lead, item_cards(choice.items))


@screen_of.register
def sheet_preview(preview: SheetPreview) -> Node:
    title, sheet = _("Así queda la hoja"), preview.sheet
    if sheet is None:
        return page(title, preview.controls)
    if not sheet.tasks:
        nothing = Text(_("Esta lección no tiene preguntas ni jugadas que poner en una hoja."))
        return page(title, preview.controls, card(nothing), most=SHORT_PAGE)
    top = (
        Text(sheet.title, HEADING),
        writing_line(_("Nombre:")),
        Text(f"{sheet.reminder} {sheet.instructions}".strip()),
    )
    front = Column([*top, *map(task_on_paper, count(1), sheet.tasks)])
    back = Column([Text(_("Respuestas"), HEADING), *map(answer_on_paper, count(1), sheet.tasks)])
    apart = Text(_("Las respuestas salen en una página aparte."), SOFT)
    return page(title, preview.controls, card(front), apart, card(back), most=SHORT_PAGE)

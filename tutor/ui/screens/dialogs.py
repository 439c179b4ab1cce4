"""Saying one thing, or asking one."""

from tutor.activity.board.scene import Note, Tone
from tutor.activity.dialogs import Menu, Notice, NumberQuestion, TextQuestion
from tutor.activity.folders import FolderBrowser
from tutor.text.prose import literal
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.buttons import button_grid, keypad
from tutor.ui.view.cards import card, note_card, titled
from tutor.ui.view.frames import SHORT_PAGE, dialog, page, question_page
from tutor.ui.view.groups import Column
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Text
from tutor.ui.view.pictures import TEACHER, before_and_after, face, loose_tiles, melds
from tutor.ui.view.slots import text_field
from tutor.ui.view.styles import BODY, LARGE

_FEW_MELDS = 8


@screen_of.register
def notice(told: Notice) -> Node:
    picture = melds(told.picture, 0.5) if told.picture else face(told.face or TEACHER)
    if len(told.picture) > _FEW_MELDS:
        picture = loose_tiles([tile for row in told.picture for tile in row], align=0.5)
    if told.example:
        picture = before_and_after(told.example)
    return dialog(Text(told.text, LARGE), told.actions, picture, corner=told.listening())


@screen_of.register
def menu(offered: Menu) -> Node:
    return dialog(None, offered.actions, back=offered.back)


@screen_of.register
def text_question(question: TextQuestion) -> Node:
    refusal = note_card(Note(Tone.WRONG, f"**{question.refusal}**")) if question.refusal else None
    field = text_field(question.text, question.type, question.is_long)
    return question_page(
        question.title, question.back, field, [question.done], refusal, question.is_long
    )


@screen_of.register
def number_question(question: NumberQuestion) -> Node:
    keys = card(Column([Text(question.question, LARGE), keypad(question.keypad)]))
    return page(question.title, question.controls, keys, most=SHORT_PAGE)


@screen_of.register
def folder(browser: FolderBrowser) -> Node:
    where = card(titled(literal(str(browser.folder)), browser.remark, BODY))
    entries = button_grid(browser.entries)
    return page(browser.title, browser.controls, where, entries, key=browser.folder)

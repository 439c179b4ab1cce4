"""A game with real tiles: its score pad and its clock."""

from tutor.activity.actions import Item
from tutor.activity.pad.game_scoring import GameScoring
from tutor.activity.pad.past_evenings import PastEvening, PastEvenings
from tutor.activity.pad.scorekeeping import EveningTerms, Scorekeeping
from tutor.activity.pad.turn_timer import TurnTimer
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, buttons, keypad
from tutor.ui.view.cards import beside, card, item_cards, panel, titled
from tutor.ui.view.faces import face_grid
from tutor.ui.view.frames import SHORT_PAGE, page, still_page, workbench
from tutor.ui.view.groups import Column
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Scroll, Spoken, Text
from tutor.ui.view.pad import answerers, score_grid
from tutor.ui.view.pictures import loose_tiles
from tutor.ui.view.slots import palette
from tutor.ui.view.styles import CLOCK, LARGE, SNUG, SOFT, TITLE, Ink


@screen_of.register
def score_pad(keeping: Scorekeeping) -> Node:
    grid = keeping.grid
    if grid.games:
        return still_page(keeping.title, keeping.controls, score_grid(grid))
    people = [each.tap for each in grid.entrants if each.tap]
    who = titled(_("¿Quiénes juegan?"), _("Agrégalos en el orden en que van sentados."))
    seated = card(beside(who, button(keeping.seating))), face_grid(people) if people else None
    return page(keeping.title, keeping.controls, *seated, item_cards(keeping.terms.items))


@screen_of.register
def evening_terms(terms: EveningTerms) -> Node:
    return page(_("Opciones del encuentro"), terms.controls, item_cards(terms.items))


@screen_of.register
def evenings(past: PastEvenings) -> Node:
    nothing = Item(_("Todavía no hay ninguno."), _("Aquí queda cada encuentro que terminen."))
    return page(
        _("Otros días"), past.controls, item_cards(past.items or [nothing]), most=SHORT_PAGE
    )


@screen_of.register
def past_evening(evening: PastEvening) -> Node:
    return still_page(evening.title, evening.controls, score_grid(evening.grid))


@screen_of.register
def points(scoring: GameScoring) -> Node:
    keys = keypad(scoring.keypad)
    below: Node = Text(scoring.advice, SOFT)
    if scoring.is_tapping:
        keys, below = palette(scoring.can_tap, scoring.tap), loose_tiles(scoring.tapped, align=0.5)
    question = card(Column([Text(scoring.question, LARGE), below], SNUG, 0.5))
    asked = Scroll(Column([answerers(scoring.answerers), question], SNUG))
    return workbench(scoring.title, scoring.controls, asked, keys, scoring.switches, is_short=True)


@screen_of.register
def turn_timer(timer: TurnTimer) -> Node:
    ink = Ink.ALARM if timer.is_up else Ink.PLAIN
    whose = Text(timer.whose, TITLE.in_ink(ink))
    reading = Spoken(Text(timer.clock.reading, CLOCK.in_ink(ink)))
    dial = panel(reading, whose, buttons(timer.lengths), ground=styles.CARD)
    return page(_("Reloj"), timer.controls, dial, most=SHORT_PAGE)

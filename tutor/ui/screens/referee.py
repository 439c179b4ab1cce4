"""A game with real tiles: its doubts, its score pad and its clock."""

from tutor.activity.actions import Item
from tutor.activity.referee.copying import Copying
from tutor.activity.referee.game_scoring import GameScoring
from tutor.activity.referee.questions import Doubts
from tutor.activity.referee.scorekeeping import PastEvenings, Scorekeeping
from tutor.activity.referee.turn_timer import TurnTimer
from tutor.i18n import _
from tutor.text.names import signed
from tutor.text.prose import literal, shortened
from tutor.ui.screens.screen import screen_of
from tutor.ui.view import styles
from tutor.ui.view.buttons import button, buttons, keypad
from tutor.ui.view.cards import NARROW, card, door_cards, grid, item_card, item_cards, panel
from tutor.ui.view.frames import SHORT_PAGE, page, workbench
from tutor.ui.view.groups import Column, Flow
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Scroll, Spoken, Text, centered, room_for_lines
from tutor.ui.view.pictures import loose_tiles
from tutor.ui.view.slots import BoardSlot, palette
from tutor.ui.view.styles import CLOCK, HEADING, LARGE, SNUG, SOFT, TITLE, Bulk, Ink

_LONGEST_NAME = 20


@screen_of.register
def doubts(asked: Doubts) -> Node:
    lead = Text(_("Elige tu duda, copia tus fichas y te digo qué dicen las reglas."), LARGE)
    return page(_("¿Se vale?"), asked.controls, lead, door_cards(asked.doors))


@screen_of.register
def copying(copy: Copying) -> Node:
    entry = copy.entry
    send = entry.send if copy.has_both else None
    board = BoardSlot(copy.scene(), on_tap=entry.remove, on_send=send, is_crowded=True)
    keys = palette(entry.can_add, entry.add)
    return workbench(copy.title, copy.controls, board, keys, copy.switches)


@screen_of.register
def score_pad(keeping: Scorekeeping) -> Node:
    players = [
        card(Column([button(rename), centered(Text(signed(total), TITLE))], SNUG))
        for rename, total in keeping.players
    ]
    parts = (
        item_card(keeping.heading),
        grid(players, NARROW, len(players)),
        item_cards(keeping.items),
    )
    return page(_("Marcador"), keeping.controls, *parts)


@screen_of.register
def evenings(past: PastEvenings) -> Node:
    nothing = Item(_("Todavía no hay ninguno."), _("Aquí queda cada encuentro que terminen."))
    cards = item_cards(past.items or [nothing])
    return page(_("Encuentros anteriores"), past.controls, cards, most=SHORT_PAGE)


@screen_of.register
def points(scoring: GameScoring) -> Node:
    noted = (f"{shortened(literal(name), _LONGEST_NAME)}: {own}" for name, own in scoring.so_far)
    total = Text(f"= **{scoring.typed}**", HEADING)
    tapped = Flow([loose_tiles(scoring.tapped, Bulk.MEDIUM), total])
    question = panel(
        Text(shortened(scoring.name, _LONGEST_NAME), TITLE.in_ink(Ink.GOLD)),
        tapped if scoring.is_tapping and scoring.typed else None,
        Text(scoring.question, LARGE),
        Text(" · ".join(noted), SOFT) if scoring.so_far else room_for_lines(1, SOFT),
    )
    keys, switches = keypad(scoring.keypad), []
    if scoring.is_tapping:
        keys, switches = palette(scoring.can_tap, scoring.tap), scoring.switches
    asked = Scroll(question, scoring.name)
    return workbench(scoring.title, scoring.controls, asked, keys, switches, is_short=True)


@screen_of.register
def turn_timer(timer: TurnTimer) -> Node:
    ink = Ink.ALARM if timer.is_up else Ink.PLAIN
    whose = Text(timer.whose, TITLE.in_ink(ink))
    reading = Spoken(Text(timer.clock.reading, CLOCK.in_ink(ink)))
    dial = panel(reading, whose, buttons(timer.lengths), ground=styles.CARD)
    return page(_("Reloj"), timer.controls, dial, most=SHORT_PAGE)

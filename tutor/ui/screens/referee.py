"""A game with real tiles: its doubts, and copying its tiles."""

from tutor.activity.referee.copying import Copying
from tutor.activity.referee.questions import Doubts
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.cards import door_cards
from tutor.ui.view.frames import page, workbench
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Text
from tutor.ui.view.slots import BoardSlot, palette
from tutor.ui.view.styles import LARGE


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

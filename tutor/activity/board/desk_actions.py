"""The buttons that go with movable tiles, the same in lessons and games."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice
from tutor.i18n import _, ngettext
from tutor.rules.tiles import group_order, run_order


def taking_back(desk: Desk) -> list[Action]:
    draft, is_in_turn = desk.draft, desk.is_in_turn
    can_undo, can_restart = is_in_turn and draft.can_undo, is_in_turn and draft.is_changed
    look = Look.PRIMARY if desk.advice is Advice.RESTART and not desk.picked else Look.PLAIN
    return [
        Action(_("Deshacer"), desk.undo, is_enabled=can_undo, icon="undo-2", repeats=True),
        Action(_("Reiniciar"), desk.restart, look, can_restart, icon="rotate-ccw"),
    ]


def sorting(desk: Desk) -> list[Action]:
    return [
        Action(_("Corridas"), partial(desk.sort, run_order), icon="arrow-down-0-1"),
        Action(_("Tercias"), partial(desk.sort, group_order), icon="layout-grid"),
    ]


def next_move(desk: Desk) -> Action:
    return Action(_("Ver lo que sigue"), desk.show_next_move, Look.PRIMARY)


def laying(desk: Desk) -> Action | None:
    """While tiles are picked."""
    if not (desk.picked and desk.is_in_turn):
        return None
    if {*desk.picked} & {*desk.draft.rack.pieces}:
        label = ngettext("Bajar esta ficha", "Bajar estas fichas", len(desk.picked))
    else:
        label = ngettext("Mover esta ficha", "Mover estas fichas", len(desk.picked))
    return Action(label, desk.lay_picked, Look.PRIMARY)


def drawing_label(desk: Desk, has_pool: bool = True) -> str:
    if desk.draft.laid:
        return _("Regresar mis fichas y tomar") if has_pool else _("Regresar mis fichas y pasar")
    return _("Tomar del montón") if has_pool else _("Pasar")

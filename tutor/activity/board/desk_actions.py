"""The buttons that go with movable tiles, the same in lessons and games."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board.desk import Desk
from tutor.i18n import _
from tutor.rules.tiles import group_order, run_order


def taking_back(desk: Desk) -> list[Action]:
    draft, is_in_turn = desk.draft, desk.is_in_turn
    return [
        Action(_("Deshacer"), desk.undo, is_enabled=is_in_turn and draft.can_undo),
        Action(_("Empezar de nuevo"), desk.restart, is_enabled=is_in_turn and draft.is_changed),
    ]


def sorting(desk: Desk) -> list[Action]:
    return [
        Action(_("Por corridas"), partial(desk.sort, run_order)),
        Action(_("Por tercias"), partial(desk.sort, group_order)),
    ]


def next_move(desk: Desk) -> Action:
    return Action(_("Ver lo que sigue"), desk.show_next_move, Look.PRIMARY)

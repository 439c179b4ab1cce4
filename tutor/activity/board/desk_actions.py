"""The buttons that go with movable tiles, the same in lessons and games."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board.cues import laying_label
from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice
from tutor.i18n import _, ngettext
from tutor.rules.tiles import group_order, run_order

_FEWEST_TILES_TO_SORT = 8


def taking_back(desk: Desk) -> list[Action]:
    draft, is_in_turn = desk.draft, desk.is_in_turn
    if shown := desk.walkthrough:
        back = Action(
            _("Deshacer"),
            desk.show_move_before,
            is_enabled=shown.done > 0 or shown.has_strayed,
            icon="undo-2",
            repeats=True,
        )
        own = Action(_("Yo sigo"), desk.take_over, is_enabled=not shown.is_over, icon="hand")
        return [back] if shown.teller else [back, own]
    can_undo, can_restart = is_in_turn and draft.can_undo, is_in_turn and draft.is_changed
    return [
        Action(_("Deshacer"), desk.undo, is_enabled=can_undo, icon="undo-2", repeats=True),
        Action(_("Reiniciar"), desk.restart, is_enabled=can_restart, icon="rotate-ccw"),
    ]


def sorting(desk: Desk) -> list[Action]:
    return [
        Action(_("Corridas"), partial(desk.sort, run_order), icon="arrow-down-0-1"),
        Action(_("Tercias"), partial(desk.sort, group_order), icon="layout-grid"),
    ]


def in_a_step(desk: Desk, tiles: int) -> list[Action]:
    return [*(sorting(desk) if tiles >= _FEWEST_TILES_TO_SORT else []), *taking_back(desk)]


def next_move(desk: Desk) -> Action:
    return Action(_("Ver lo que sigue"), desk.show_next_move, Look.PRIMARY)


def handling(desk: Desk) -> Action | None:
    """What is to be done with the tiles that are picked, or that a correction has blamed."""
    if not desk.is_in_turn:
        return None
    if desk.picked:
        return Action(laying_label(desk.picked, desk.draft), desk.lay_picked, Look.PRIMARY)
    if desk.said and desk.advice is Advice.TAKE_BACK:
        label = ngettext("Regresar esa ficha", "Regresar esas fichas", len(desk.said.lit))
        return Action(label, desk.take_back, Look.PRIMARY)
    if desk.advice is Advice.RESTART:
        return Action(_("Regresar todo"), desk.restart, Look.PRIMARY)
    return None


def drawing_label(desk: Desk, has_pool: bool = True) -> str:
    if desk.draft.laid:
        return _("Regresar mis fichas y tomar") if has_pool else _("Regresar mis fichas y pasar")
    return _("Tomar del montón") if has_pool else _("Pasar")


def drawing(desk: Desk, draw: Callable[[], None], has_pool: bool) -> Action:
    """Within reach all through a game's turn, whatever lies on the table."""
    is_next = desk.advice is Advice.DRAW or (desk.advice is None and not desk.draft.is_changed)
    look = Look.PRIMARY if is_next and not desk.picked else Look.PLAIN
    return Action(drawing_label(desk, has_pool), draw, look, desk.is_in_turn)


def playing(desk: Desk, end_turn: Callable[[], None]) -> Action:
    if action := handling(desk):
        return action
    if desk.has_more_moves:
        return next_move(desk)
    draft = desk.draft
    may_end = desk.is_in_turn and draft.is_changed
    is_next = may_end and desk.advice in (None, Advice.FINISH) and draft.is_legal
    return Action(_("Terminar turno"), end_turn, Look.PRIMARY if is_next else Look.PLAIN, may_end)

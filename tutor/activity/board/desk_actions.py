"""The buttons that go with movable tiles, the same in lessons, puzzles and games."""

from collections.abc import Callable

from tutor.activity.actions import Action, Look, Offer
from tutor.activity.board.cues import cue_for, laying_label
from tutor.activity.board.desk import Desk
from tutor.activity.board.scene import Advice
from tutor.i18n import _, ngettext

_FEWEST_TILES_TO_SORT = 8


def sorting(desk: Desk) -> Action:
    return Action(_("Ordenar"), desk.sort, icon="arrow-down-0-1", repeats=True)


def undoing(desk: Desk) -> Action:
    shown = desk.walkthrough
    undo = desk.show_move_before if shown else desk.undo
    is_enabled = shown.done > 0 or shown.has_strayed if shown else desk.draft.can_undo
    is_enabled = is_enabled and _may_rewind(desk)
    return Action(_("Deshacer"), undo, is_enabled=is_enabled, icon="undo-2", repeats=True)


def hinting(desk: Desk, hint: Callable[[], None]) -> Action:
    """While a play is being shown, the way out of it takes its place."""
    labels = _("Pista"), _("Yo sigo")
    if desk.has_more_moves:
        return Action(labels[1], desk.take_over, alternates=labels, icon="hand")
    return Action(labels[0], hint, Look.PLAIN, desk.is_in_turn, labels, icon="lightbulb")


def in_a_step(desk: Desk, tiles: int) -> list[Action]:
    return [*([sorting(desk)] if tiles >= _FEWEST_TILES_TO_SORT else []), undoing(desk)]


def in_the_menu(desk: Desk) -> list[Action]:
    may_redo = desk.draft.can_redo and _may_rewind(desk) and not desk.walkthrough
    redo = Action(_("Rehacer"), desk.redo, is_enabled=may_redo, icon="redo-2")
    return [redo, *_starting_again(desk)]


def press_key(desk: Desk, name: str) -> bool:
    """Whether it is one of the desk's."""
    keys = {"ctrl+z": undoing(desk), "ctrl+y": in_the_menu(desk)[0], "o": sorting(desk)}
    action = keys.get(name)
    if action and action.is_enabled:
        action.run()
    return action is not None


def next_move(desk: Desk) -> Action:
    return Action(_("Ver lo que sigue"), desk.show_next_move, Look.PRIMARY)


def handling(desk: Desk) -> Action | None:
    """What is to be done with the tiles that are picked, or that the coach has blamed."""
    if not desk.is_in_turn:
        return None
    if desk.picked:
        label, pointer = laying_label(desk.picked, desk.draft), desk.said and desk.said.pointer
        cue = pointer and cue_for(pointer, desk.draft, desk.picked)
        is_next = desk.would_lay_melds or (cue and cue.stops == (label,))
        return Action(label, desk.lay_picked, Look.PRIMARY if is_next else Look.PLAIN)
    if desk.said and desk.advice is Advice.TAKE_BACK:
        label = ngettext("Regresar esa ficha", "Regresar esas fichas", len(desk.said.lit))
        return Action(label, desk.take_back, Look.PRIMARY)
    must_draw = desk.note is not None and desk.advice is Advice.DRAW
    if desk.advice is Advice.RESTART or (must_draw and desk.draft.laid):
        ways = _starting_again(desk)
        return next((way._replace(look=Look.PRIMARY, icon="") for way in ways), None)
    return None


def drawing_label(has_pool: bool = True) -> str:
    return _("Tomar una") if has_pool else _("Pasar")


def drawing_anyway_label(has_pool: bool) -> str:
    return _("Tomar de todos modos") if has_pool else _("Pasar de todos modos")


def main_button(
    desk: Desk, end_turn: Callable[[], None], draw: Callable[[], None] | None, has_pool: bool = True
) -> Action:
    """Its words say what it will do. It is amber only when the coach agrees."""
    draft = desk.draft
    if action := handling(desk):
        return action
    if desk.has_more_moves:
        return next_move(desk)
    if draw and not draft.laid:
        look = Look.PRIMARY if desk.advice is Advice.DRAW else Look.PLAIN
        return Action(drawing_label(has_pool), draw, look, desk.is_in_turn)
    may_end = desk.is_in_turn and draft.is_changed
    is_next = may_end and desk.advice in (None, Advice.FINISH) and draft.is_legal
    return Action(_("Terminar turno"), end_turn, Look.PRIMARY if is_next else Look.PLAIN, may_end)


def giving_up(draw: Callable[[], None], has_pool: bool = True) -> Action:
    label = _("Regresar mis fichas y tomar") if has_pool else _("Regresar mis fichas y pasar")
    return Action(label, draw)


def at_the_pool(
    desk: Desk, draw: Callable[[], None], end_turn: Callable[[], None], has_pool: bool
) -> Offer:
    """What a tap on it offers once the table is changed, so that a turn can always be ended."""
    go_on, give_up = Action(_("Seguir con mi jugada"), lambda: None), giving_up(draw, has_pool)
    if not desk.draft.laid:
        text = _("Moviste la mesa. Si no bajas ninguna ficha, vuelve a quedar como estaba.")
        anyway = Action(drawing_anyway_label(has_pool), draw)
        return Offer(text, [go_on._replace(look=Look.PRIMARY), anyway])
    if desk.draft.is_legal:
        end = Action(_("Terminar turno"), end_turn, Look.PRIMARY)
        return Offer(_("**Ya bajaste fichas:** termina tu turno."), [end, go_on, give_up])
    text = _("Tu jugada va a medias. Para tomar, primero hay que regresar tus fichas.")
    return Offer(text, [go_on._replace(look=Look.PRIMARY), give_up])


def _starting_again(desk: Desk) -> list[Action]:
    """The first keeps the good sets that need nothing from the table, and the second does not."""
    draft, ways = desk.draft, []
    if desk.is_in_turn and draft.has_more_than_own_melds:
        ways.append(Action(_("Reiniciar mi jugada"), desk.start_again, icon="rotate-ccw"))
    if desk.is_in_turn and draft.own_melds:
        ways.append(Action(_("Regresar todas mis fichas"), desk.restart))
    return ways


def _may_rewind(desk: Desk) -> bool:
    """Out of turn only the rack can have been arranged, unless a turn is merely on hold."""
    return desk.is_in_turn or not desk.draft.is_changed

"""The buttons of a game. Drawing and playing each keep their place, and at most one is amber."""

from collections.abc import Callable

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.scene import Advice
from tutor.activity.match.run import MatchRun
from tutor.i18n import _
from tutor.rules.turn import judge


def tools(run: MatchRun) -> list[Action]:
    desk = run.desk
    hint = Action(_("Pista"), run.hint, is_enabled=desk.is_in_turn, icon="lightbulb")
    actions = [*desk_actions.sorting(desk), *desk_actions.taking_back(desk)]
    actions += [hint] if run.terms.has_aids else []
    return [action._replace(is_enabled=False) for action in actions] if run.is_covered else actions


def drawing(run: MatchRun) -> Action:
    """Within reach all through the turn, whatever lies on the table."""
    desk = run.desk
    advice = desk.advice or (run.tip.advice if run.tip else None)
    is_next = advice is Advice.DRAW or (advice is None and not desk.draft.is_changed)
    look = Look.PRIMARY if is_next and not desk.picked else Look.PLAIN
    label = desk_actions.drawing_label(desk, bool(run.game_on_show.pool))
    return Action(label, run.draw, look, desk.is_in_turn)


def playing(run: MatchRun, show_score: Callable[[], None]) -> Action:
    desk, draft = run.desk, run.desk.draft
    if run.is_over:
        return Action(_("Ver los puntos"), show_score, Look.PRIMARY)
    if run.awaits_another_person:
        return Action(_("Tapar mi base"), run.hand_over, Look.PRIMARY)
    if laying := desk_actions.laying(desk):
        return laying
    if desk.has_more_moves:
        return desk_actions.next_move(desk)
    may_end = desk.is_in_turn and draft.is_changed
    is_next = (
        may_end and desk.advice in (None, Advice.FINISH) and not judge(draft.position, draft.table)
    )
    return Action(
        _("Terminar turno"), run.end_turn, Look.PRIMARY if is_next else Look.PLAIN, may_end
    )

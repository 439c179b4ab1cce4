"""The buttons of a game. Drawing and playing each keep their place, and at most one is amber."""

from collections.abc import Callable

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.match.run import MatchRun
from tutor.i18n import _


def tools(run: MatchRun) -> list[Action]:
    desk = run.desk
    hint = Action(
        _("Pista"),
        run.hint,
        is_enabled=desk.is_in_turn and not desk.has_more_moves,
        icon="lightbulb",
    )
    actions = [*desk_actions.sorting(desk), *desk_actions.taking_back(desk)]
    actions += [hint] if run.terms.has_aids else []
    return [action._replace(is_enabled=False) for action in actions] if run.is_covered else actions


def drawing(run: MatchRun) -> Action:
    return desk_actions.drawing(run.desk, run.draw, bool(run.game_on_show.pool))


def playing(run: MatchRun, show_score: Callable[[], None], watch: Callable[[], None]) -> Action:
    if run.beat and run.big_turn:
        return Action(_("Paso a paso"), watch)
    if run.is_over:
        return Action(_("Ver los puntos"), show_score, Look.PRIMARY)
    if run.awaits_another_person:
        return Action(_("Tapar mi base"), run.hand_over, Look.PRIMARY)
    return desk_actions.playing(run.desk, run.end_turn)

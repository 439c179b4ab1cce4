"""What a game seldom needs, on a card over its table."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.run import MatchRun
from tutor.i18n import _
from tutor.ui.screens.dialogs import CardScreen, ConfirmScreen
from tutor.ui.screens.screen import Navigator


class MenuScreen(CardScreen):
    def __init__(
        self,
        navigator: Navigator,
        run: MatchRun,
        watch: Callable[[], None],
        count: Callable[[], None],
    ) -> None:
        super().__init__(navigator)
        self._run, self._watch, self._count = run, watch, count

    def build(self) -> None:
        navigator, run = self.navigator, self._run
        actions = [
            Action(_("Seguir jugando"), navigator.back, Look.PRIMARY),
            Action(_("Reglas"), self.closing(navigator.open_rules)),
            Action(_("Ajustes"), self.closing(navigator.open_preferences)),
        ]
        if run.can_replay:
            actions.append(Action(_("Ver otra vez la ronda"), self.closing(run.replay_round)))
        if run.big_turn:
            actions.append(Action(_("Esa jugada, paso a paso"), self.closing(self._watch)))
        if run.can_count:
            actions.append(Action(_("¿Qué fichas me sirven?"), self.closing(self._count)))
        if run.can_take_back:
            text = _("¿Regresar a tu turno anterior? También se deshace lo que jugaron los demás.")
            ask = partial(
                ConfirmScreen,
                text=text,
                label=_("Sí, regresar"),
                run=run.take_back,
                keep=_("No, seguir aquí"),
            )
            actions.append(Action(_("Regresar turno"), self.closing(self.opening(ask))))
        actions.append(Action(_("Salir"), self.closing(navigator.back)))
        self.show_card(_("Si sales, tu partida queda guardada."), actions, has_face=False)

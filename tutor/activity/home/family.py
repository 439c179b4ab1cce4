"""En familia: what helps a game with real tiles, and what is done together at one device."""

from tutor.activity.actions import Action, Door, Look
from tutor.activity.author.shelf import Shelf
from tutor.activity.classroom.group import Classroom
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.lock import guarded
from tutor.activity.match.setup import MatchSetup
from tutor.activity.navigation import Section
from tutor.activity.pad.scorekeeping import Scorekeeping
from tutor.activity.preferences import changing_rules
from tutor.activity.referee.questions import Doubts
from tutor.i18n import _


class FamilyPage(HomePage):
    section = Section.FAMILY

    @property
    def invitation(self) -> Invitation:
        pad = Action(
            _("Marcador"), self._opening(Scorekeeping), Look.PRIMARY, icon="clipboard-list"
        )
        lead = _("¿Juegan con fichas de verdad?")
        return Invitation(
            lead,
            _("Yo llevo la cuenta"),
            _("Los puntos de cada partida, y un reloj para los turnos"),
            [pad],
        )

    @property
    def doors(self) -> list[Door]:
        together = self._opening(MatchSetup, is_for_several=True)
        return [
            Door(
                Action(_("¿Se vale?"), self._opening(Doubts), icon="scale"),
                _("Copia tus fichas y sal de la duda"),
            ),
            Door(
                Action(_("Reglas de la casa"), changing_rules(self._context).run, icon="house"),
                _("Por si en tu casa se juega distinto"),
            ),
            Door(
                Action(_("Jugar entre varios"), together, icon="users"),
                _("Aquí mismo, pasándose el aparato"),
            ),
            Door(
                Action(
                    _("Mi grupo"), guarded(self._context, self._opening(Classroom)), icon="table-2"
                ),
                _("Para maestros: cómo va cada quien, y hojas para imprimir"),
            ),
            Door(
                Action(_("Mis lecciones"), self._opening(Shelf), icon="pencil"),
                _("Crea ejercicios, o abre los que te compartan"),
            ),
        ]

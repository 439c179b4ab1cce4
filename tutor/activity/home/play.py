"""Jugar: a game against a rival at one tap, and the ways to any other."""

from tutor.activity.actions import Action, Door, Look
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.match.guide import has_been_guided
from tutor.activity.match.history import History
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.matching import matched
from tutor.activity.match.setup import Invitee, MatchSetup
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.navigation import Section
from tutor.i18n import _, ngettext
from tutor.storage.matches import Seat


class PlayPage(HomePage):
    section = Section.PLAY

    @property
    def rivals(self) -> list[Invitee]:
        """The even one first."""
        offers = Lineup(self._context).on_offer.items()
        return [
            Invitee(key, _(bot.level), _(bot.style), self._against(key, bot.name))
            for key, (bot, _strength) in offers
        ]

    @property
    def invitation(self) -> Invitation:
        if self._is_the_first:
            lead, (play, detail, _cover) = _("¿Es tu primera vez?"), self._guided
            title = play.label
        else:
            _face, _level, detail, play = self.rivals[0]
            lead = _("Una partida a tu nivel")
            title = _("Contra {names}").format(names=play.label)
        start = Action(_("Empezar"), play.run, Look.PRIMARY, icon="play")
        return Invitation(lead, title, detail, [start])

    @property
    def doors(self) -> list[Door]:
        left = len(self._context.store.matches.unfinished())
        unfinished = ngettext(
            "**Tienes una sin terminar**", "**Tienes {count} sin terminar**", left
        )
        look = Look.CHOSEN if left else Look.PLAIN
        doors = [
            Door(
                Action(_("Mis partidas"), self._opening(History), look, icon="history"),
                unfinished.format(count=left) if left else _("Para continuarlas o repasarlas"),
            ),
            Door(
                Action(_("Otra partida"), self._opening(MatchSetup), icon="settings"),
                _("Con más jugadores, con reloj o sin ayudas"),
            ),
        ]
        return doors if self._is_the_first else [*doors, self._guided]

    @property
    def _is_the_first(self) -> bool:
        return not (has_been_guided(self._context) or self._context.store.matches.has_any)

    @property
    def _guided(self) -> Door:
        play = Action(_("Partida guiada"), self._opening(DrawForStarter), icon="hand")
        return Door(play, _("Te acompaño turno por turno"))

    def _against(self, bot: str, name: str) -> Action:
        seats = matched((Seat(), Seat(bot)), self._context.store)
        return Action(name, self._opening(DrawForStarter, seats))

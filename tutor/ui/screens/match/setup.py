"""Before a match: who plays, and by which rules."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.unfinished import UnfinishedMatches
from tutor.bots.roster import BOTS
from tutor.i18n import _
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.text.prose import literal, shortened
from tutor.ui.scale import px
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.match.starter import StarterScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.screens.settings.house_rules import rules_in_use
from tutor.ui.widgets.boxes import Box, across, column, flow, inner_width, row, share_of
from tutor.ui.widgets.cards import pressable_cards
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.text import BODY, SOFT, STRONG, Text
from tutor.ui.widgets.tiles import Portrait


class SetupScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._lineup = Lineup(self.context)

    def build(self) -> None:
        seats, replace = self._lineup.seats, self.navigator.replace
        others = [
            rules_in_use(self),
            Action(_("Partida guiada"), lambda: replace(StarterScreen(self.navigator))),
        ]
        start = Action(
            _("Empezar"),
            lambda: replace(StarterScreen(self.navigator, seats)),
            Look.PRIMARY,
            len(seats) in PLAYER_COUNTS,
        )
        self.fill(self.footer(self.header(_("Nueva partida")), others, [start]), self._questions)

    def _questions(self, width: float) -> Box:
        lineup = self._lineup
        counts = {1: _("Solo yo"), **{count: str(count) for count in PLAYER_COUNTS}}
        people = options(counts, len(lineup.names), self.doing(lineup.seat_people))
        parts = [action_card(_("¿Cuántas personas?"), "", people, width)]
        if len(lineup.names) > 1:
            names = [
                Action(
                    f"✎ {shortened(literal(lineup.name_of(seat)), 14)}", partial(self._rename, seat)
                )
                for seat in range(len(lineup.names))
            ]
            parts.append(action_card(_("Sus nombres"), "", names, width))
        if len(lineup.names) < PLAYER_COUNTS[-1]:
            lead = _("**¿Contra quién?** Toca para invitar o quitar. Caben cuatro en la mesa.")
            parts += [Text(lead, BODY, width), self._bots(width)]
        if UnfinishedMatches(self.context).count:
            kept = _("Lo que dejaste a medias queda guardado en la pantalla principal.")
            parts.append(Text(kept, BODY, width))
        return column(parts)

    def _bots(self, width: float) -> Box:
        each = share_of(width, across(width, 340, 2))
        room, entries = inner_width(each) - px(108), []
        for key, bot in BOTS.items():
            plays = _("**✓ Juega**") if key in self._lineup.bots else ""
            words = [
                Text(bot.name, STRONG, room),
                Text(" · ".join(filter(None, [_(bot.level), plays])), BODY, room),
                Text(_(bot.style), SOFT, room),
            ]
            toggle = self.doing(partial(self._lineup.toggle, key))
            entries.append((bot.name, row([Portrait(key, px(96)), column(words, 2)]), toggle))
        seated = [index for index, key in enumerate(BOTS) if key in self._lineup.bots]
        return flow(pressable_cards(entries, each, seated), width)

    def _rename(self, seat: int) -> None:
        lineup = self._lineup
        rename = partial(lineup.rename, seat)
        self.navigator.open(AskTextScreen(self.navigator, _("Nombre"), lineup.names[seat], rename))

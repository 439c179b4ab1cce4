"""Before a match: who plays, and by which rules."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.seats import seat_names
from tutor.activity.match.unfinished import UnfinishedMatches
from tutor.i18n import _, all_of
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.text.prose import literal, shortened
from tutor.ui.scale import sized
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.match.starter import StarterScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.screens.settings.house_rules import rules_in_use
from tutor.ui.widgets.boxes import Box, across, column, flow, inner_width, row, share_of
from tutor.ui.widgets.cards import pressable_cards
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.faces import Portrait
from tutor.ui.widgets.text import BODY, SOFT, STRONG, Text


class SetupScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._lineup = Lineup(self.context)

    def advice(self) -> str:
        return _("¿Es tu primera vez? En la **Partida guiada** te acompaño turno por turno.")

    def build(self) -> None:
        seats, replace = self._lineup.seats, self.navigator.replace
        others = [
            rules_in_use(self),
            Action(_("Partida guiada"), lambda: replace(StarterScreen(self.navigator))),
        ]
        start = Action(
            _("Empezar"),
            lambda: replace(StarterScreen(self.navigator, self._lineup)),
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
        each = share_of(width, across(width, 560, 2))
        parts.append(flow([*self._look_alikes(each), *self._terms(each)], width))
        if UnfinishedMatches(self.context).count:
            kept = _("Lo que dejaste a medias queda guardado en la pantalla principal.")
            parts.append(Text(kept, BODY, width))
        return column(parts)

    def _look_alikes(self, width: float) -> list[Box]:
        lineup = self._lineup
        more = [
            Action(
                _("Alguien más como {name}").format(name=lineup.on_offer[bot][0].name),
                self.doing(partial(lineup.add_look_alike, bot)),
            )
            for bot in dict.fromkeys(lineup.bots)
        ]
        company = all_of(shortened(name, 14) for name in seat_names(lineup.seats))
        return [action_card(_("En la mesa"), company, more if lineup.has_room else [], width)]

    def _terms(self, width: float) -> list[Box]:
        lineup, players = self._lineup, len(self._lineup.seats)
        games = {1: _("Una"), 0: _("{count} partidas").format(count=max(2, players))}
        aids = {True: _("Con ayudas"), False: _("Sin ayudas")}
        clocks = {0: _("Sin reloj"), 60: _("1 min"), 120: _("2 min")}
        questions = [
            (
                _("¿Cuántas partidas?"),
                _("Por reglamento, una por jugador."),
                options(games, lineup.games, self.doing(lineup.play_games)),
            ),
            (
                _("Ayudas"),
                _("Pistas y avisos."),
                options(aids, lineup.terms.has_aids, self.doing(lineup.allow_aids)),
            ),
            (
                _("Reloj"),
                _("Para cada turno."),
                options(clocks, lineup.terms.clock, self.doing(lineup.set_clock)),
            ),
        ]
        return [action_card(*question, width) for question in questions]

    def _bots(self, width: float) -> Box:
        each = share_of(width, across(width, 300, 3))
        room, entries = inner_width(each) - sized(84, 68), []
        for key, (bot, level) in self._lineup.on_offer.items():
            plays = _("**✓ Juega**") if key in self._lineup.bots else ""
            words = [
                Text(bot.name, STRONG, room),
                Text(level, SOFT, room),
                Text(plays or " ", SOFT, room),
            ]
            toggle = self.doing(partial(self._lineup.toggle, key))
            entries.append(
                (
                    bot.name,
                    column(
                        [
                            row([Portrait(key, sized(72, 56)), column(words, 0)]),
                            Text(_(bot.style), SOFT._replace(size=15), inner_width(each)),
                        ],
                        4,
                    ),
                    toggle,
                )
            )
        seated = [
            index for index, key in enumerate(self._lineup.on_offer) if key in self._lineup.bots
        ]
        return flow(pressable_cards(entries, each, seated), width)

    def _rename(self, seat: int) -> None:
        lineup = self._lineup
        rename = partial(lineup.rename, seat)
        self.navigator.open(AskTextScreen(self.navigator, _("Nombre"), lineup.names[seat], rename))

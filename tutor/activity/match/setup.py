"""The form for a match: who plays, how many games, and on what terms."""

from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Item, Look, options
from tutor.activity.context import Context
from tutor.activity.match.clock import clock_lengths
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.seats import seat_names
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.activity.page import Page
from tutor.activity.people.choosing import ask_who_sits
from tutor.activity.preferences import rules_in_use
from tutor.i18n import _, all_of
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.text.prose import shortened


class Invitee(NamedTuple):
    face: str
    level: str
    style: str
    action: Action  # it has the name, and is `CHOSEN` for one who is seated


class MatchSetup(Page):
    def __init__(self, context: Context, is_for_several: bool = False) -> None:
        super().__init__(context)
        self._lineup = Lineup(context)
        if is_for_several and len(self._lineup.people) == 1:
            self._lineup.seat_people(2)

    @property
    def controls(self) -> Controls:
        is_a_table = len(self._lineup.seats) in PLAYER_COUNTS
        start = Action(_("Empezar"), self._start, Look.PRIMARY, is_a_table)
        return self._offering(start, tools=[rules_in_use(self._context)])

    @property
    def how_many(self) -> Item:
        lineup, count = self._lineup, len(self._lineup.people)
        counts = {1: _("Solo yo"), **{each: str(each) for each in PLAYER_COUNTS}}
        title = _("¿Cuántos juegan en este aparato?")
        return Item(title, "", options(counts, count, lineup.seat_people))

    @property
    def people(self) -> list[Action]:
        """Where there are several, the way to choose who sits in each place."""
        lineup, people = self._lineup, self._lineup.people

        def place(seat: int, name: str) -> Action:
            others = people[:seat] + people[seat + 1 :]
            ask = partial(ask_who_sits, self._context, others, partial(lineup.seat, seat))
            return Action(name, ask, icon=people[seat].face)

        names = seat_names(lineup.seats)[: len(people)]
        return [place(*each) for each in enumerate(names)] if people[1:] else []

    @property
    def invitees(self) -> list[Invitee]:
        lineup = self._lineup
        if len(lineup.people) == PLAYER_COUNTS[-1]:
            return []
        looks = dict.fromkeys(lineup.bots, Look.CHOSEN)
        return [
            Invitee(
                key,
                level,
                _(bot.style),
                Action(bot.name, partial(lineup.toggle, key), looks.get(key, Look.PLAIN)),
            )
            for key, (bot, level) in lineup.on_offer.items()
        ]

    @property
    def terms(self) -> list[Item]:
        lineup = self._lineup
        company = all_of(shortened(name, 14) for name in seat_names(lineup.seats))
        more = [*map(self._adding_one_like, dict.fromkeys(lineup.bots))] if lineup.has_room else []
        games = {1: _("Una"), 0: _("{count} partidas").format(count=max(2, len(lineup.seats)))}
        aids = {True: _("Con ayudas"), False: _("Sin ayudas")}
        return [
            Item(_("En la mesa"), company, more),
            Item(
                _("¿Cuántas partidas?"),
                _("La costumbre es jugar una por persona."),
                options(games, lineup.games, lineup.play_games),
            ),
            Item(
                _("Ayudas"),
                _("Doña Meche te da pistas y te avisa si tienes jugada."),
                options(aids, lineup.terms.has_aids, lineup.allow_aids),
            ),
            Item(
                _("Reloj"),
                _("Es el tiempo que tienes para cada turno."),
                clock_lengths(self._context, (0, 60, 120), lineup.terms.clock, lineup.set_clock),
            ),
        ]

    def _adding_one_like(self, bot: str) -> Action:
        label = _("Alguien más como {name}").format(name=self._lineup.on_offer[bot][0].name)
        return Action(label, partial(self._lineup.add_look_alike, bot))

    def _start(self) -> None:
        lineup = self._lineup
        draw = DrawForStarter(self._context, lineup.seats, lineup.games, lineup.terms)
        self._navigator.replace(draw)

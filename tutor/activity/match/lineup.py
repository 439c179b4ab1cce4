"""Who is to play the next match. The choice is remembered."""

from collections.abc import Callable

from tutor.activity.context import Context
from tutor.activity.match.matching import matched, strength_for
from tutor.activity.match.seats import person_name
from tutor.activity.people.own import profiles_of
from tutor.bots.roster import BOTS, EVEN, EVEN_BOTS, Bot
from tutor.i18n import _
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.storage.lineups import SavedLineup
from tutor.storage.matches import Seat
from tutor.storage.people import Person

_MOST = PLAYER_COUNTS[-1]


class Lineup:
    def __init__(self, context: Context) -> None:
        self._store = context.store
        self._profiles = profiles_of(context)
        self._record = context.store.lineup
        self._people, self.bots, self.games, self.terms = self._record.get() or SavedLineup()

    @property
    def people(self) -> list[Person]:
        """Those with a profile as it is now."""
        found = ((each, self._profiles.with_key(each.key)) for each in self._people)
        return [Person(own.name, own.face, own.key) if own else each for each, own in found]

    @property
    def seats(self) -> tuple[Seat, ...]:
        people = [
            Seat(None, person_name(name, index), face, key)
            for index, (name, face, key) in enumerate(self.people)
        ]
        if len(people) == 1:
            people = [Seat(name=people[0].name)]  # whoever holds the device
        return matched((*people, *map(Seat, self.bots)), self._store)

    @property
    def on_offer(self) -> dict[str, tuple[Bot, str]]:
        """Each bot with its level in words, the even one first."""
        strength = strength_for(self._store)
        level = _("A tu nivel: fuerza {strength} de {most}").format(
            strength=strength, most=len(EVEN_BOTS)
        )
        named = {key: (bot, _(bot.level)) for key, bot in BOTS.items()}
        return {EVEN: (EVEN_BOTS[f"{EVEN}-{strength}"], level), **named}

    def seat_people(self, count: int) -> None:
        """Bots leave to make room, and one comes to keep a lone person company."""

        def reseated(old: SavedLineup) -> SavedLineup:
            were_alone = len(old.people) == 1
            bots = () if were_alone and count > 1 else old.bots[: _MOST - count]
            if count == 1 and not bots:
                bots = SavedLineup().bots
            people = old.people
            if were_alone and not people[0].name and self._profiles.get(self._store.profile).name:
                people = (self._profiles.person(self._store.profile),)
            return old._replace(people=(people + (Person(),) * count)[:count], bots=bots)

        self._change(reseated)

    def seat(self, index: int, person: Person) -> None:
        def seated(old: SavedLineup) -> SavedLineup:
            people = (person if seat == index else each for seat, each in enumerate(old.people))
            return old._replace(people=tuple(people))

        self._change(seated)

    def toggle(self, bot: str) -> None:
        """At a full table, it takes the place of the bot that has sat longest."""
        is_leaving = bot in self.bots

        def toggled(old: SavedLineup) -> SavedLineup:
            others = tuple(each for each in old.bots if each != bot)
            room = _MOST - len(old.people)
            return old._replace(bots=others if is_leaving or not room else (*others, bot)[-room:])

        self._change(toggled)

    @property
    def has_room(self) -> bool:
        return len(self.seats) < _MOST

    def add_look_alike(self, bot: str) -> None:
        def added(old: SavedLineup) -> SavedLineup:
            return old._replace(bots=(*old.bots, bot)[: _MOST - len(old.people)])

        self._change(added)

    def play_games(self, count: int) -> None:
        self._change(lambda old: old._replace(games=count))

    def allow_aids(self, has_aids: bool) -> None:
        self._change(lambda old: old._replace(terms=old.terms._replace(has_aids=has_aids)))

    def set_clock(self, seconds: int) -> None:
        self._change(lambda old: old._replace(terms=old.terms._replace(clock=seconds)))

    def _change(self, change: Callable[[SavedLineup], SavedLineup]) -> None:
        self._people, self.bots, self.games, self.terms = self._record.change(change, SavedLineup())

"""The score of a match played with real tiles. Each change is made to the sheet as it is stored,
so that two windows add to it and do not write over each other.

Every profile of the device sees one pad: that of the profile whose own was used last.
"""

from collections.abc import Callable, Sequence

from tutor.activity.context import Context
from tutor.activity.people.choosing import unused_name
from tutor.activity.people.own import profiles_of
from tutor.i18n import _
from tutor.rules.leftovers import NotedGame
from tutor.storage.evenings import PAD_SEATS, Evening, Limit, SavedPad, ScoreSheet
from tutor.storage.people import FACES, Person
from tutor.storage.records import next_number
from tutor.storage.store import Store
from tutor.text.refusals import Refused


class ScorePad:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._keeper = max(_stores(context), key=_how_recent)
        self._saved = self._read()

    @property
    def sheet(self) -> ScoreSheet:
        """Until its first game it follows the rules in use."""
        sheet = self._saved.sheet
        return sheet if sheet.games else sheet._replace(rules=self._context.settings.rules)

    @property
    def can_undo(self) -> bool:
        return self._saved.before is not None

    @property
    def has_just_ended(self) -> bool:
        """Undoing would then bring the evening back from among the past ones."""
        return not self.sheet.games and bool(self._ended)

    @property
    def _ended(self) -> list[str]:
        evenings = self._keeper.evenings.all() if self._saved.before else {}
        return [name for name, evening in evenings.items() if evening.sheet == self._saved.before]

    def can_leave(self, seat: int) -> bool:
        """No score is rubbed out that way."""
        return all(game[seat] is None for game in self.sheet.games)

    def seat(self, person: Person) -> None:
        """They have missed the games so far."""
        if len(self.sheet.people) < PAD_SEATS[-1]:
            self._change(
                lambda old: old._replace(
                    people=(*old.people, person), games=tuple((*g, None) for g in old.games)
                )
            )

    def unseat(self, seat: int) -> None:
        self._reseat([each for each in range(len(self.sheet.people)) if each != seat])

    def swap(self, seat: int, other: int) -> None:
        moves = {seat: other, other: seat}
        self._reseat([moves.get(each, each) for each in range(len(self.sheet.people))])

    def rename(self, seat: int, typed: str) -> None:
        people = list(self.sheet.people)
        person = people.pop(seat)
        people.insert(seat, person._replace(name=unused_name(typed, people)))
        self._change(lambda old: old._replace(people=tuple(people)))

    def start_with(self, seat: int) -> None:
        self._change(lambda old: old._replace(first_starter=seat))

    def end_at(self, limit: Limit) -> None:
        self._change(lambda old: old._replace(limit=limit))

    def rescore(self) -> None:
        """By the rules in use now."""
        self._change(lambda old: old._replace(rules=self._context.settings.rules))

    def note_game(self, number: int | None, game: NotedGame) -> None:
        """In place of that game, or after the last."""
        self._put_games(number, (game,))

    def remove_game(self, number: int) -> None:
        self._put_games(number, ())

    def undo(self) -> None:
        with self._keeper.database.changing(is_explicit=True):
            self._catch_up(needs_same_games=True)
            for name in self._ended:
                self._keeper.evenings.delete(name)
            self._put(SavedPad(self._saved.before or self._saved.sheet))

    def finish(self) -> Evening:
        """The match is kept, and the same people can begin another."""
        with self._keeper.database.changing(is_explicit=True):
            self._catch_up(needs_same_games=True)
            sheet = self.sheet
            self._keeper.keep_evening(evening := Evening.of(sheet, self._context.today()))
            another = sheet._replace(first_starter=sheet.next_starter, games=())
            self._put(SavedPad(another, before=sheet))
        return evening

    def _reseat(self, order: Sequence[int]) -> None:
        def reseated(old: ScoreSheet) -> ScoreSheet:
            starter = min(order, key=lambda s: (s - old.first_starter) % len(old.people), default=0)
            return old._replace(
                people=tuple(old.people[seat] for seat in order),
                first_starter=order.index(starter) if order else 0,
                games=tuple(tuple(game[seat] for seat in order) for game in old.games),
            )

        self._change(reseated, needs_same_games=True)

    def _put_games(self, number: int | None, games: tuple[NotedGame, ...]) -> None:
        def put(old: ScoreSheet) -> ScoreSheet:
            at = len(old.games) if number is None else number
            if not old.games:
                old = old._replace(day=self._context.today(), number=next_number())
            return old._replace(games=old.games[:at] + games + old.games[at + 1 :])

        self._change(put, needs_same_games=number is not None)

    def _change(
        self, change: Callable[[ScoreSheet], ScoreSheet], needs_same_games: bool = False
    ) -> None:
        with self._keeper.database.changing(is_explicit=True):
            self._catch_up(needs_same_games)
            if (changed := change(self.sheet)) != self.sheet:
                self._put(SavedPad(changed, self.sheet))

    def _catch_up(self, needs_same_games: bool) -> None:
        """Nothing is rubbed out that this window has not shown."""
        seen, self._saved = self.sheet, self._read()
        if seen.people != self.sheet.people or (
            needs_same_games and seen.games != self.sheet.games
        ):
            raise Refused(_("El marcador cambió en otra ventana. Revísalo y vuelve a intentarlo."))

    def _read(self) -> SavedPad:
        saved = self._keeper.score_pad.get() or SavedPad()
        if saved.sheet.games and saved.sheet.rules is None:
            saved = SavedPad(self._as_it_was_shown(saved.sheet))
            self._keeper.score_pad.put(saved)
        return saved

    def _as_it_was_shown(self, sheet: ScoreSheet) -> ScoreSheet:
        """An earlier version took its rules from the settings, and blank names from the lineup."""
        lineup, names = self._keeper.lineup.get(), [person.name for person in sheet.people]
        spare = (p for p in (lineup.people if lineup else ()) if p.name and p.name not in names)
        names = [name or next(spare, Person()).name for name in names]
        rules = self._context.settings.of(self._keeper).rules
        return sheet._replace(people=tuple(map(Person, names, FACES)), rules=rules)

    def _put(self, saved: SavedPad) -> None:
        self._keeper.score_pad.put(saved)
        self._saved = saved


def past_evenings(context: Context) -> list[Evening]:
    """The latest first. One that came twice, in a profile that was imported, is listed once."""
    kept = [each for store in _stores(context) for each in store.evenings.all().items()]
    kept.sort(key=lambda each: (each[1].day, int(each[0])), reverse=True)
    return list(dict.fromkeys(evening for _name, evening in kept))


def _stores(context: Context) -> list[Store]:
    """The one in use first."""
    own = context.store
    others = (each.id for each in profiles_of(context).all() if each.id != own.profile)
    return [own, *(Store(own.database, profile) for profile in others)]


def _how_recent(store: Store) -> tuple[bool, int]:
    sheet = (store.score_pad.get() or SavedPad()).sheet
    return bool(sheet.games), sheet.number

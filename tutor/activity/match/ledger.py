"""A match as it is stored, kept up to date through each of its games."""

from dataclasses import replace

from tutor.activity.context import Context
from tutor.activity.match import guide
from tutor.activity.match.matching import matched, move_strength
from tutor.activity.match.replay import GameReplay, Player
from tutor.activity.match.review import GameReview, WhoseTurns, looking_back
from tutor.activity.match.seats import learner, seat_names
from tutor.activity.people.own import profiles_of
from tutor.rules.game import Game
from tutor.rules.match import Match
from tutor.storage.drafts import SavedDraft
from tutor.storage.matches import ListedGame, Matches, SavedMatch


class Ledger:
    def __init__(self, context: Context, saved: SavedMatch) -> None:
        self.match = saved.match
        self.seats = saved.seats
        self.terms = saved.terms
        self.learner = learner(saved.seats)
        self.drafts = dict(enumerate(saved.drafts))
        self.news_of_the_rival = ""
        self._context = context
        self._matches = context.store.matches
        self._saved = saved
        self._sharers = _sharers(context, saved)

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def is_guided(self) -> bool:
        return guide.is_guided(self._saved._replace(match=self.match))

    @property
    def is_won(self) -> bool:
        """By the learner alone."""
        outcome = self.match.game.outcome
        return outcome is not None and outcome.winners == (self.learner,)

    @property
    def is_aided(self) -> bool:
        return self.learner is not None and self.terms.has_aids

    @property
    def seconds_left(self) -> int | None:
        """On the clock of this turn, if it was left half way."""
        turn, seconds = self._matches.note(*self._where).clock or (None, None)
        return seconds if turn == len(self.match.game.turns) else None

    def save(self, game: Game, seat: int, draft: SavedDraft) -> None:
        if game is not self.match.game:
            self.match = self.match.with_game(game)
            if game.outcome and not self.terms.is_copy:
                self.news_of_the_rival = move_strength(self.seats, game, self._context.store)
        self.drafts[seat] = draft
        drafts = tuple(map(self.drafts.get, range(len(self.seats))))
        saved = self._saved._replace(match=self.match, drafts=drafts)
        # Merely looking at a match that another window is playing must not fork it.
        if saved != self._saved or not saved.number:
            with self._context.store.database.changing():
                self._saved = self._matches.save(saved, self._context.today())
                for matches in self._sharers:
                    matches.mirror(self._saved, self._context.today())

    def mark_played(self) -> None:
        with self._context.store.database.changing():
            self._matches.mark_played(self._saved, self._context.today())
            self._context.store.lessons.latest.delete()

    def note_hint(self) -> None:
        for matches in (self._matches, *self._sharers):
            matches.note_hint(*self._where, len(self.match.game.turns))

    def note_clock(self, seconds: int) -> None:
        for matches in (self._matches, *self._sharers):
            matches.note_clock(*self._where, len(self.match.game.turns), seconds)

    def review(self, play: Player) -> GameReview | GameReplay | WhoseTurns:
        listed = ListedGame(*self._where, self.seats, self.terms, self.is_guided, note=None)
        return looking_back(self._context, self.match.game, listed, play, is_fresh=True)

    def deal_again(self) -> None:
        """The match's next game; after its last, a new match at the same table."""
        match, context = self.match, self._context
        self.seats = matched(self.seats, context.store)
        self.drafts = {}
        self.news_of_the_rival = ""
        if match.winners:
            rules = context.settings.rules
            again = Match.start(len(self.seats), match.next_starter, rules, context.rng)
            self.match = replace(again, agreed_length=match.agreed_length)
            self.terms = self.terms._replace(is_copy=False)
            self._saved = SavedMatch(self.seats, self.match, terms=self.terms)
            self._sharers = _sharers(context, self._saved)
        else:
            self.match = match.next_game(context.rng)
            self._saved = self._saved._replace(seats=self.seats)

    @property
    def _where(self) -> tuple[int, int]:
        """The match's number, and the game's in it."""
        return self._saved.number, len(self.match.games) - 1


def _sharers(context: Context, saved: SavedMatch) -> list[Matches]:
    """The other profiles that have it in their history: its players', and the one it began in."""
    keys = {seat.key for seat in saved.seats if seat.key}
    if not keys or saved.terms.is_copy:
        return []
    others = (each for each in profiles_of(context).all() if each.id != context.store.profile)
    histories = ((each.key, Matches(context.store.database, each.id)) for each in others)
    return [matches for key, matches in histories if key in keys or matches.holds(saved.number)]

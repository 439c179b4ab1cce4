"""Every game that a profile has played, and its record against each rival."""

from functools import partial
from typing import NamedTuple

from tutor.activity.context import Activity, Context
from tutor.activity.match.review import GameReview, aided_turns
from tutor.activity.match.seats import learner, seat_names
from tutor.bots.roster import ALL_BOTS, family_of
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.matches import GameNote, ListedGame, SavedMatch
from tutor.text.refusals import Refused

_TO_NOTE_IN_A_FRAME = 4


class Tally(NamedTuple):
    name: str
    face: str
    won: int
    played: int


class History(Activity):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = context.store.matches
        self.games = self._matches.games()

    def resume(self) -> None:
        self.jobs.cancel()
        self.games = self._matches.games()
        self._note_the_old([game for game in self.games if game.note is None])

    @property
    def records(self) -> list[Tally]:
        results: dict[str, list[bool]] = {}
        for game in self.games:
            if game.counts_for_the_record and (own := learner(game.seats)) is not None:
                for family in {family_of(seat.bot) for seat in game.seats if seat.bot}:
                    results.setdefault(family, []).append(own in game.winners)
        names = {family_of(key): bot.name for key, bot in ALL_BOTS.items()}
        return [
            Tally(name, key, sum(results[key]), len(results[key]))
            for key, name in names.items()
            if key in results
        ]

    def unfinished(self, game: ListedGame) -> SavedMatch | None:
        """Its match, if this is where it can be continued."""
        saved = self._matches.load(game.match) if game.match in self._matches.unfinished() else None
        return saved if saved and len(saved.match.games) == game.number + 1 else None

    def review(self, listed: ListedGame) -> GameReview:
        game = self._matches.game(listed.match, listed.number)
        if game is None or not game.turns or game.players != len(listed.seats):
            raise Refused(_("Esta partida no tiene turnos que repasar."))
        hinted = aided_turns(game, self._matches.note(*listed[:2]), listed.is_guided)
        has_aids = listed.terms.has_aids
        return GameReview(self._context, game, listed.seats, hinted, has_aids=has_aids)

    def _note_the_old(self, games: list[ListedGame]) -> None:
        """Each must be judged again to know how it ended, so a few are at a time."""
        for match, number, *_rest in games[:_TO_NOTE_IN_A_FRAME]:
            self._matches.note_outcome(match, number, self._matches.game(match, number), None)
        if rest := games[_TO_NOTE_IN_A_FRAME:]:
            self.jobs.wait(0, partial(self._note_the_old, rest))
        else:
            self.games = self._matches.games() if games else self.games
            self.on_change()


def how_it_went(game: ListedGame) -> str:
    note, names = game.note or GameNote(), seat_names(game.seats)
    if not note.winners:
        result = _("Sin terminar") if game.note else ""
    elif learner(game.seats) in note.winners:
        result = _("**Ganaste**")
    else:
        winners = [names[seat] for seat in note.winners if seat < len(names)]
        result = ngettext("Ganó {names}", "Empataron {names}", len(winners)).format(
            names=all_of(winners)
        )
    parts = [
        result,
        _("Copia") if game.terms.is_copy else "",
        long_date(note.day) if note.day else "",
    ]
    return " · ".join(filter(None, parts))

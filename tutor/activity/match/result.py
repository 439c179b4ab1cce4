"""After a game: the players in order, what is said of the result, and the ways on."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Activity, Context
from tutor.activity.match.ledger import Ledger
from tutor.activity.match.review import GameReview
from tutor.activity.match.seats import learner, seat_faces
from tutor.activity.page import Page
from tutor.i18n import _, all_of, ngettext
from tutor.rules.scoring import rack_points, score
from tutor.rules.tiles import Tiles, run_order
from tutor.text.names import point_count, tile_count

_MOST_TO_ADD_ALOUD = 8


class Finisher(NamedTuple):
    rank: int  # from 1; those who tie share one
    name: str
    face: str | None
    left: Tiles
    worth: str  # of those, added up
    points: int
    total: int | None  # where the match has more games than this


class GameResult(Page):
    def __init__(
        self,
        context: Context,
        table: Activity,
        ledger: Ledger,
        review: Page | None,
        deal_again: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._table = table
        self._ledger = ledger
        self._match = ledger.match
        self._review = review
        self._deal_again = deal_again
        if isinstance(review, GameReview):
            review.again = self._again
        context.device.celebrate(is_grand=True)

    @property
    def controls(self) -> Controls:
        return self._offering(*self._reviewing, self._again._replace(look=Look.PRIMARY))

    @property
    def title(self) -> str:
        match = self._match
        if match.length == 1:
            return _("Fin de la partida")
        text = _("Partida {number} de {length}")
        return text.format(number=len(match.games), length=match.length)

    @property
    def finishers(self) -> list[Finisher]:
        match, game = self._match, self._match.game
        faces, scores = seat_faces(self._ledger.seats), score(game.racks, game.rules).scores
        ranks = [(rack_points(rack, game.rules), len(rack)) for rack in game.racks]
        racks = [tuple(sorted(rack, key=run_order)) for rack in game.racks]
        return [
            Finisher(
                1 + sum(other < ranks[seat] for other in ranks),
                self._ledger.names[seat],
                faces[seat],
                racks[seat],
                self._worth(racks[seat]),
                scores[seat],
                match.totals[seat] if match.length > 1 else None,
            )
            for seat in sorted(range(game.players), key=ranks.__getitem__)
        ]

    @property
    def headline(self) -> str:
        game = self._match.game
        winners = score(game.racks, game.rules).winners
        if self._ledger.is_won:
            return _("¡Tu primera victoria!") if self._is_a_first else _("¡Ganaste la partida!")
        text = ngettext("Ganó {names}", "Empataron {names}", len(winners))
        return text.format(names=self._names(winners))

    @property
    def outlook(self) -> str:
        return f"{self._of_the_match} {self._ledger.news_of_the_rival}".strip()

    def go_back(self) -> None:
        """Past the table too, where there is nothing left to do."""
        self._navigator.leave(self._table)

    @cached_property
    def _is_a_first(self) -> bool:
        """Of those that count for the record."""
        games = self._context.store.matches.games()
        won = (game for game in games if learner(game.seats) in game.winners)
        return not self._ledger.terms.is_copy and sum(g.counts_for_the_record for g in won) == 1

    @property
    def _of_the_match(self) -> str:
        match, own = self._match, self._ledger.learner
        if match.length == 1:
            return _("Las fichas que se quedan en la base son puntos en contra.")
        is_by_games = match.game.rules.match_by_games_won
        why = _("Por partidas ganadas") if is_by_games else _("Por el total")
        if match.winners == (own,):
            return _("{why}, **tú ganas el encuentro.**").format(why=why)
        if match.winners:
            return ngettext(
                "{why}, **{names} gana el encuentro.**",
                "{why}, **{names} comparten el encuentro.**",
                len(match.winners),
            ).format(why=why, names=self._names(match.winners))
        if match.next_starter == own:
            return _("La siguiente la empiezas tú.")
        starter = self._ledger.names[match.next_starter]
        return _("La siguiente la empieza {name}.").format(name=starter)

    def _worth(self, tiles: Tiles) -> str:
        values = [rack_points((tile,), self._match.game.rules) for tile in tiles]
        if not tiles:
            return _("Sin fichas, y sin puntos en contra")
        if len(tiles) == 1 or len(tiles) > _MOST_TO_ADD_ALOUD:
            return f"{tile_count(len(tiles))}: **{point_count(sum(values))}**"
        return f"{' + '.join(map(str, values))} = **{sum(values)}**"

    def _names(self, seats: tuple[int, ...]) -> str:
        own = self._ledger.learner
        others = [self._ledger.names[seat] for seat in seats if seat != own]
        return all_of([*others, _("tú")] if own in seats else others)

    @property
    def _reviewing(self) -> list[Action]:
        if self._review is None:
            return []
        return [Action(_("Repasar la partida"), partial(self._navigator.open, self._review))]

    @property
    def _again(self) -> Action:
        label = _("Revancha") if self._match.winners else _("Siguiente partida")
        return Action(label, self._play_again)

    def _play_again(self) -> None:
        self._deal_again()
        self._navigator.back_to(self._table)

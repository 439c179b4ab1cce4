"""`partida`: a few turns against a bot, from a written position."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tutor.bots.roster import ALL_BOTS
from tutor.course.fields import Fields
from tutor.course.steps.step import Common, Step
from tutor.course.steps.tiles import read_position, report_impossible
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.dealing import Deal
from tutor.rules.game import Game
from tutor.rules.tiles import Table, flatten
from tutor.rules.turn import Position
from tutor.rules.validation import ImpossiblePosition, beyond_the_box
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on

LEARNER, RIVAL = 0, 1
_MOST_GAMES_TO_TRY = 400
_SIMPLE_MOVES_TO_TRY = 6


@dataclass(frozen=True, kw_only=True)
class ShortGame(Step):
    name = "partida"

    start: Game
    bot: str
    is_guided: bool = False

    @classmethod
    def read(cls, fields: Fields, common: Common) -> Step:
        before = fields.mistake_count
        fields.require_tiles("base", "rival")
        position = read_position(fields, common) or Position((), ())
        table, rack = position.table, position.rack
        rival, pool = fields.tiles("rival"), fields.tiles("monton")
        if fields.mistake_count == before:
            extra = beyond_the_box(flatten(table) + rack + rival + pool)
            report_impossible(fields, "rival", ImpossiblePosition(extra, []))
        opened = position.opened, fields.flag("rival_bajado", default=True)
        deal = Deal((rack, rival), pool, LEARNER)
        return cls(
            **common,
            table=table,
            rack=rack,
            start=Game(common["edition"], deal, deal.racks, pool, opened, table),
            bot=fields.choice("bot", {name: name for name in ALL_BOTS}) or next(iter(ALL_BOTS)),
            is_guided=fields.flag("guia"),
        )

    def prove(self, fields: Fields, checkpoint: Checkpoint) -> None:
        if self.won_game(self.start, checkpoint) is None:
            text = _("No encontré cómo ganar esta partida. Cambia las bases o el montón.")
            fields.complain("base", text)

    def reply(self, game: Game, checkpoint: Checkpoint = carry_on) -> Game:
        """After the rival's turn."""
        return game.after(ALL_BOTS[self.bot].choose(game.view(RIVAL), checkpoint))

    def won_game(self, game: Game, checkpoint: Checkpoint = carry_on) -> Game | None:
        """None does not prove that there is none: it tries only the likelier turns."""
        games = islice(self._games_from(game, checkpoint), _MOST_GAMES_TO_TRY)
        return next((g for g in games if g.outcome and LEARNER in g.outcome.winners), None)

    def _games_from(self, game: Game, checkpoint: Checkpoint) -> Iterator[Game]:
        yield game
        for play in () if game.outcome else _likely_turns(game.view(LEARNER).position, checkpoint):
            after = game.after(play)
            after = after if after.outcome else self.reply(after, checkpoint)
            yield from self._games_from(after, checkpoint)


def _likely_turns(position: Position, checkpoint: Checkpoint) -> Iterator[Table | None]:
    """Laying the most, drawing, and laying a little."""
    if most := best_play(position, tidy=False, checkpoint=checkpoint):
        yield most.table
    yield None
    if most and position.opened:
        moves = single_moves(position.table, position.rack, Technique.JOKER, position.table)
        yield from (move.table for move in islice(moves, _SIMPLE_MOVES_TO_TRY))

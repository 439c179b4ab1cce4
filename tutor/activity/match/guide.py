"""The guided first game: a deal chosen to teach, and a coach who speaks once of each rule."""

from random import Random

from tutor.activity.board.scene import Advice, Note, Tone
from tutor.activity.context import Context
from tutor.bots.roster import BOTS
from tutor.coach.tips import TIPS, tip_for
from tutor.moves.finding import simplest_play
from tutor.moves.move import Technique
from tutor.moves.singles import single_moves
from tutor.rules.game import Game
from tutor.rules.match import Match
from tutor.rules.rulesets import REGLAMENTO
from tutor.solver.best import best_play
from tutor.solver.task import Checkpoint, carry_on
from tutor.storage.matches import SavedMatch, Seat
from tutor.storage.store import Store

_BOT = "principiante"
GUIDED_SEATS = (Seat(), Seat(_BOT))


def has_been_guided(context: Context) -> bool:
    return context.store.tips.get() is not None


def begin_guiding(store: Store) -> None:
    store.tips.put(TIPS)


def word_for(saved: SavedMatch, store: Store) -> Note | None:
    """What the coach has to say at the start of this turn, and will not say again."""
    unsaid = store.tips.get() if saved.is_guided else None
    tip = tip_for(saved.match.game.view(0), unsaid) if unsaid else None
    if not (tip and unsaid):
        return None
    store.tips.put(tuple(each for each in unsaid if each != tip.id))
    advice = {"bajarse": Advice.PLAY_ON, "tomar": Advice.DRAW}.get(tip.id)
    return Note(Tone.HINT, tip.text, advice=advice)


def teaching_match(starter: int, rng: Random, checkpoint: Checkpoint) -> Match:
    """For the learner in seat 0 and one bot."""
    while not _teaches((match := Match.start(2, starter, REGLAMENTO, rng)).game):
        checkpoint()
    return match


def _teaches(game: Game) -> bool:
    """A draw, an opening on the second turn, and then a tile for a meld of the bot's."""
    if simplest_play(game.view(0).position):
        return False
    game = _after_bot(_after_bot(game).draw())
    position = game.view(0).position
    opening, most = simplest_play(position), best_play(position, tidy=False)
    if not (opening and most and game.table) or len(most.laid) == len(position.rack):
        return False
    theirs, game = game.table, _after_bot(game.play(opening))
    table, rack = game.table, game.racks[0]
    moves = single_moves(table, rack, Technique.ADD, table)
    return not game.outcome and any(m.table[: len(theirs)] != table[: len(theirs)] for m in moves)


def _after_bot(game: Game) -> Game:
    if game.seat_to_play == 0 or game.outcome:
        return game
    return game.after(BOTS[_BOT].choose(game.view(1), carry_on))

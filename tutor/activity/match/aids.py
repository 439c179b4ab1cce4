"""The help that a game gives a learner: a warning before drawing, and second looks."""

from functools import partial

from tutor.activity.actions import Action
from tutor.activity.board.desk_actions import drawing_anyway_label
from tutor.activity.board.hinting import looking_for_a_play
from tutor.activity.board.scene import Advice, Tone
from tutor.activity.context import Context
from tutor.activity.dialogs import Confirmation, Notice
from tutor.activity.match.match_loop import MatchLoop
from tutor.activity.match.replay import step_by_step
from tutor.activity.settings import ASK_BEFORE_DRAWING
from tutor.activity.worker import Jobs
from tutor.coach.counsel import would_play
from tutor.coach.counting import draws_in_words, useful_draws
from tutor.coach.guidance import easy_way_on
from tutor.i18n import _
from tutor.rules.game import Game
from tutor.rules.tiles import Tiles
from tutor.text.prose import shortened

_LONGEST_NAME = 12


class Aids:
    def __init__(self, context: Context, loop: MatchLoop, jobs: Jobs) -> None:
        self._context = context
        self._loop = loop
        self._jobs = jobs
        self._warned_in: Game | None = None

    @property
    def second_looks(self) -> list[Action]:
        loop, actions = self._loop, []
        is_aided = loop.ledger.is_aided and loop.desk.is_in_turn
        if loop.can_replay:
            actions.append(Action(_("Ver otra vez la ronda"), loop.replay_round))
        if loop.big_turn:
            name = loop.ledger.names[loop.big_turn.seat]
            label = _("Cómo jugó {name}, paso a paso").format(name=shortened(name, _LONGEST_NAME))
            actions.append(Action(label, self._watch))
        if is_aided and loop.game.pool:
            actions.append(Action(_("¿Qué fichas me sirven?"), self._count_draws))
        if is_aided and loop.game.turns_of(loop.seat):
            actions.append(Action(_("Ir a mi turno anterior"), self._offer_to_take_back))
        return actions

    def draw(self) -> None:
        """If the coach would play, it may ask before it does, once in a turn."""
        loop = self._loop
        draft, table = loop.desk.draft, loop.desk.draft.table

        def decide(has_a_play: bool) -> None:
            if draft.table == table:  # else the player has found something meanwhile
                (self._warn if has_a_play else loop.draw)()

        may_ask = loop.ledger.is_aided and self._context.settings[ASK_BEFORE_DRAWING]
        if not may_ask or self._warned_in is loop.game or loop.desk.advice is Advice.DRAW:
            loop.draw()
        elif sight := loop.sight:
            view = loop.game.view(loop.seat)
            self._jobs.think(partial(would_play, view, sight), decide, looking_for_a_play())
        else:  # the guide knows only easy plays, and must not be gainsaid
            easy = partial(easy_way_on, draft.position, draft.position.table)
            self._jobs.think(easy, lambda play: decide(play is not None), looking_for_a_play())

    def _watch(self) -> None:
        if beat := self._loop.big_turn:
            games = self._loop.game.history
            turn = next(n for n, game in enumerate(games) if game is beat.game) - beat.ends_turn
            before, after = games[turn : turn + 2]
            if steps := step_by_step(self._context, before, after, self._loop.ledger.seats):
                self._context.navigator.open(steps)

    def _warn(self) -> None:
        loop = self._loop
        self._warned_in = loop.game
        loop.desk.say(Tone.HINT, _("Tienes jugada. Búscala con calma."), Advice.PLAY_ON)
        text = _("**¿Seguro?** Tienes jugada.")
        anyway = drawing_anyway_label(bool(loop.game.pool))
        question = Confirmation(self._context, text, anyway, loop.draw, _("Buscar mi jugada"))
        self._context.navigator.open(question)

    def _offer_to_take_back(self) -> None:
        text = _("¿Juegas otra vez tu turno anterior? Se borra lo que jugaron los demás.")
        yes, no = _("Sí, jugarlo otra vez"), _("No, seguir aquí")
        question = Confirmation(self._context, text, yes, self._loop.take_back, no)
        self._context.navigator.open(question)

    def _count_draws(self) -> None:
        """Which of the tiles not yet seen could be laid, on the table as it was."""
        position = self._loop.desk.draft.position

        def show(tiles: Tiles) -> None:
            text, picture = draws_in_words(tiles, position), tuple(zip(dict.fromkeys(tiles)))
            self._context.navigator.open(Notice(self._context, text, picture=picture))

        self._jobs.think(partial(useful_draws, position), show, looking_for_a_play())

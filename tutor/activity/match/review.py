"""A game's review: the line of chances, and three cards that each lead somewhere."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.learn.choosing import take_dilemma
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.sight import learners_sight
from tutor.activity.match.replay import GameReplay, Player, Sign, play_from
from tutor.activity.match.seats import learner, people, seat_names
from tutor.activity.page import Page
from tutor.activity.people.own import profiles_of
from tutor.bots.roster import ALL_BOTS
from tutor.coach import review_words
from tutor.coach.reasons import what_was_better
from tutor.coach.review import Moment, Review, review
from tutor.coach.techniques import technique_name
from tutor.i18n import _, all_of, ngettext
from tutor.judge.sight import SINGLE_TECHNIQUES, Skill, level_of
from tutor.moves.excerpts import MarkedRow, excerpt
from tutor.moves.move import Move, Technique
from tutor.rules.game import NEARLY_OUT, Game
from tutor.rules.tiles import JOKER, Tiles, flatten, without
from tutor.storage.matches import GameNote, ListedGame, Seat, Study
from tutor.storage.store import Store
from tutor.training.missed import exercise_of

_MOST_TO_BRING_BACK = 4
_HARDEST_TO_BRING_BACK = 3


class Finding(NamedTuple):
    sign: Sign
    title: str
    text: str
    action: Action | None = None
    picture: Sequence[MarkedRow] = ()
    number: int = 0  # of its turn, among the learner's own


class GameReview(Page):
    """It is of one person's turns. The judge's word fills in once the worker has it."""

    def __init__(
        self,
        context: Context,
        game: Game,
        listed: ListedGame,
        play: Player,
        seat: int,
        is_fresh: bool = False,
    ) -> None:
        """The missed plays of a game that `is_fresh` come back later as exercises."""
        super().__init__(context)
        self.game = game
        self.found: Review | None = None
        self.again: Action | None = None
        self._listed = listed
        self._seat = seat
        self._store = _store_of(context, listed.seats, seat)
        self._play = play
        self._is_fresh = is_fresh
        self._is_examining = False
        self._menu = ExerciseMenu(context, self.jobs)

    def resume(self) -> None:
        if self.found or self._is_examining:
            return
        self._is_examining = True
        note = self._note
        sight = SINGLE_TECHNIQUES  # a guest's
        if self._store:
            sight = note.study.sight if note.study else learners_sight(self._store)
        help_given = note.hinted, self._listed.is_guided
        self.jobs.think(
            partial(review, self.game, self._seat, sight, self._rivals, *help_given), self._keep
        )

    def close(self) -> None:
        super().close()
        self._is_examining = False  # it starts over if it is opened again

    @property
    def controls(self) -> Controls:
        watch = partial(self._watch, 0)
        by_turns = Action(_("Ver turno por turno"), watch, is_enabled=self.found is not None)
        return self._offering(by_turns, *filter(None, [self.again]))

    @property
    def title(self) -> str:
        game = self.game
        if game.outcome is None:
            return _("Así va tu partida")
        if learner(self._listed.seats) is None:
            return _("Los turnos de {name}").format(name=seat_names(self._listed.seats)[self._seat])
        if self._seat in game.outcome.winners:
            return _("¡Ganaste!") if len(game.outcome.winners) == 1 else _("Empataste")
        names = [seat_names(self._listed.seats)[seat] for seat in game.outcome.winners]
        text = ngettext("Ganó {names}", "Empataron {names}", len(names)).format(names=all_of(names))
        is_close = len(game.racks[self._seat]) <= NEARLY_OUT
        return _("{result}, por poco").format(result=text) if is_close else text

    @property
    def plays_seen(self) -> str:
        return review_words.plays_seen(self.found) if self.found else ""

    @property
    def chances(self) -> list[float]:
        """After each of the learner's turns, and then how it ended."""
        line = [moment.outlook for moment in self.found.moments] if self.found else []
        outcome = self.game.outcome
        if not line or outcome is None or not self.game.racks[self._seat]:
            return line
        return [*line, float(self._seat in outcome.winners)]

    @property
    def falls(self) -> list[tuple[int, float]]:
        """Each mistake's turn, and the chance that it gave up. A lucky draw would hide the fall."""
        mistakes = self.found.mistakes if self.found else []
        return [(m.number, m.advised_outlook) for m in mistakes if m.advised_outlook > m.outlook]

    @property
    def handicap(self) -> str:
        """Why the line starts low, if the rivals are the reason."""
        if self.found is None or self.chances[0] >= 1 / self.game.players:
            return ""
        is_outseen = any(rival.level >= level_of(self.found.sight) + 1 for rival in self._rivals)
        text = _("Tu línea empieza abajo porque jugaste contra alguien que ve más jugadas.")
        return text if is_outseen else ""

    @property
    def findings(self) -> list[Finding]:
        if self.found is None or not self.found.moments:
            return []
        cards = self._best(self.found), self._costliest(self.found), self._practice(self.found)
        return list(filter(None, cards))

    def watch_own_turn(self, number: int) -> None:
        if self.found:
            self._watch(self.found.moments[min(number, len(self.found.moments)) - 1].turn)

    def _best(self, found: Review) -> Finding | None:
        if (moment := found.best) is None:
            return None
        picture = _picture(moment, moment.made, review_words.key_move(moment.made).from_rack)
        watch = Action(_("Verlo"), partial(self._watch, moment.turn), icon="eye")
        text = review_words.credit(moment)
        return Finding(Sign.BEST, _("Lo mejor"), text, watch, picture, moment.number)

    def _costliest(self, found: Review) -> Finding:
        if (moment := found.costliest) is None:
            return Finding(Sign.CLEAN, _("Sin errores"), review_words.no_mistakes())
        text, picture = what_was_better(moment.appraisal), _what_differed(moment)
        action = Action(_("Ver ese turno"), partial(self._watch, moment.turn), icon="eye")
        if not moment.appraisal.is_mistake:
            title = _("Se te pasó") if moment.had_a_better_play else _("Un detalle")
            return Finding(Sign.MISSED, title, text, action, picture, moment.number)
        if self.game.outcome:  # before that, a copy would give away the pool
            before = self.game.history[moment.turn]
            replay = partial(play_from, self._context, before, self._listed.seats, self._play)
            action = Action(_("Jugar desde ahí"), replay, icon="hand")
        return Finding(Sign.MISTAKE, _("Lo que te costó"), text, action, picture, moment.number)

    def _practice(self, found: Review) -> Finding | None:
        is_in_use = self._store is self._context.store  # an exercise would count for that profile
        if not (is_in_use or found.practice):
            return None
        picture: Sequence[MarkedRow] = ()
        number = 0
        if practice := found.practice:
            technique, text = practice.technique, review_words.to_practise(practice)
            moment, about = practice.moment, flatten(move.from_rack for move in practice.moves)
            if practice.is_new:
                picture, number = _picture(moment, practice.moves, about), moment.number
            elif technique and moment.advised:
                picture = excerpt(moment.position.table, moment.advised, about)
            else:
                picture = _what_differed(moment)
        else:
            technique = self._menu.to_work_on(self._menu.grasps)
            text = _("Para ver todavía más jugadas, sigue con los ejercicios.")
        action = self._practising(technique) if is_in_use else None
        return Finding(Sign.PRACTICE, _("Para practicar"), text, action, picture, number)

    def _practising(self, technique: Technique | None) -> Action:
        if technique is None:
            name = _("bajar o guardar")
            start = partial(take_dilemma, self._context, self.jobs, self._open_if_still_here)
        else:
            name = technique_name(technique).lower()
            start = partial(self._menu.practise, technique, self._open_if_still_here)
        return Action(_("Practicar: {name}").format(name=name), start, Look.PRIMARY, icon="puzzle")

    def _watch(self, turn: int) -> None:
        seats = self._listed.seats
        self._opening(GameReplay, self.game, seats, self._play, self.found, turn, self._seat)()

    @property
    def _rivals(self) -> list[Skill]:
        """With none, as where other people play, the judge takes them for the player's equals."""
        seats = self._listed.seats
        return [] if learner(seats) is None else [ALL_BOTS[s.bot].skill for s in seats if s.bot]

    @property
    def _note(self) -> GameNote:
        return (self._store or self._context.store).matches.note(
            self._listed.match, self._listed.number
        )

    def _keep(self, found: Review) -> None:
        self.found = found
        store, listed = self._store, self._listed
        if (
            store
            and store.matches.holds(listed.match)
            and self.game.outcome
            and not self._note.study
        ):
            # A copy plays the same turns again, knowing what comes.
            study = Study(found.sight, {} if listed.terms.is_copy else found.tallies)
            with store.database.changing():
                store.matches.note_study(listed.match, listed.number, study)
                if self._is_fresh:
                    self._bring_back(found, store)
        self.on_change()

    def _bring_back(self, found: Review, store: Store) -> None:
        missed = sorted((m for m in found.moments if m.missed), key=lambda m: -m.appraisal.cost)
        tomorrow = self._context.today() + timedelta(days=1)
        for exercise in filter(None, map(exercise_of, missed[:_MOST_TO_BRING_BACK])):
            if exercise.level <= _HARDEST_TO_BRING_BACK:
                store.practice.bring_back(exercise, tomorrow)


class WhoseTurns(Page):
    """After a game among several, each may review their own."""

    def __init__(
        self, context: Context, game: Game, listed: ListedGame, play: Player, is_fresh: bool
    ) -> None:
        super().__init__(context)
        seats, names = listed.seats, seat_names(listed.seats)
        self._watch = self._opening(GameReplay, game, seats, play)
        self.people = [
            Action(
                names[seat],
                self._opening(GameReview, game, listed, play, seat, is_fresh),
                icon=seats[seat].face,
            )
            for seat in people(seats)
        ]

    @property
    def controls(self) -> Controls:
        return self._offering(Action(_("Ver turno por turno"), self._watch))


def looking_back(
    context: Context, game: Game, listed: ListedGame, play: Player, is_fresh: bool = False
) -> GameReview | GameReplay | WhoseTurns:
    """Until it ends there is no coaching where several people play, or one without aids."""
    own = learner(listed.seats)
    if not game.outcome and (own is None or not listed.terms.has_aids):
        return GameReplay(context, game, listed.seats, play)
    if own is None:
        return WhoseTurns(context, game, listed, play, is_fresh)
    return GameReview(context, game, listed, play, own, is_fresh)


def _store_of(context: Context, seats: Sequence[Seat], seat: int) -> Store | None:
    """None for a guest."""
    if learner(seats) == seat:
        return context.store
    if (profile := profiles_of(context).with_key(seats[seat].key)) is None:
        return None
    is_in_use = profile.id == context.store.profile
    return context.store if is_in_use else Store(context.store.database, profile.id)


def _picture(moment: Moment, moves: Sequence[Move], about: Tiles) -> list[MarkedRow]:
    return excerpt(moment.position.table, moves[-1].table, about)


def _what_differed(moment: Moment) -> list[MarkedRow]:
    """The tiles that should have been laid, or else those that should not."""
    _view, taken, advised, _best = moment.appraisal
    if moment.had_a_better_play and moment.advised:
        about = without(advised.choice.laid, taken.choice.laid)
        return excerpt(moment.position.table, moment.advised, about)
    about = without(taken.choice.laid, advised.choice.laid)
    rows = _picture(moment, moment.made, (JOKER,) if JOKER in about else about)
    if JOKER in about:
        return [MarkedRow(row.tiles, (JOKER,)) for row in rows if JOKER in row.laid]
    return rows

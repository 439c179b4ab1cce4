"""The techniques that a learner has finished or shown, which are those that the coach weighs."""

from collections import Counter

from tutor.judge.sight import BEGINNER, EVERYTHING, PlaysSeen, Sight
from tutor.moves.move import Technique
from tutor.storage.store import Store

RECENT_GAMES = 10
_TAUGHT = {
    "mesa": Technique.TAKE,
    "buscar": Technique.TAKE,
    "quitar": Technique.TAKE,
    "recorrer": Technique.SHIFT,
    "partir": Technique.SPLIT,
    "en-medio": Technique.SPLIT,
    "liberar": Technique.JOKER,
}
_ON_REARRANGING = ("cadena", "puente", "a-su-casa", "reacomodar")
_TIMES_TO_SHOW = 2
# To be judged as one who never misses a play takes more than the lesson on rearranging.
_POINTS_OF_A_SOLVER = 1300


def learners_sight(store: Store) -> Sight:
    shown = Counter(result.technique for result in store.practice.results() if result.is_solved)
    shown.update({technique: tally.seen for technique, tally in recent_tallies(store).items()})
    rating = store.practice.rating()
    if (
        rating
        and rating.points >= _POINTS_OF_A_SOLVER
        and shown[Technique.REBUILD] >= _TIMES_TO_SHOW
    ):
        return EVERYTHING
    return BEGINNER.union(
        technique
        for lesson, technique in _TAUGHT.items()
        if shown[technique] >= _TIMES_TO_SHOW or store.lessons.progress(lesson).is_finished
    )


def techniques_studied(store: Store) -> Sight:
    """Those that an exercise may fairly ask for."""
    studied = set(learners_sight(store))
    if any(store.lessons.progress(lesson).is_finished for lesson in _ON_REARRANGING):
        studied.add(Technique.REBUILD)
    if not store.lessons.progress("bajada").is_finished:
        studied.remove(Technique.OPEN)
    return frozenset(studied)


def recent_tallies(store: Store) -> dict[Technique, PlaysSeen]:
    totals: dict[Technique, PlaysSeen] = {}
    for study in store.matches.studies(RECENT_GAMES):
        for technique, tally in study.tallies.items():
            seen, in_reach = totals.get(technique, (0, 0))
            totals[technique] = PlaysSeen(seen + tally.seen, in_reach + tally.in_reach)
    return {technique: totals[technique] for technique in Technique if technique in totals}

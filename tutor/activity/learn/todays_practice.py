"""La práctica de hoy: a few of the learner's own misses, and then the techniques that are due."""

from collections.abc import Callable
from datetime import timedelta

from tutor.activity.actions import Action, Door
from tutor.activity.celebration import Celebration, Feat
from tutor.activity.context import Context
from tutor.activity.learn.ahead import preparing
from tutor.activity.learn.exercises import ExerciseRun, Focus, Round, comeback, making
from tutor.activity.learn.sight import techniques_studied
from tutor.activity.worker import Job, Jobs
from tutor.i18n import _, ngettext
from tutor.rules.notation import parse_tiles
from tutor.storage.practice import InHand, practice_slot
from tutor.training.spacing import most_due

LENGTH = 5
_MOST_COMEBACKS = 3  # so that a run of bad days does not crowd the techniques out
_LESSONS_THAT_OPEN_IT = ("tercias", "corridas", "comodin")  # any exercise may need them all
_COVER = parse_tiles("5R 6R 7R 8R")


class TodaysPractice:
    """The way into it."""

    def __init__(self, context: Context, jobs: Jobs, then: Callable[[ExerciseRun], None]) -> None:
        self._context = context
        self._practice = context.store.practice
        self._jobs = jobs
        self._then = then

    @property
    def is_on_offer(self) -> bool:
        """To one who has something to practise, until it is done."""
        today, lessons = self._context.today(), self._context.store.lessons
        has_material = (
            self._answered
            or all(lessons.progress(lesson).is_finished for lesson in _LESSONS_THAT_OPEN_IT)
            or self._practice.has_practised_before(today)
            or self._practice.count_due(today)
        )
        return bool(has_material) and self._answered < LENGTH

    @property
    def door(self) -> Door:
        detail = _("Cinco ejercicios, de lo que ya aprendiste.")
        if self._answered:
            text = _("Llevas {answered} de {count} ejercicios")
            detail = text.format(answered=self._answered, count=LENGTH)
        elif due := min(_MOST_COMEBACKS, self._practice.count_due(self._context.today())):
            detail = ngettext(
                "Cinco ejercicios. Uno es de los que se te pasaron.",
                "Cinco ejercicios, y {count} son de los que se te pasaron.",
                due,
            ).format(count=due)
        return Door(Action(_("La práctica de hoy"), self._take), detail, _COVER)

    @property
    def _answered(self) -> int:
        left = self._practice.in_hand.get(practice_slot(self._context.today()))
        return left.placed if left else 0

    def _take(self) -> None:
        context, answered = self._context, self._answered
        slot = practice_slot(context.today())

        def begin(in_hand: InHand) -> None:
            self._then(PracticeRun(context, Focus(), in_hand._replace(placed=answered), slot))

        self._practice.carry_practice_over(context.today())
        left = self._practice.in_hand.get(slot)
        if left and left.draft:
            begin(left)
        elif missed := _comeback_after(answered, context):
            begin(missed)
        else:
            self._jobs.think(_making_what_is_due(context), begin, preparing())


def _comeback_after(answered: int, context: Context) -> InHand | None:
    return comeback(context, Focus()) if answered < _MOST_COMEBACKS else None


def _making_what_is_due(context: Context) -> Callable[[Job], InHand]:
    store = context.store
    return making(context, Focus(most_due(techniques_studied(store), store.practice.tries())))


class PracticeRun(Round):
    length = LENGTH

    @property
    def _title(self) -> str:
        return _("La práctica de hoy")

    @property
    def _next_one(self) -> Callable[[Job], InHand]:
        return _making_what_is_due(self._context)

    def _remark(self) -> str:
        """It is no test, so the rating goes unsaid."""
        return ""

    def _due_next(self) -> InHand | None:
        return _comeback_after(self._in_hand.placed, self._context)

    def _end(self) -> None:
        line = _("Mañana habrá cinco ejercicios nuevos.")
        if self._context.store.practice.count_due(self._context.today() + timedelta(days=1)):
            line = _("Otro día intentamos de nuevo los que no te salieron.")
        self.is_finished = True
        self._navigator.replace(Celebration(self._context, Feat(_("¡Listo por hoy!"), line)))

"""One profile's progress in lessons."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Any

from tutor.storage.drafts import SavedDraft, draft_in, draft_record
from tutor.storage.records import Keeper, Records, RecordType
from tutor.storage.values import by_name, day, each, flag, optional, text, whole

MOST_STARS = 3
_MOST_MISTAKES = 5  # that are kept of one step


@dataclass(frozen=True)
class LessonProgress:
    step: str | None = None  # where to go on; None before the start and after the end
    draft: SavedDraft | None = None
    hints: int = 0  # how many were shown in that step
    is_finished: bool = False
    solved: Mapping[str, bool] = field(default_factory=dict)  # step id: with no hint or mistake
    aided: tuple[str, ...] = ()  # the steps that have had a hint or a mistake, this time through
    stars: int | None = None  # None unless it was finished since they are stored
    day: date | None = None  # when it was last opened
    # By step, the wrong answers since it was last solved with none: each is the name of a
    # misconception, or blank.
    mistakes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def _progress_record(progress: LessonProgress) -> dict[str, Any]:
    return {
        "paso": progress.step,
        "borrador": draft_record(progress.draft),
        "pistas": progress.hints,
        "terminada": progress.is_finished,
        "resueltos": progress.solved,
        "con_ayuda": list(progress.aided),
        "estrellas": progress.stars,
        **({"dia": str(progress.day)} if progress.day else {}),
        **({"errores": progress.mistakes} if progress.mistakes else {}),
    }


def _progress_in(record: Any) -> LessonProgress:
    return LessonProgress(
        optional(text, record["paso"]),
        draft_in(record["borrador"]),
        whole(record["pistas"]),
        flag(record["terminada"]),
        by_name(flag, record["resueltos"]),
        each(text, record.get("con_ayuda", [])),
        optional(partial(whole, most=MOST_STARS), record.get("estrellas")),
        optional(day, record.get("dia")),
        by_name(partial(each, text), record.get("errores", {})),
    )


LESSON = RecordType("lesson", _progress_record, _progress_in)
# The lesson that was opened last. There is none if a game was opened since.
LATEST_LESSON: RecordType[str] = RecordType("latest_lesson", str, text)


class Lessons:
    def __init__(self, database: Keeper, profile: int) -> None:
        self._records = Records(database, profile, LESSON)
        self.latest = Records(database, profile, LATEST_LESSON)

    def progress(self, lesson: str) -> LessonProgress:
        return self._records.get(lesson) or LessonProgress()

    def all(self) -> dict[str, LessonProgress]:
        return self._records.all()

    def save_place(
        self, lesson: str, step: str | None, draft: SavedDraft | None = None, hints: int = 0
    ) -> None:
        """A `step` of None is the end of the lesson, which stays finished ever after."""

        def moved(old: LessonProgress) -> LessonProgress:
            if step is None:
                old = replace(old, is_finished=True, aided=())
            return replace(old, step=step, draft=draft, hints=hints)

        self._records.change(moved, LessonProgress(), lesson)

    def save_solved(self, lesson: str, step: str, unaided: bool) -> None:
        def marked(old: LessonProgress) -> LessonProgress:
            return replace(old, solved={**old.solved, step: unaided or old.solved.get(step, False)})

        self._records.change(marked, LessonProgress(), lesson)

    def save_aided(self, lesson: str, step: str) -> None:
        def marked(old: LessonProgress) -> LessonProgress:
            return replace(old, aided=tuple(sorted({*old.aided, step})))

        self._records.change(marked, LessonProgress(), lesson)

    def save_mistakes(self, lesson: str, step: str, mistakes: tuple[str, ...]) -> None:
        def marked(old: LessonProgress) -> LessonProgress:
            all_of_them = {**old.mistakes, step: mistakes[-_MOST_MISTAKES:]}
            return replace(old, mistakes={step: made for step, made in all_of_them.items() if made})

        self._records.change(marked, LessonProgress(), lesson)

    def save_opened(self, lesson: str, today: date) -> None:
        self.latest.put(lesson)
        self._records.change(partial(replace, day=today), LessonProgress(), lesson)

    def save_stars(self, lesson: str, stars: int) -> None:
        self._records.change(partial(replace, stars=stars), LessonProgress(), lesson)

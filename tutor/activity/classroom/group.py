"""Mi grupo: every profile's progress, a chapter at a time, under the one thing worth knowing."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Door, Look, Offer
from tutor.activity.classroom.enrolment import Enrolment, take_in_class
from tutor.activity.classroom.pupil_page import PupilPage, review_sheet
from tutor.activity.classroom.pupils import Mark, Pupil, class_csv, most_shared, read_pupil
from tutor.activity.context import Context
from tutor.activity.device import Picked
from tutor.activity.lock import way_to_the_lock
from tutor.activity.page import Page
from tutor.activity.people.choosing import by_name
from tutor.activity.people.own import name_of, profiles_of
from tutor.activity.printing import SheetPreview, lesson_sheet, worksheets
from tutor.course.lesson import Lesson
from tutor.i18n import _, all_of, ngettext
from tutor.rules.notation import parse_tiles
from tutor.rules.tiles import Tiles
from tutor.storage.own_lessons import OwnLessons
from tutor.storage.people import Profile
from tutor.text.files import slug
from tutor.text.prose import literal
from tutor.training.misconceptions import MISCONCEPTIONS

_TO_READ_IN_A_FRAME = 4
_MOST_TO_NAME = 6
_OWN_LESSONS_AT_A_TIME = 6


class Headline(NamedTuple):
    text: str
    picture: Tiles
    action: Action | None = None  # a worksheet for it


class PupilLine(NamedTuple):
    action: Action  # it has their name and face
    marks: tuple[Mark, ...]
    summary: str  # of those, for where they have no room
    last_seen: str


class LessonSet(NamedTuple):
    """A chapter of the course, or some of the teacher's own lessons."""

    label: str
    title: str
    lessons: Sequence[Lesson]


class Classroom(Page):
    is_guarded = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pupils: list[Pupil] | None = None  # until they have all been read
        self._chapters = _chapters(context)
        self._lessons = [lesson for chapter in self._chapters for lesson in chapter.lessons]
        self._chosen: LessonSet | None = None

    def resume(self) -> None:
        self.jobs.cancel()
        self._read(by_name(profiles_of(self._context).all()), [])

    def take_dropped(self, files: Sequence[Picked]) -> bool:
        take_in_class(self._context, self, files)
        return True

    @property
    def controls(self) -> Controls:
        corner = [
            Action(_("Alumnos"), self._opening(Enrolment, self), icon="user-plus"),
            Action(_("Guardar"), self._save, is_enabled=bool(self.pupils), icon="table-2"),
            way_to_the_lock(self._context),
        ]
        tools = [self.listening(), worksheets(self._context)]
        return Controls(self.back, self._way_to, tools=tools, corner=corner)

    @property
    def ways_in(self) -> list[Door]:
        """For a class that has nobody yet."""
        return Enrolment(self._context, self).doors

    @property
    def chapter(self) -> LessonSet:
        return self._chosen or self._chapters[0]

    @property
    def choice_of_chapter(self) -> Action:
        def way(each: LessonSet) -> Action:
            stuck = len(self._stuck_in(each.lessons))
            count = ngettext("se atoró uno", "se atoraron {count}", stuck).format(count=stuck)
            label = f"{each.title} ({count})" if stuck else each.title
            look = Look.CHOSEN if each is self.chapter else Look.PLAIN
            return Action(label, partial(setattr, self, "_chosen", each), look)

        offer = Offer(_("¿Qué lecciones quieres ver?"), [*map(way, self._chapters)])
        return Action(f"{self.chapter.label} ▾", partial(self.offer, offer))

    @property
    def lines(self) -> list[PupilLine]:
        lessons, today = self.chapter.lessons, self._context.today()

        def line(pupil: Pupil) -> PupilLine:
            marks = tuple(map(pupil.mark, lessons))
            show = self._opening(PupilPage, pupil, self._lessons)
            action = Action(name_of(pupil.profile), show, icon=pupil.profile.face)
            return PupilLine(action, marks, _summary(pupil, lessons), pupil.last_seen(today))

        return [*map(line, self.pupils or ())]

    @property
    def headline(self) -> Headline:
        context, lessons = self._context, self.chapter.lessons
        name, holders = most_shared(self.pupils or (), lessons)
        hardest = max(lessons, key=lambda lesson: len(self._stuck_in([lesson])))
        stuck = self._stuck_in([hardest])
        if holders and (holders[1:] or not stuck[1:]):
            belief, who = MISCONCEPTIONS[name], holders
            text = ngettext(
                "**{names}** se equivoca en esto: {mistake}.",
                "**{names}** se equivocan en lo mismo: {mistake}.",
                len(who),
            ).format(names=self._names(who), mistake=_(belief.words))
            picture = parse_tiles(belief.picture)
            show = review_sheet(context, belief).run
        elif who := stuck:
            text = ngettext(
                "**{names}** se atoró en «{lesson}».",
                "**{names}** se atoraron en «{lesson}».",
                len(who),
            ).format(names=self._names(who), lesson=literal(hardest.title))
            picture = hardest.cover
            show = self._opening(SheetPreview, lesson_sheet(context, hardest))
        else:
            return Headline(self._all_is_well, ())
        if others := [each for each in self._stuck_in(self._lessons) if each not in who]:
            also = ngettext(
                "También se atoró {names}.", "También se atoraron {names}.", len(others)
            )
            text += "\n" + also.format(names=self._names(others))
        return Headline(
            text, picture, Action(_("Hoja de repaso"), show, Look.PRIMARY, icon="printer")
        )

    @property
    def _all_is_well(self) -> str:
        if not any(pupil.progress for pupil in self.pupils or ()):
            return _(
                "Todavía no empieza nadie. Cada quien toca su nombre al abrir la aplicación, o en "
                "**Cambiar de perfil**; aquí verás cómo va."
            )
        if self._stuck_in(self._lessons):
            return _("Nadie se atoró en estas lecciones, pero sí en otras. Cambia de capítulo.")
        return _("Nadie se ha atorado.")

    def _names(self, some: Sequence[Pupil]) -> str:
        """Each by their first name, where nobody else in the class has it."""
        firsts = Counter(pupil.profile.name.partition(" ")[0] for pupil in self.pupils or ())
        names = []
        for pupil in some:
            first = pupil.profile.name.partition(" ")[0]
            names.append(literal(first) if first and firsts[first] == 1 else name_of(pupil.profile))
        if names[_MOST_TO_NAME:]:
            others = len(names) - _MOST_TO_NAME + 1
            names[_MOST_TO_NAME - 1 :] = [_("{count} más").format(count=others)]
        return all_of(names)

    def _stuck_in(self, lessons: Sequence[Lesson]) -> list[Pupil]:
        return [p for p in self.pupils or () if any(p.mark(lesson).is_stuck for lesson in lessons)]

    def _read(self, waiting: list[Profile], read: list[Pupil]) -> None:
        """A few in each frame, since a class may hold a year's work of each."""
        database = self._context.store.database
        read = [*read, *(read_pupil(database, each) for each in waiting[:_TO_READ_IN_A_FRAME])]
        if rest := waiting[_TO_READ_IN_A_FRAME:]:
            self.jobs.wait(0, partial(self._read, rest, read))
            return
        self.pupils = [pupil for pupil in read if pupil.profile.name or pupil.progress]
        self._chosen = self._chosen or max(self._chapters, key=self._how_busy)
        self.on_change()

    def _how_busy(self, chapter: LessonSet) -> tuple[int, int]:
        """By those who are stuck in it, and then by those who have begun it and not finished."""
        marks = ([*map(pupil.mark, chapter.lessons)] for pupil in self.pupils or ())
        at_work = (
            any(m.is_begun for m in own) and any(m.stars is None for m in own) for own in marks
        )
        return len(self._stuck_in(chapter.lessons)), sum(at_work)

    def _save(self) -> None:
        name = slug(f"{_('Mi grupo')} {self._context.today()}") + ".csv"
        self._context.device.files.save(name, class_csv(self.pupils or (), self._lessons))


def _chapters(context: Context) -> list[LessonSet]:
    chapters = [
        LessonSet(_("Capítulo {number}").format(number=number), unit.title, unit.lessons)
        for number, unit in enumerate(context.course.units, start=1)
    ]
    own = OwnLessons(context.store.database).readable()
    for first in range(0, len(own), _OWN_LESSONS_AT_A_TIME):
        number = f" {1 + first // _OWN_LESSONS_AT_A_TIME}" if first else ""
        title = _("Mis lecciones") + number
        chapters.append(LessonSet(title, title, own[first : first + _OWN_LESSONS_AT_A_TIME]))
    return chapters


def _summary(pupil: Pupil, lessons: Sequence[Lesson]) -> str:
    marks = [*map(pupil.mark, lessons)]
    done = sum(mark.stars is not None for mark in marks)
    if not any(mark.is_begun for mark in marks):
        return _("Sin empezar")
    finished = _("Terminó {part} de {whole}").format(part=done, whole=len(marks))
    parts = [finished if done else _("Va empezando")]
    if stuck := [literal(x.title) for x, mark in zip(lessons, marks, strict=True) if mark.is_stuck]:
        parts.append(_("**Se atoró** en {lessons}").format(lessons=all_of(stuck)))
    elif names := pupil.misconceptions(lessons):
        parts.append(_("Su error: {mistake}").format(mistake=_(MISCONCEPTIONS[names[0]].words)))
    return " · ".join(parts)

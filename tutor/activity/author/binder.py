"""One stored lesson while it is edited, and the steps of it that are half made."""

import json
from collections.abc import Callable, Sequence

from tutor.activity.actions import Action
from tutor.activity.context import Context
from tutor.activity.steps.run import StepRun
from tutor.course.reader import read_unproven
from tutor.course.steps.puzzle import offers_drawing
from tutor.course.steps.step import Step
from tutor.course.writer import Manuscript
from tutor.i18n import _
from tutor.storage.own_lessons import OwnLessons
from tutor.text.files import first_free, slug
from tutor.text.prose import literal
from tutor.text.refusals import Refused, checked_name


class Binder:
    def __init__(self, context: Context, key: str = "") -> None:
        """With no `key`, or if its lesson is deleted, a lesson is made when a step is saved."""
        self.key = key
        self._store = context.store
        self._shelf = OwnLessons(context.store.database)

    @property
    def manuscript(self) -> Manuscript:
        source = self._shelf.source_of(self.key)
        return Manuscript.of(source) if source else self._new(_("Mis ejercicios"))

    def begin(self, title: str) -> None:
        with self._shelf.editing():
            self._keep(self._new(checked_name(title)))

    def changed(self, change: Callable[[Manuscript], Manuscript]) -> Manuscript:
        """Raises `Refused` if the change would bring a mistake."""
        before = self.manuscript
        after = change(before)
        old, new = (
            read_unproven(each.source).mistakes if each.steps else [] for each in (before, after)
        )
        if len(new) > len(old):
            raise Refused(_("Así no se puede guardar. {why}").format(why=literal(new[-1].message)))
        return after

    def change(self, change: Callable[[Manuscript], Manuscript]) -> None:
        """It starts from what is stored now, which another window may have written."""
        with self._shelf.editing():
            self._keep(self.changed(change))

    def delete(self) -> None:
        with self._shelf.editing():
            self._shelf.delete(self.key)
            for name in self._store.step_drafts.names():
                if name.startswith(json.dumps([self.key])[:-1] + ","):
                    self.drop_draft(name)

    def draft_name(self, kind: str, step_id: str) -> str:
        """That of a step with no lesson is blank, as an earlier version stored it."""
        return json.dumps([self.key, kind, step_id]) if self.key else ""

    def has_draft(self, name: str) -> bool:
        return self._store.step_drafts.get(name) is not None

    def drop_draft(self, name: str) -> None:
        with self._store.database.changing():
            self._store.step_drafts.delete(name)
            self._store.entries.delete(entry_name(name))

    def _new(self, title: str) -> Manuscript:
        return Manuscript.new(first_free(slug(title) or "leccion", self._shelf.source_of), title)

    def _keep(self, manuscript: Manuscript) -> None:
        if self._shelf.source_of(self.key) is None:
            self.key = read_unproven(manuscript.source).lesson.id
        self._shelf.keep(self.key, manuscript.source)


def entry_name(draft_name: str) -> str:
    """Of the record that has its tiles."""
    return f"editor{draft_name}"


class Trial(StepRun):
    """Steps as a learner will meet them. Nothing is recorded."""

    corrects_at_once = True

    def __init__(self, context: Context, steps: Sequence[Step]) -> None:
        self._steps, self._index = steps, 0
        self.offers_drawing = offers_drawing(steps)
        super().__init__(context, _("Prueba"), steps[0])

    @property
    def progress(self) -> tuple[int, int]:
        return self._index + 1, len(self._steps)

    def tools(self) -> list[Action]:
        return [self._skipping(_("Saltar"))]

    def go_on(self) -> None:
        if self._index + 1 < len(self._steps):
            self._index += 1
            self._begin(self._steps[self._index])
        else:
            super().go_on()

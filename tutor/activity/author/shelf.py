"""A teacher's own lessons, and the puzzle that is on its way to one."""

from tutor.activity.author.editor import Editor
from tutor.activity.context import Activity, Context
from tutor.activity.referee.entry import Entry
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.entries import SavedPuzzle
from tutor.storage.own_lessons import OwnLesson, OwnLessons
from tutor.text.files import slug


class Shelf(Activity):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entry = Entry(context, "editor")  # the next puzzle starts from the last
        self._lessons = OwnLessons(context.store.database)

    @property
    def lessons(self) -> list[OwnLesson]:
        return self._lessons.all()

    @property
    def has_unfinished_puzzle(self) -> bool:
        has_tiles = bool(self.entry.table or self.entry.rack)
        return has_tiles and self._context.store.puzzle.get() is not None

    def begin_puzzle(self) -> None:
        self._context.store.puzzle.change(lambda kept: kept, SavedPuzzle())

    def editor(self) -> Editor:
        """Raises `Refused` if the tiles are no position."""
        return Editor(self._context, self.entry.position(REGLAMENTO))

    def delete(self, own: OwnLesson) -> None:
        self._lessons.delete(own.key)

    def exported(self, own: OwnLesson) -> tuple[str, bytes]:
        """A file's name, and its content."""
        return slug(f"leccion {own.key}") + ".toml", own.source

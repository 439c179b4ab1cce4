"""The wait while a file is judged, and the way on from it."""

from tutor.activity.author.importing import Import
from tutor.course.lesson import Lesson
from tutor.i18n import _
from tutor.text.refusals import Refused
from tutor.ui.screens.author.own_lessons import OwnLessonsScreen
from tutor.ui.screens.dialogs import NoticeScreen
from tutor.ui.screens.learn.lesson import lesson_screen
from tutor.ui.screens.screen import Navigator, Screen


class ImportScreen(Screen):
    def __init__(self, navigator: Navigator, content: bytes) -> None:
        self._import = Import(navigator.context, content)
        super().__init__(navigator, self._import)

    def enter(self) -> None:
        super().enter()
        self._import.jobs.wait(0, self._import.on_change)  # it may have ended behind a notice

    def build(self) -> None:
        self.header(_("Importar"), extras=[])

    def _changed(self) -> None:
        navigator, result = self.navigator, self._import.result
        if isinstance(result, Lesson):
            navigator.go_home()
            navigator.open(OwnLessonsScreen(navigator))
            navigator.open(lesson_screen(navigator, result))
        elif isinstance(result, Refused):
            navigator.replace(NoticeScreen(navigator, str(result)))
        elif result is not None:
            navigator.use_profile(result)

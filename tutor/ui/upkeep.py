"""Looks after the stored data while the app is open: backups, and what could not be saved yet."""

from collections.abc import Callable
from threading import Thread

from kivy.clock import Clock

from tutor.activity.context import Context
from tutor.activity.dialogs import Confirmation, tell
from tutor.i18n import _
from tutor.storage.profiles import Profiles
from tutor.storage.trouble import Trouble, explain_trouble

_SECONDS_TO_FIRST_BACKUP = 5
_SECONDS_BETWEEN_TRIES_TO_SAVE = 5


class Upkeep:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._database = database = context.store.database
        self._backup_timer = Clock.create_trigger(self._back_up_meanwhile, _SECONDS_TO_FIRST_BACKUP)
        self._saving_timer = Clock.create_trigger(
            self._catch_up, _SECONDS_BETWEEN_TRIES_TO_SAVE, interval=True
        )
        database.on_trouble = lambda trouble: context.worker.schedule(
            lambda: self._announce(trouble), 0
        )
        self._saving_timer()

    def start(self) -> None:
        self._backup_timer()

    def pause(self) -> None:
        """Android may never resume."""
        self._database.catch_up()
        self._back_up_meanwhile(0)

    def stop(self) -> None:
        self._backup_timer.cancel()
        self._saving_timer.cancel()
        self._database.on_trouble = lambda _trouble: None
        self._database.catch_up()
        self._database.back_up()

    def objects_to_closing(self, close: Callable[[], None]) -> bool:
        """Asked again while its question is up, it lets the window close."""
        navigator = self._context.navigator
        self._database.catch_up()
        if not self._database.has_unsaved_work or isinstance(navigator.front, Confirmation):
            return False
        text = _("Hay avance que no he podido guardar, y se perderá si cierras ahora.")
        navigator.open(Confirmation(self._context, text, _("Cerrar de todos modos"), close))
        return True

    def _back_up_meanwhile(self, _elapsed: float) -> None:
        Thread(target=self._database.back_up).start()

    def _catch_up(self, _elapsed: float) -> None:
        had_unsaved_work = self._database.has_unsaved_work
        self._database.catch_up()
        if had_unsaved_work != self._database.has_unsaved_work:
            self._context.navigator.on_change()  # home says whether there is any

    def _announce(self, trouble: Trouble) -> None:
        if trouble.replaces_data:
            self._context.use_profile(Profiles(self._database).last_used().profile)
        tell(self._context, explain_trouble(trouble))

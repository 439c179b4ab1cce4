"""On a computer the app lists the folders itself: Kivy has no native dialog to offer."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from tutor.activity.actions import Action, Look
from tutor.i18n import _
from tutor.storage.exchange import SUFFIX
from tutor.text.files import explain_file_error, explain_write_error, first_free
from tutor.text.prose import literal, shortened
from tutor.ui.screens.dialogs import NoticeScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, column, flow, share_of
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.text import BODY, SOFT, Text

_OFFERED = (".toml", ".txt", SUFFIX)
_ON_A_PAGE = 60


class ComputerFiles:
    def __init__(self, navigator: Navigator) -> None:
        self.folder: Path | None = None  # the last one visited
        self._navigator = navigator

    def pick(self, then: Callable[[BinaryIO], None]) -> None:
        def read(path: Path) -> None:
            try:
                with path.open("rb") as file:
                    self._navigator.back()
                    then(file)
            except OSError as error:
                self._navigator.tell(literal(explain_file_error(path, error)))

        self._navigator.open(FolderScreen(self._navigator, self, _("Elige un archivo"), read=read))

    def save(self, name: str, content: bytes) -> None:
        def write(folder: Path) -> None:
            try:
                path = _write_new(folder / name, content)
            except OSError as error:
                self._navigator.tell(literal(explain_write_error(folder / name, error)))
                return
            if path.suffix == ".html":
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
            text = _("Listo. Quedó en **{path}**").format(path=literal(str(path)))
            self._navigator.replace(NoticeScreen(self._navigator, text))

        self._navigator.open(
            FolderScreen(self._navigator, self, _("¿Dónde lo guardo?"), write=write)
        )


def _write_new(wanted: Path, content: bytes) -> Path:
    """Never over another file, and never half of one."""
    path = wanted.with_stem(first_free(wanted.stem, lambda stem: wanted.with_stem(stem).exists()))
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path


class FolderScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        files: ComputerFiles,
        title: str,
        read: Callable[[Path], None] | None = None,
        write: Callable[[Path], None] | None = None,
    ) -> None:
        super().__init__(navigator)
        self._files, self._title, self._read, self._write = files, title, read, write
        places = {
            _("Documentos"): user_documents_path(),
            _("Descargas"): user_downloads_path(),
            _("Escritorio"): user_desktop_path(),
        }
        self._places = {name: path for name, path in places.items() if path.is_dir()}
        self._go(files.folder or next(iter(self._places.values()), Path.home()))

    def advice(self) -> str:
        return _("Toca una carpeta para entrar en ella.")

    def build(self) -> None:
        folder = self._folder
        places = {_("‹ Carpeta anterior"): folder.parent, **self._places}
        tools = [Action(name, self.doing(partial(self._go, path))) for name, path in places.items()]
        save = (
            [Action(_("Guardar aquí"), partial(self._write, folder), Look.PRIMARY)]
            if self._write
            else []
        )
        self.fill(self.footer(self.header(self._title, []), tools, save), self._listing, 1)

    def _listing(self, width: float) -> Box:
        parts = [Text(literal(str(self._folder)), BODY, width)]
        try:
            actions = [self._entry(path) for path in self._contents()]
        except OSError as error:
            return column(
                [*parts, Text(literal(explain_file_error(self._folder, error)), BODY, width)]
            )
        page = actions[self._first :][:_ON_A_PAGE]
        if len(actions) > _ON_A_PAGE:
            following = self._first + _ON_A_PAGE
            turn = partial(setattr, self, "_first", following if following < len(actions) else 0)
            page.append(Action(_("Ver más…"), self.doing(turn)))
        if self._read:
            advice = _("También puedes arrastrar el archivo hasta esta ventana.")
            parts.append(Text(advice, SOFT, width))
        each = share_of(width, across(width, 340, 3), 8)
        return column([*parts, flow([Button(action, each) for action in page], width, 8)])

    def _contents(self) -> list[Path]:
        """Files first, since they are what is looked for."""
        paths = [path for path in self._folder.iterdir() if not path.name.startswith(".")]
        files = [p for p in paths if self._read and p.suffix.lower() in _OFFERED and p.is_file()]
        folders = [path for path in paths if path.is_dir()]
        return [*sorted(files, key=_by_name), *sorted(folders, key=_by_name)]

    def _entry(self, path: Path) -> Action:
        name = shortened(literal(path.name), 50)
        if self._read and not path.is_dir():
            return Action(name, partial(self._read, path), Look.CHOSEN)
        return Action(f"{name} ›", self.doing(partial(self._go, path)))

    def _go(self, folder: Path) -> None:
        self._folder = self._files.folder = folder.absolute()
        self._first = 0


def _by_name(path: Path) -> str:
    return path.name.casefold()

"""On a computer the app lists the folders itself: Kivy has no native dialog to offer."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.dialogs import Notice, tell
from tutor.activity.page import Page, Pager
from tutor.i18n import _
from tutor.storage.exchange import SUFFIX
from tutor.text.files import explain_file_error, explain_write_error, first_free
from tutor.text.prose import literal, shortened

_OFFERED = (".toml", ".txt", SUFFIX)
_ON_A_PAGE = 60


class ComputerFiles:
    def __init__(self, context: Context) -> None:
        self.folder: Path | None = None  # the last one visited
        self._context = context

    def pick(self, then: Callable[[BinaryIO], None]) -> None:
        def read(path: Path) -> None:
            try:
                with path.open("rb") as file:
                    browser.go_back()
                    then(file)
            except OSError as error:
                tell(self._context, literal(explain_file_error(path, error)))

        browser = FolderBrowser(self._context, self, _("Elige un archivo"), read=read)
        self._context.navigator.open(browser)

    def save(self, name: str, content: bytes) -> None:
        def write(folder: Path) -> None:
            try:
                path = _write_new(folder / name, content)
            except OSError as error:
                tell(self._context, literal(explain_write_error(folder / name, error)))
                return
            if path.suffix == ".html":
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
            text = _("Listo. Quedó en **{path}**").format(path=literal(str(path)))
            self._context.navigator.replace(Notice(self._context, text))

        browser = FolderBrowser(self._context, self, _("¿Dónde lo guardo?"), write=write)
        self._context.navigator.open(browser)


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


class FolderBrowser(Page):
    def __init__(
        self,
        context: Context,
        files: ComputerFiles,
        title: str,
        read: Callable[[Path], None] | None = None,
        write: Callable[[Path], None] | None = None,
    ) -> None:
        super().__init__(context)
        self.title = title
        self._files = files
        self._read = read
        self._write = write
        usual = {
            _("Escritorio"): user_desktop_path(),
            _("Descargas"): user_downloads_path(),
            _("Documentos"): user_documents_path(),
        }
        self._usual = {name: path for name, path in usual.items() if path.is_dir()}
        self._go(files.folder or next(reversed(self._usual.values()), Path.home()))

    @property
    def controls(self) -> Controls:
        ways = {**self._usual, _("‹ Carpeta anterior"): self.folder.parent}
        tools = [Action(name, partial(self._go, path)) for name, path in ways.items()]
        tools += self._pager.turning(len(self._paths))
        if self._write is None:
            return self._offering(tools=tools)
        save = Action(_("Guardar aquí"), partial(self._write, self.folder), Look.PRIMARY)
        return self._offering(save, tools=tools)

    @property
    def remark(self) -> str:
        dropping = _("También puedes arrastrar el archivo hasta esta ventana.")
        return self._failure or (dropping if self._read else "")

    @property
    def entries(self) -> list[Action]:
        return [*map(self._entry, self._paths[self._pager.part(len(self._paths))])]

    def _contents(self) -> list[Path]:
        """Files first, since they are what is looked for."""
        paths = [path for path in self.folder.iterdir() if not path.name.startswith(".")]
        files = [p for p in paths if self._read and p.suffix.lower() in _OFFERED and p.is_file()]
        folders = [path for path in paths if path.is_dir()]
        return [*sorted(files, key=_by_name), *sorted(folders, key=_by_name)]

    def _entry(self, path: Path) -> Action:
        name = shortened(literal(path.name), 50)
        if self._read and not path.is_dir():
            return Action(name, partial(self._read, path), Look.CHOSEN)
        return Action(f"{name} ›", partial(self._go, path))

    def _go(self, folder: Path) -> None:
        self.folder = self._files.folder = folder.absolute()
        self._pager = Pager(_ON_A_PAGE)
        try:
            self._paths, self._failure = self._contents(), ""
        except OSError as error:
            self._paths, self._failure = [], literal(explain_file_error(self.folder, error))


def _by_name(path: Path) -> str:
    return path.name.casefold()

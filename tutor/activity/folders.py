"""On a computer the app lists the folders itself: Kivy has no native dialog to offer."""

import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.device import Picked
from tutor.activity.dialogs import Notice, tell
from tutor.activity.page import Page, Pager
from tutor.i18n import _
from tutor.storage.exchange import SUFFIX
from tutor.text.files import explain_file_error, explain_write_error, first_free
from tutor.text.prose import literal, shortened
from tutor.text.refusals import Refused

_ON_A_PAGE = 60


class _Wanted(NamedTuple):
    read: Callable[..., None]  # is given the paths
    suffixes: Sequence[str]
    takes_several: bool


def picked(path: Path) -> Picked:
    def read(most: int) -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(most)
        except OSError as error:
            raise Refused(literal(explain_file_error(path, error))) from error

    return Picked(path.name, read)


class ComputerFiles:
    def __init__(self, context: Context) -> None:
        self.folder: Path | None = None  # the last one visited
        self._context = context

    def pick(
        self,
        then: Callable[[Sequence[Picked]], object],
        suffixes: Sequence[str],
        takes_several: bool = False,
    ) -> None:
        def read(*paths: Path) -> None:
            browser.go_back()
            then([*map(picked, paths)])

        wanted = _Wanted(read, suffixes, takes_several)
        browser = FolderBrowser(self._context, self, _("Elige un archivo"), wanted=wanted)
        self._context.navigator.open(browser)

    def save(self, name: str, content: bytes) -> None:
        def write(folder: Path) -> None:
            try:
                path = _write_new(folder / name, content)
            except OSError as error:
                tell(self._context, literal(explain_write_error(folder / name, error)))
                return
            text = _("Listo. Quedó en **{path}**").format(path=literal(str(path)))
            if path.suffix == ".html":
                text += "\n\n" + _("Se abre en tu navegador: imprímela desde ahí.")
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
            self._context.navigator.replace(Notice(self._context, text))

        browser = FolderBrowser(self._context, self, _("¿Dónde lo guardo?"), write=write)
        browser.about = _("Vas a guardar **{name}**").format(name=literal(name))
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
        wanted: _Wanted | None = None,
        write: Callable[[Path], None] | None = None,
    ) -> None:
        super().__init__(context)
        self.title = title
        self.about = _("También puedes arrastrar el archivo hasta esta ventana.")
        self._files = files
        self._wanted = wanted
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
            return self._offering(*self._taking_all, tools=tools)
        save = Action(_("Guardar aquí"), partial(self._write, self.folder), Look.PRIMARY)
        return self._offering(save, tools=tools)

    @property
    def remark(self) -> str:
        return self._failure or self.about

    @property
    def entries(self) -> list[Action]:
        return [*map(self._entry, self._paths[self._pager.part(len(self._paths))])]

    @property
    def _taking_all(self) -> list[Action]:
        files = [path for path in self._paths if path.suffix.lower() == SUFFIX]
        if not (self._wanted and self._wanted.takes_several and files[1:]):
            return []
        label = _("Traer los {count} perfiles").format(count=len(files))
        return [Action(label, partial(self._wanted.read, *files), Look.PRIMARY)]

    def _contents(self) -> list[Path]:
        """Files first, since they are what is looked for."""
        paths = [path for path in self.folder.iterdir() if not path.name.startswith(".")]
        suffixes = self._wanted.suffixes if self._wanted else ()
        files = [path for path in paths if path.suffix.lower() in suffixes and path.is_file()]
        folders = [path for path in paths if path.is_dir()]
        return [*sorted(files, key=_by_name), *sorted(folders, key=_by_name)]

    def _entry(self, path: Path) -> Action:
        name = shortened(literal(path.name), 50)
        if self._wanted and not path.is_dir():
            return Action(name, partial(self._wanted.read, path), Look.CHOSEN)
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

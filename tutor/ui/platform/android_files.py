"""Android's own file picker, which needs no permission (the Storage Access Framework)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, BinaryIO, Literal

from android import activity, mActivity
from jnius import JavaException, autoclass
from kivy.clock import Clock

from tutor.activity.actions import Action
from tutor.activity.context import Context
from tutor.activity.device import Picked
from tutor.activity.dialogs import Notice, tell
from tutor.i18n import _
from tutor.text.files import explain_write_error
from tutor.text.prose import literal
from tutor.text.refusals import Refused

_Intent = autoclass("android.content.Intent")
_Bundle = autoclass("android.os.Bundle")
_String = autoclass("java.lang.String")
_REQUEST = 106
_RESULT_OK = -1
_HTML = "text/html"
_TYPES = {"html": _HTML, "csv": "text/csv"}
# Since Android 10, "w" leaves the tail of a longer file; but some providers take nothing else.
_MODES = {"rb": ("r",), "wb": ("wt", "rwt", "w")}


class _NoDocument(Exception):
    """Its provider refuses to open it, or has crashed."""


class AndroidFiles:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._then: Callable[..., None] = lambda _uri: None
        activity.bind(on_activity_result=self._on_result)

    def pick(
        self,
        then: Callable[[Sequence[Picked]], object],
        suffixes: Sequence[str],
        takes_several: bool = False,
    ) -> None:
        def read(*uris: Any) -> None:
            name = _("Archivo {number}")
            then(
                [
                    Picked(name.format(number=n), partial(_read, uri))
                    for n, uri in enumerate(uris, 1)
                ]
            )

        # Android knows no type for our files, and would grey them out under any other.
        intent, extras = _intent(_Intent.ACTION_OPEN_DOCUMENT, "*/*"), _Bundle()
        # To pyjnius a bool is a number too, so `putExtra` may get another overload.
        extras.putBoolean(_Intent.EXTRA_ALLOW_MULTIPLE, takes_several)
        self._ask(intent.putExtras(extras), read)

    def save(self, name: str, content: bytes) -> None:
        is_page = name.endswith(".html")

        def write(uri: Any) -> None:
            try:
                with _opened(uri, "wb") as file:
                    file.write(content)
            except OSError as error:
                tell(self._context, literal(explain_write_error(name, error)))
                return
            show = Action(_("Abrir para imprimir"), lambda: self._view(uri))
            done = Notice(self._context, _("Listo. Quedó guardado."), [show] if is_page else [])
            self._context.navigator.open(done)

        kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        intent = _intent(_Intent.ACTION_CREATE_DOCUMENT, kind)
        # Given a Python string, pyjnius may pick the char[] overload, and the name is lost.
        intent.putExtra(_Intent.EXTRA_TITLE, _String(name))
        self._ask(intent, write)

    def _view(self, uri: Any) -> None:
        intent = _Intent(_Intent.ACTION_VIEW).setDataAndType(uri, _HTML)
        try:
            mActivity.startActivity(intent.addFlags(_Intent.FLAG_GRANT_READ_URI_PERMISSION))
        except JavaException:
            tell(
                self._context,
                _("Este aparato no tiene un navegador que abra la hoja. Ya quedó guardada."),
            )

    def _ask(self, intent: Any, then: Callable[..., None]) -> None:
        self._then = then
        self._guarded(mActivity.startActivityForResult, intent, _REQUEST)

    def _on_result(self, request: int, result: int, intent: Any) -> None:
        """It comes on Java's thread, and its arguments last no longer than the call."""
        if request == _REQUEST and result == _RESULT_OK and intent:
            clip = intent.getClipData()  # only where several were chosen
            items = map(clip.getItemAt, range(clip.getItemCount())) if clip else ()
            uris = [item.getUri() for item in items] or [intent.getData()]
            Clock.schedule_once(lambda _elapsed: self._guarded(self._then, *uris))

    def _guarded(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            with _refusing():
                action(*arguments)
        except Refused as reason:
            tell(self._context, str(reason))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (JavaException, OSError, _NoDocument) as error:
        text = _("Android no me dejó usar ese archivo. Prueba en otra carpeta, como Descargas.")
        raise Refused(text) from error


def _read(uri: Any, most: int) -> bytes:
    with _refusing(), _opened(uri, "rb") as file:
        return file.read(most)


def _intent(action: str, mime_type: str) -> Any:
    return _Intent(action).addCategory(_Intent.CATEGORY_OPENABLE).setType(mime_type)


@contextmanager
def _opened(uri: Any, mode: Literal["rb", "wb"]) -> Iterator[BinaryIO]:
    """Java's object is closed last: that tells a cloud drive that it may upload the file."""
    document = _document(uri, _MODES[mode])
    try:
        with open(document.getFd(), mode, closefd=False) as file:
            yield file
    except BaseException:
        document.closeWithError("unfinished")
        raise
    document.close()


def _document(uri: Any, modes: tuple[str, ...]) -> Any:
    for mode in modes:
        with suppress(JavaException):
            if document := mActivity.getContentResolver().openFileDescriptor(uri, mode):
                return document
    raise _NoDocument

"""From API 35 an app is drawn under the system's bars and the screen's cut-outs.

The view that holds SDL's surface is padded by as much as they cover. Kivy then has a smaller
window, and no screen needs to know.
"""

from typing import Any

from android import python_act
from android.runnable import run_on_ui_thread
from jnius import PythonJavaClass, autoclass, java_method

_Type = autoclass("android.view.WindowInsets$Type")
# Held here, since Java is handed a reference that lasts only as long as Python's.
_CONSUMED = autoclass("android.view.WindowInsets").CONSUMED


class _Padder(PythonJavaClass):
    __javainterfaces__ = ("android/view/View$OnApplyWindowInsetsListener",)

    @java_method(  # type: ignore[untyped-decorator]
        "(Landroid/view/View;Landroid/view/WindowInsets;)Landroid/view/WindowInsets;"
    )
    def onApplyWindowInsets(self, view: Any, insets: Any) -> Any:
        """It comes on Java's thread, whenever the device turns or a bar comes or goes."""
        covered = insets.getInsets(_Type.systemBars() | _Type.displayCutout())
        view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
        return _CONSUMED


_padder = _Padder()  # Java's reference would not keep it alive


@run_on_ui_thread  # type: ignore[untyped-decorator]
def pad_by_insets() -> None:
    layout = python_act.getLayout()
    layout.setOnApplyWindowInsetsListener(_padder)
    layout.requestApplyInsets()

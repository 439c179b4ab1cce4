"""The window and the system around it, as activities see them."""

from collections.abc import Sequence
from functools import cached_property

from kivy.utils import platform

from tutor.activity.context import Context
from tutor.activity.device import Files, Sound
from tutor.activity.dialogs import tell
from tutor.activity.settings import LESS_MOTION, READ_ALOUD, SOUND
from tutor.ui.narrator import Narrator
from tutor.ui.platform import sounds
from tutor.ui.render.stage import Stage


class ThisDevice:
    # Both are made with the device in hand, and then given to it.
    context: Context
    stage: Stage

    def __init__(self) -> None:
        self.narrator = Narrator(self._do_without_a_voice)

    @cached_property
    def files(self) -> Files:
        if platform == "android":
            from tutor.ui.platform.android_files import AndroidFiles

            return AndroidFiles(self.context)
        from tutor.activity.folders import ComputerFiles

        return ComputerFiles(self.context)

    @property
    def has_voice(self) -> bool:
        return self.narrator.has_voice

    @property
    def clipboard(self) -> str:
        from kivy.core.clipboard import Clipboard  # starting it would delay the first screen

        return str(Clipboard.paste() or "")

    def read_aloud(self, words: Sequence[str] | None = None) -> None:
        if words is None:
            self.stage.show(at_once=True)  # it may have been asked from a menu, which has just gone
        self.narrator.read(self.stage.front.words if words is None else words)

    def play(self, sound: Sound) -> None:
        if self.context.settings[SOUND]:
            sounds.play(sound)

    def celebrate(self, is_grand: bool) -> None:
        self.play(Sound.WIN if is_grand else Sound.RIGHT)
        if not self.context.settings[LESS_MOTION]:
            self.stage.throw_confetti(is_grand)

    def _do_without_a_voice(self, advice: str) -> None:
        self.context.settings[READ_ALOUD] = False  # or every start would say it again
        tell(self.context, advice)

"""The goal and the words of a teacher's puzzle, and the lesson that it goes into."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.author.editor import Editor
from tutor.activity.author.shelf import Shelf
from tutor.i18n import _
from tutor.storage.own_lessons import OwnLesson
from tutor.text.prose import literal, shortened
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, column
from tutor.ui.widgets.cards import note_card
from tutor.ui.widgets.choices import action_card, options


class EditorScreen(Screen):
    def __init__(self, navigator: Navigator, editor: Editor, done: Callable[[], None]) -> None:
        super().__init__(navigator, editor)
        self._editor, self._done = editor, done

    def advice(self) -> str:
        return _("Una buena instrucción dice qué hay que lograr, sin decir cómo.")

    def build(self) -> None:
        editor = self._editor
        name_it = partial(
            AskTextScreen,
            title=_("Título de la lección"),
            text="",
            accept=editor.save_in_new_lesson,
            then=self._done,
        )
        save = Action(
            _("Guardar en una lección nueva"),
            self.opening(name_it),
            Look.PRIMARY,
            editor.is_solvable,
        )
        self.fill(self.footer(self.header(_("Tu ejercicio")), [], [save]), self._cards)

    def _cards(self, width: float) -> Box:
        editor = self._editor
        names = {goal: name for goal, (name, _prompt) in editor.goals.items()}
        write = partial(
            AskTextScreen,
            title=_("La instrucción"),
            text=editor.typed_prompt,
            accept=editor.write_prompt,
            on_typing=editor.type_prompt,
        )
        cards = [
            action_card(
                _("La meta"), "", options(names, editor.goal, self.doing(editor.choose)), width
            ),
            note_card(editor.verdict, width),
            action_card(
                _("La instrucción"),
                editor.prompt,
                [Action(_("Cambiar el texto"), self.opening(write))],
                width,
            ),
        ]
        lessons = [
            Action(
                shortened(literal(own.lesson.title), 24),
                self.doing(partial(self._save_in, own)),
                is_enabled=editor.is_solvable,
            )
            for own in Shelf(self.context).lessons
            if own.lesson
        ]
        if lessons:
            cards.append(action_card(_("Agregarlo a una lección"), "", lessons, width))
        return column(cards, 10)

    def _save_in(self, own: OwnLesson) -> None:
        self._editor.save_in(own)
        self._done()

"""The page where one step is made or changed: its words, its tiles, and its goal or its answers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tutor.activity.actions import Action, Controls, Item, Look, option, options
from tutor.activity.author.binder import Binder, Trial
from tutor.activity.author.proving import Proof, Solvability, prove, verdict_on
from tutor.activity.author.step_draft import StepDraft, checked_prose
from tutor.activity.board.scene import Note, Tone
from tutor.activity.context import Context
from tutor.activity.dialogs import Confirmation, TextQuestion
from tutor.activity.page import Page
from tutor.activity.referee.copying import Copying
from tutor.activity.worker import Waiting
from tutor.course.steps.explanation import Explanation
from tutor.course.steps.puzzle import Puzzle
from tutor.course.steps.question import MOST_OPTIONS, Question
from tutor.course.writer import Manuscript
from tutor.i18n import _
from tutor.rules.rulesets import REGLAMENTO
from tutor.storage.entries import SavedOption
from tutor.text.refusals import Refused, checked_name

_LONGEST_OPTION = 200


def kinds_to_make() -> dict[str, str]:
    return {
        Explanation.name: _("Leer una explicación"),
        Question.name: _("Contestar una pregunta"),
        Puzzle.name: _("Hacer una jugada"),
    }


def kind_name(kind: str) -> str:
    names = {
        Explanation.name: _("Explicación"),
        Question.name: _("Pregunta"),
        Puzzle.name: _("Jugada"),
    }
    return names.get(kind, _("Otro tipo de paso"))


class StepEditor(Page):
    is_guarded = True

    def __init__(self, context: Context, binder: Binder, kind: str, step_id: str = "") -> None:
        super().__init__(context)
        self.title = kind_name(kind)
        self.draft = StepDraft(context, binder, kind, step_id)
        self._binder = binder
        self._proof = Proof(Solvability.THINKING)
        self._proven: object = None  # what that proof is of

    def open(self) -> None:
        """A play begins with its tiles."""
        self._navigator.open(self)
        if self.draft.is_a_play and not self.draft.entry.rack:
            self._copy_tiles()

    def resume(self) -> None:
        self._prove()

    @property
    def controls(self) -> Controls:
        is_ready = not self.draft.is_a_play or self._proof.solvability is Solvability.YES
        question = _("¿Descartar lo que no has guardado de este paso?")
        discard = self._opening(Confirmation, question, _("Sí, descartar"), self._discard)
        tools = [
            Action(_("Descartar"), discard, is_enabled=self.draft.is_changed, icon="trash-2"),
            Action(_("Probar"), self._try, is_enabled=is_ready, icon="play"),
        ]
        return self._offering(
            Action(_("Guardar el paso"), self.save, Look.PRIMARY, is_ready), tools=tools
        )

    @property
    def wording(self) -> Item:
        title, text = _("Lo que lee tu alumno"), self.draft.prompt
        return Item(title, text, [self._typing(title, "prompt", text)])

    @property
    def tiles(self) -> Item:
        entry = self.draft.entry
        if not self.draft.has_tiles:
            detail = _("De este paso, aquí solo cambias los textos. Lo demás se queda como está.")
            return Item(_("Las fichas"), detail)
        has_any = entry.table or entry.rack
        change = Action(_("Cambiar las fichas") if has_any else _("Poner fichas"), self._copy_tiles)
        return Item(
            _("Las fichas"),
            ""
            if has_any or self.draft.is_a_play
            else _("Si no pones ninguna, se ve el montón boca abajo."),
            [change],
        )

    @property
    def verdict(self) -> Note | None:
        if not self.draft.is_a_play:
            return None
        try:
            return verdict_on(self._proof, self.draft.goal, self.draft.position)
        except Refused as reason:
            return Note(Tone.WRONG, str(reason))

    @property
    def items(self) -> Iterator[Item]:
        draft, words = self.draft, self.draft.words
        if draft.is_a_play:
            labels = {name: each.label for name, each in draft.goals.items()}
            yield Item(_("La meta"), "", options(labels, draft.goal_name, self.choose))
        if draft.has_options:
            count = len(words.options)
            add = Action(
                _("Agregar respuesta"), self._asking_option(count), is_enabled=count < MOST_OPTIONS
            )
            yield Item(_("Las respuestas"), _("De dos a seis."), [add])
            yield from map(self._option, range(count))
        if draft.is_answered:
            for field, title in {"hint": _("La pista"), "success": _("Al acertar")}.items():
                text = getattr(words, field)
                yield Item(title, text or _("Es opcional."), [self._typing(title, field, text)])

    def choose(self, goal_name: str) -> None:
        self.draft.change(goal=goal_name)
        self._proven = None
        self._prove()

    def save(self) -> None:
        self._binder.change(lambda whole: self._written_into(whole)[0])
        self._discard()

    def _discard(self) -> None:
        self._binder.drop_draft(self.draft.name)
        self.go_back()

    def _written_into(self, whole: Manuscript) -> tuple[Manuscript, int]:
        return self.draft.written_into(whole, self._proof.solution)

    def _try(self) -> None:
        whole, index = self._written_into(self._binder.manuscript)
        if step := self._binder.changed(lambda _stored: whole).step(index):
            self._navigator.open(Trial(self._context, [step]))

    def _copy_tiles(self) -> None:
        draft = self.draft

        def done() -> None:
            if draft.is_a_play:
                draft.entry.position(REGLAMENTO)  # refuses tiles that no turn could start from
            self._navigator.back_to(self)

        copying = Copying(self._context, _("Pon las fichas"), draft.entry, (_("Listo"), done))
        copying.asks_if_opened = draft.is_a_play
        self._navigator.open(copying)

    def _prove(self) -> None:
        draft = self.draft
        try:
            claim = (draft.goal, draft.position) if draft.is_a_play else None
        except Refused:
            claim = None
        if claim != self._proven:
            self.jobs.cancel()
            self._proof, self._proven = Proof(Solvability.THINKING), claim
            if claim:
                stopped = partial(self._learn, Proof(Solvability.UNKNOWN))
                waiting = Waiting(_("Estoy buscando una solución…"), on_stop=stopped)
                self.jobs.think(partial(prove, *claim), self._learn, waiting)

    def _learn(self, proof: Proof) -> None:
        self._proof = proof
        self.on_change()

    def _typing(self, title: str, field: str, text: str) -> Action:
        def keep(typed: str) -> None:
            self.draft.change(**{field: typed})

        ask = self._opening(
            TextQuestion,
            title,
            text,
            lambda typed: keep(checked_prose(typed)),
            on_typing=keep,
            is_long=True,
        )
        return Action(_("Cambiar el texto") if text else _("Escribir"), ask)

    def _option(self, index: int) -> Item:
        text, is_right, reason = self.draft.words.options[index]
        change = partial(self._change_option, index)
        flip = partial(change, is_right=not is_right)
        title = _("Lo que se le dice a quien la elige")
        why = self._opening(
            TextQuestion, title, reason, lambda typed: change(reason=checked_prose(typed))
        )
        ways = [
            option(_("Correcta"), True, flip) if is_right else Action(_("Marcar correcta"), flip),
            Action(_("Texto"), self._asking_option(index)),
            Action(_("Por qué"), why),
            Action(_("Quitar"), partial(self._put_options, index)),
        ]
        return Item(f"{'ABCDEF'[index]}) {text}", reason, ways)

    def _asking_option(self, index: int) -> Callable[[], None]:
        def accept(typed: str) -> None:
            self._change_option(index, text=checked_prose(checked_name(typed, _LONGEST_OPTION)))

        old = "".join(each.text for each in self.draft.words.options[index : index + 1])
        return self._opening(TextQuestion, _("Una respuesta"), old, accept)

    def _change_option(self, index: int, **fields: Any) -> None:
        """After the last, it adds one."""
        self._put_options(
            index, (*self.draft.words.options, SavedOption())[index]._replace(**fields)
        )

    def _put_options(self, index: int, *instead: SavedOption) -> None:
        old = self.draft.words.options
        self.draft.change(options=(*old[:index], *instead, *old[index + 1 :]))

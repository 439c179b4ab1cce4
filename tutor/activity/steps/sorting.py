"""Calling each row a group, a run or neither."""

from dataclasses import replace
from functools import partial

from tutor.activity.actions import Action
from tutor.activity.board.scene import Note, Scene, Tone
from tutor.activity.steps.attempt import Attempt
from tutor.coach.faults import what_it_lacks
from tutor.course.steps.sorting import Sorting
from tutor.i18n import _
from tutor.rules.melds import Kind, kinds


class SortingAttempt(Attempt[Sorting]):
    _said: tuple[Kind | None, ...] = ()

    def scene(self) -> Scene:
        names = {Kind.GROUP: _("✓ Tercia"), Kind.RUN: _("✓ Corrida")}
        said = zip(self._said, self.step.table, strict=False)
        captions = [names[kind] if kind else what_it_lacks(row) for kind, row in said]
        # A blank keeps the room that the caption will need.
        captions += [""] * len(self._rows)
        return replace(
            super().scene(),
            captions={row.id: text for row, text in zip(self._rows, captions, strict=False)},
            pointed=frozenset(row.id for row in self._rows[len(self._said) :][:1]),
        )

    def answers(self) -> list[Action]:
        names = {_("Tercia"): Kind.GROUP, _("Corrida"): Kind.RUN, _("No vale"): None}
        return [
            Action(name, partial(self.say, kind), is_enabled=not self.is_closed)
            for name, kind in names.items()
        ]

    def say(self, kind: Kind | None) -> None:
        if not self.is_closed:
            self._note = self._judge(kind, Tone.RIGHT)
            self._host.changed()

    def _reveal(self) -> None:
        self.was_given_away = True
        actual = kinds(self.step.table[len(self._said)])
        self._note = self._judge(next((k for k in Kind if k in actual), None), Tone.HINT)

    def _judge(self, kind: Kind | None, tone: Tone) -> Note:
        verdict = self.step.judge(self.step.table[len(self._said)], kind)
        if not verdict.is_right:
            return self._marked(verdict)
        self._said += (kind,)
        self.is_solved = len(self._said) == len(self._rows)
        ending = self.step.success if self.is_solved else _("Ahora, la siguiente fila.")
        lead = self._host.cheer() if tone is Tone.RIGHT else ""
        return Note(tone, " ".join(filter(None, [verdict.text, ending])), lead)

"""The guided game is won: the first chapter's end, and the moment to learn about points."""

from functools import partial

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.celebration import Feat, skills_of
from tutor.activity.match.result import Finisher, GameResult
from tutor.activity.navigation import Section
from tutor.i18n import _, ngettext
from tutor.rules.tiles import JOKER


class GuidedWin(GameResult):
    @property
    def controls(self) -> Controls:
        learn = partial(self._navigator.visit, Section.LEARN)
        return self._offering(
            self._again._replace(label=_("Jugar otra")),
            Action(_("Seguir aprendiendo"), learn, Look.PRIMARY),
            tools=self._reviewing,
        )

    @property
    def feat(self) -> Feat:
        chapter = self._context.course.units[0]
        turns = len(self._match.game.turns_of(self._ledger.learner or 0))
        line = ngettext(
            "Le ganaste a {name} en un turno.", "Le ganaste a {name} en {count} turnos.", turns
        ).format(name=self.loser.name, count=turns)
        return Feat(chapter.feat, line, skills_of(chapter.lessons, self._context))

    @property
    def loser(self) -> Finisher:
        return self.finishers[-1]

    @property
    def about_points(self) -> str:
        text = _(
            "**Así se cuentan los puntos.** A {name} le quedaron estas fichas, y pierde lo que "
            "suman. Quien gana no pierde nada."
        ).format(name=self.loser.name)
        joker = _("El comodín cuesta {points}.").format(points=self._match.game.rules.joker_in_rack)
        return f"{text} {joker}" if JOKER in self.loser.left else text

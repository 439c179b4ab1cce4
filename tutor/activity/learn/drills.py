"""Choosing what to practise: a technique and a level."""

from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Door, Item, Look, options
from tutor.activity.context import Context
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.page import Page
from tutor.activity.printing import SheetPreview
from tutor.coach.techniques import technique_name
from tutor.i18n import _
from tutor.moves.move import Technique
from tutor.rules.notation import parse_tiles
from tutor.training.asks import LEVELS
from tutor.training.techniques import Grasp

# In the order in which they are learned.
_COVERS = {
    Technique.ADD: "10-13N",
    Technique.NEW: "7R 7A 7V",
    Technique.OPEN: "8-10R",
    Technique.TAKE: "7R 7A 7N 7V",
    Technique.SHIFT: "4-7A",
    Technique.SPLIT: "4N 5N 5N 6N",
    Technique.JOKER: "8A C 10A",
    Technique.REBUILD: "4R 5A 6N",
}


class Drill(NamedTuple):
    door: Door  # its action is `CHOSEN` for the one to work on
    mastery: float


class Drills(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._menu = ExerciseMenu(context, self.jobs)

    @property
    def controls(self) -> Controls:
        sheet = Action(_("Hoja para imprimir"), self._make_worksheet)
        anything = Action(_("Practicar de todo"), partial(self._practise, None), Look.PRIMARY)
        level_test = self._menu.level_test(self._open_if_still_here).action._replace(icon="")
        is_unplaced = self._menu.placement_left or self._menu.rating is None
        return self._offering(anything, tools=[level_test, sheet] if is_unplaced else [sheet])

    @property
    def drills(self) -> list[Drill]:
        grasps = self._menu.grasps
        due = self._menu.to_work_on(grasps)
        return [self._drill(each, grasps[each], each is due) for each in _COVERS]

    @property
    def levels(self) -> Item:
        labels = {level: str(level or _("El mío")) for level in (None, *LEVELS)}
        ways = options(labels, self._menu.level, partial(setattr, self._menu, "level"))
        return Item(_("Nivel"), _("Cuanto más alto, más juegos hay que mover."), ways)

    def _drill(self, technique: Technique, grasp: Grasp, is_due: bool) -> Drill:
        status = _("Sin pistas: {solved} de {tried}").format(solved=grasp.solved, tried=grasp.tried)
        if grasp.mastery == 1 or not grasp.tried:
            status = _("✓ Lo dominas") if grasp.tried else _("Sin empezar")
        look = Look.CHOSEN if is_due else Look.PLAIN
        action = Action(technique_name(technique), partial(self._practise, technique), look)
        return Drill(Door(action, status, parse_tiles(_COVERS[technique])), grasp.mastery)

    def _practise(self, technique: Technique | None) -> None:
        self._menu.practise(technique, self._open_if_still_here)

    def _make_worksheet(self) -> None:
        self._navigator.open(SheetPreview(self._context, self._menu.worksheet()))

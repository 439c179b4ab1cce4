"""Practicar: exercises at the learner's level, and the other kinds of puzzle."""

from functools import partial

from tutor.activity.actions import Action, Door, Look
from tutor.activity.context import Context
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.learn.choosing import EndingDoor, take_dilemma
from tutor.activity.learn.daily import DailyPuzzles, how_it_went
from tutor.activity.learn.drills import Drills
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.streak import take_streak
from tutor.activity.learn.todays_practice import TodaysPractice
from tutor.activity.navigation import Section
from tutor.i18n import _


class PractisePage(HomePage):
    section = Section.PRACTISE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._menu = ExerciseMenu(context, self.jobs)
        self._endings = EndingDoor(context, self.jobs)

    def resume(self) -> None:
        self._endings.prepare()

    @property
    def invitation(self) -> Invitation:
        today = TodaysPractice(self._context, self.jobs, self._open_if_still_here)
        if today.is_on_offer and not self._context.store.practice.left_half_made():
            take, detail, _cover = today.door
            start = Action(_("Empezar"), take.run, Look.PRIMARY, icon="play")
            return Invitation(_("Un ratito cada día"), take.label, detail, [start])
        rating, detail = self._menu.rating, ""
        if rating and not self._menu.placement_left:
            detail = _("Tu puntaje: **{points}**").format(points=rating.points)
        practise = partial(self._menu.practise, None, self._open_if_still_here)
        start = Action(_("Empezar"), practise, Look.PRIMARY, icon="play")
        return Invitation(_("Uno tras otro, a tu nivel"), _("Ejercicios"), detail, [start])

    @property
    def points(self) -> list[int]:
        """The rating as it has moved."""
        return self._menu.points()

    @property
    def doors(self) -> list[Door]:
        context = self._context
        starting = context, self.jobs, self._open_if_still_here
        take_ending = partial(self._endings.take, self._open_if_still_here)
        streak = context.store.practice.streak.get()
        return [
            Door(
                Action(_("El reto de hoy"), self._opening(DailyPuzzles), icon="calendar-days"),
                how_it_went(context, context.today()) or _("Hay uno fácil y uno difícil"),
            ),
            Door(
                Action(_("Por técnica"), self._opening(Drills), icon="layout-grid"),
                _("Elige qué practicar, o imprime una hoja"),
            ),
            Door(
                Action(_("Racha"), partial(take_streak, *starting), icon="flame"),
                _("Sigue hasta que falles. Récord: {best}").format(
                    best=streak.best if streak else 0
                ),
            ),
            Door(
                Action(_("¿Bajar o guardar?"), partial(take_dilemma, *starting), icon="scale"),
                _("Tienes jugada: decide si conviene"),
            ),
            Door(
                Action(_("Finales"), take_ending, icon="flag"),
                _("Juega bien tres turnos, cerca del final"),
            ),
        ]

"""The diploma, to look at and to print."""

from tutor.activity.actions import Action, Controls, Look
from tutor.activity.context import Context
from tutor.activity.dialogs import TextQuestion
from tutor.activity.page import Page
from tutor.activity.people.own import own_profile
from tutor.i18n import _
from tutor.paper.sheets import diploma, diploma_words
from tutor.storage.exams import Diploma
from tutor.storage.profiles import Profiles
from tutor.text.files import slug


class DiplomaOnShow(Page):
    def __init__(self, context: Context, earned: Diploma) -> None:
        super().__init__(context)
        self.name = own_profile(context).name
        self._earned = earned
        context.device.celebrate(is_grand=True)

    @property
    def controls(self) -> Controls:
        return self._offering(Action(_("Guardar para imprimir"), self._save, Look.PRIMARY))

    @property
    def wording(self) -> list[str]:
        """The name comes after the first line."""
        return list(diploma_words(*self._earned))

    def _save(self) -> None:
        file_name = slug(f"diploma {self.name}") + ".html"
        self._context.device.files.save(file_name, diploma(self.name, *self._earned))


def show_diploma(context: Context, earned: Diploma) -> None:
    """A profile with no name is asked for one first."""
    profiles, own, navigator = (
        Profiles(context.store.database),
        context.store.profile,
        context.navigator,
    )
    if profiles.get(own).name:
        navigator.open(DiplomaOnShow(context, earned))
        return
    question = TextQuestion(
        context,
        _("Tu nombre, para el diploma"),
        "",
        lambda name: profiles.rename(own, name),
        lambda: navigator.replace(DiplomaOnShow(context, earned)),
    )
    navigator.open(question)

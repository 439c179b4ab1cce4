"""Bringing pupils in: from a list of their names, or from the profiles of other devices."""

from collections.abc import Sequence
from functools import partial

from tutor.activity.actions import Action, Controls, Door, Look
from tutor.activity.context import Activity, Context
from tutor.activity.device import Picked
from tutor.activity.importing import Import
from tutor.activity.page import Page
from tutor.activity.people.own import profiles_of
from tutor.i18n import _, ngettext
from tutor.storage import exchange
from tutor.text.name_lists import LARGEST_LIST, LONGEST_LIST, NameList, names_in, names_in_file
from tutor.text.prose import literal
from tutor.text.refusals import Refused

_LISTS, _NO_LISTS = (".csv", ".txt", ".tsv"), (exchange.SUFFIX, ".toml")


class Enrolment(Page):
    def __init__(self, context: Context, group: Activity) -> None:
        super().__init__(context)
        self._group = group

    def take_dropped(self, files: Sequence[Picked]) -> bool:
        return self._group.take_dropped(files)

    @property
    def doors(self) -> list[Door]:
        pick = partial(self._context.device.files.pick, self.take_dropped)
        typing = self._opening(ListTyping, self._group)
        return [
            Door(
                Action(_("Escribir o pegar la lista"), typing, icon="clipboard-paste"),
                _("De una hoja de cálculo o de un mensaje"),
            ),
            Door(
                Action(
                    _("Abrir un archivo con la lista"), partial(pick, _LISTS), icon="folder-open"
                ),
                _("CSV o texto, con un nombre en cada renglón"),
            ),
            Door(
                Action(
                    _("Traer perfiles de otros aparatos"),
                    partial(pick, (exchange.SUFFIX,), takes_several=True),
                    icon="download",
                ),
                _("Los que exportaron tus alumnos, varios a la vez"),
            ),
        ]


def take_in_class(context: Context, group: Activity, files: Sequence[Picked]) -> None:
    """A single file that is no profile or lesson is a list of names."""
    start = files[0].read(LARGEST_LIST + 1) if len(files) == 1 else b""
    if len(files) > 1 or exchange.is_profile(start) or files[0].name.endswith(_NO_LISTS):
        context.navigator.open(Import(context, files, group))
    else:
        context.navigator.open(RollCall(context, group, names_in_file(start)))


class ListTyping(Page):
    def __init__(self, context: Context, group: Activity) -> None:
        super().__init__(context)
        self.text = ""
        self._group = group

    def take_dropped(self, files: Sequence[Picked]) -> bool:
        return self._group.take_dropped(files)

    @property
    def actions(self) -> list[Action]:
        return [
            Action(_("Pegar"), self._paste, icon="clipboard-paste"),
            Action(_("Continuar"), self._check, Look.PRIMARY),
        ]

    def type(self, text: str) -> None:
        self.text = text

    def _paste(self) -> None:
        if not (copied := self._context.device.clipboard).strip():
            raise Refused(_("No hay nada copiado. Copia los nombres y vuelve a tocar **Pegar**."))
        self.text = "\n".join(filter(None, [self.text.rstrip(), copied]))[: LONGEST_LIST + 1]

    def _check(self) -> None:
        self._navigator.open(RollCall(self._context, self._group, names_in(self.text)))


class RollCall(Page):
    """The names as they were read, before any profile is made."""

    def __init__(self, context: Context, group: Activity, listed: NameList) -> None:
        super().__init__(context)
        self._group = group
        self._listed = listed
        self._roll = profiles_of(context).roll(listed.names)
        self.names = [literal(name) for name, is_new in self._roll.items() if is_new]

    @property
    def controls(self) -> Controls:
        label = ngettext("Crear un perfil", "Crear {count} perfiles", len(self.names))
        label = label.format(count=len(self.names)) if self.names else _("Listo")
        return self._offering(Action(label, self._enrol, Look.PRIMARY))

    @property
    def remarks(self) -> list[str]:
        return [*map(literal, self._listed.remarks(self._roll))]

    def _enrol(self) -> None:
        profiles_of(self._context).enrol(self._listed.names)
        self._navigator.back_to(self._group)

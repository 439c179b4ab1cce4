"""What can go wrong with stored data, in the words that the user is told."""

from enum import Enum, auto

from tutor.i18n import _


class Trouble(Enum):
    CANNOT_SAVE = auto()
    NOT_SAVED = auto()  # something that the user asked to save
    CANNOT_READ = auto()
    NEWER_VERSION = auto()
    RESTORED = auto()
    SALVAGED = auto()  # there was no good backup, but part of the file could be read
    DAMAGED = auto()  # no good backup, and nothing to be read

    @property
    def replaces_data(self) -> bool:
        return self in (Trouble.RESTORED, Trouble.SALVAGED, Trouble.DAMAGED)


def explain_trouble(trouble: Trouble) -> str:
    return {
        Trouble.CANNOT_SAVE: _(
            "No pude guardar tu avance. Revisa que quede espacio en el aparato y que su carpeta "
            "no sea de solo lectura. Puedes seguir jugando: mientras no cierres la aplicación, "
            "conservo todo y lo guardo en cuanto se pueda."
        ),
        Trouble.NOT_SAVED: _(
            "No pude guardar este cambio en el aparato. Revisa que quede espacio. Mientras no "
            "cierres la aplicación, lo conservo y lo guardo en cuanto se pueda."
        ),
        Trouble.CANNOT_READ: _(
            "No pude abrir tu avance. Revisa que su carpeta esté disponible, que tengas permiso "
            "para usarla y que no la ocupe otro programa. No borré nada."
        ),
        Trouble.NEWER_VERSION: _(
            "Tu avance se guardó con una versión más nueva de Aprende Rummy. Sigue ahí, intacto: "
            "actualiza para verlo. Puedes jugar, pero lo de hoy no se guardará."
        ),
        Trouble.RESTORED: _(
            "El archivo de tu avance estaba dañado, así que recuperé el último respaldo. Puede "
            "faltar lo más reciente. El archivo dañado quedó guardado aparte."
        ),
        Trouble.SALVAGED: _(
            "El archivo de tu avance estaba dañado y no encontré un respaldo mejor. Rescaté todo "
            "lo que se podía leer, pero puede faltar algo. El archivo dañado quedó guardado aparte."
        ),
        Trouble.DAMAGED: _(
            "El archivo de tu avance estaba dañado y no encontré un respaldo. Lo guardé aparte, "
            "sin borrarlo, y empezamos de nuevo."
        ),
    }[trouble]

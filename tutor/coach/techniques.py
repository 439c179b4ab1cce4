"""The techniques, by the names that the course gives them."""

from tutor.i18n import _
from tutor.moves.move import Technique


def technique_name(technique: Technique) -> str:
    return {
        Technique.OPEN: _("Bajarse"),
        Technique.NEW: _("Formar un juego"),
        Technique.ADD: _("Agregar"),
        Technique.TAKE: _("Quitar"),
        Technique.SHIFT: _("Recorrer"),
        Technique.SPLIT: _("Partir"),
        Technique.JOKER: _("Liberar el comodín"),
        Technique.REBUILD: _("Reacomodar"),
    }[technique]

"""The techniques, by the names that the course gives them."""

from collections.abc import Sequence

from tutor.coach.patterns import pattern_name
from tutor.i18n import _
from tutor.moves.ideas import Pattern, idea_of
from tutor.moves.move import Move, Technique
from tutor.moves.telling import hardest_technique
from tutor.rules.tiles import Table
from tutor.text.prose import sentence


def technique_name(technique: Technique) -> str:
    """One that is a single pattern has that pattern's name."""
    return {
        Technique.OPEN: _("Bajarse"),
        Technique.NEW: _("Formar un juego"),
        Technique.ADD: _("Agregar"),
        Technique.TAKE: sentence(pattern_name(Pattern.SPARE)),
        Technique.SHIFT: sentence(pattern_name(Pattern.SHIFT)),
        Technique.SPLIT: _("Partir corridas"),
        Technique.JOKER: sentence(pattern_name(Pattern.JOKER)),
        Technique.REBUILD: _("Reacomodar"),
    }[technique]


def name_of_the_play(table: Table, moves: Sequence[Move]) -> str:
    """Its pattern's; or for a direct play, which has none, its technique's."""
    name = pattern_name(idea_of(table, moves[-1].table).pattern)
    return name or technique_name(hardest_technique(list(moves))).lower()

"""The bots, weakest first, by the names that the command line uses."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.bots import players
from tutor.bots.even import STRENGTHS
from tutor.i18n import N_
from tutor.rules.game import PlayerView
from tutor.rules.tiles import Table
from tutor.solver.task import Checkpoint


class Bot(NamedTuple):
    name: str
    level: str
    style: str
    # Answers with the table after its play, or None to draw.
    choose: Callable[[PlayerView, Checkpoint], Table | None]


BOTS = {
    "principiante": Bot(
        "Toño",
        N_("Principiante"),
        N_("Forma juegos y les agrega fichas. No mueve la mesa."),
        players.make_and_add,
    ),
    "intermedio": Bot(
        "Lupita",
        N_("Intermedia"),
        N_("También quita, recorre, parte y libera comodines."),
        players.use_single_techniques,
    ),
    "avanzado": Bot(
        "Chema",
        N_("Avanzado"),
        N_("Siempre baja todas las fichas que se puedan."),
        players.lay_the_most,
    ),
    "experto": Bot(
        "Doña Meche",
        N_("Experta"),
        N_("Se guarda sus fichas y se va cuando menos lo esperas."),
        players.hold_back,
    ),
}


EVEN = "parejo"
EVEN_BOTS = {
    f"{EVEN}-{number}": Bot(
        "Rita",
        N_("A tu nivel"),
        N_("Si le ganas, juega mejor; si te gana, te la pone más fácil."),
        strength.choose,
    )
    for number, strength in enumerate(STRENGTHS, start=1)
}
ALL_BOTS = BOTS | EVEN_BOTS

# To the left, across and to the right, in a lesson's picture of a table.
SEATED_BOTS = ("intermedio", "avanzado", "principiante")

# Who sits down when a bot is wanted in a second and a third seat.
LOOK_ALIKES = {
    "principiante": ("Beto", "Memo"),
    "intermedio": ("Rosy", "Caro"),
    "avanzado": ("Pancho", "Lalo"),
    "experto": ("Doña Tere", "Doña Chelo"),
    EVEN: ("Nora", "Vero"),
}


def family_of(bot: str) -> str:
    """The even rival's strengths share a name, a face and a voice."""
    return bot.partition("-")[0]

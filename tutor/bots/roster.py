"""The bots, weakest first, by the names that the command line uses."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.bots import players
from tutor.bots.even import STRENGTHS
from tutor.i18n import N_
from tutor.judge.sight import EVERYTHING, LEVELS, Sight, Skill
from tutor.judge.weighing import advised_play
from tutor.rules.game import PlayerView
from tutor.rules.tiles import Table
from tutor.solver.task import Checkpoint


class Bot(NamedTuple):
    name: str
    level: str
    style: str
    # Answers with the table after its play, or None to draw.
    choose: Callable[[PlayerView, Checkpoint], Table | None]
    skill: Skill


BOTS = {
    "principiante": Bot(
        "Toño",
        N_("Principiante"),
        N_("Forma juegos y les agrega fichas. No mueve la mesa."),
        players.make_and_add,
        Skill(0),
    ),
    "intermedio": Bot(
        "Lupita",
        N_("Intermedia"),
        N_("También usa las fichas que sobran, parte corridas y rescata comodines."),
        players.use_single_techniques,
        Skill(1),
    ),
    "avanzado": Bot(
        "Chema",
        N_("Avanzado"),
        N_("Siempre baja todas las fichas que se puedan."),
        players.lay_the_most,
        Skill(2),
    ),
    "experto": Bot(
        "Doña Meche",
        N_("Experta"),
        N_("Se guarda sus fichas y se va cuando menos lo esperas."),
        players.hold_back,
        Skill(2, patience=0.5),
    ),
    "maestro": Bot(
        "Don Chuy",
        N_("Maestro"),
        N_("Ve todas las jugadas, y sabe cuándo bajar y cuándo esperar."),
        partial(advised_play, EVERYTHING),
        Skill(2, patience=1),
    ),
}


def sight_of(bot: Bot) -> Sight:
    """Of one of `BOTS`."""
    return LEVELS[int(bot.skill.level)]


# Each sees the plays that its plain self does, and the judge chooses among them.
ADVISED = "+consejo"
ADVISED_BOTS = {
    key + ADVISED: bot._replace(
        choose=partial(advised_play, sight_of(bot)), skill=bot.skill._replace(patience=1)
    )
    for key, bot in BOTS.items()
}


EVEN = "parejo"
EVEN_BOTS = {
    f"{EVEN}-{number}": Bot(
        "Rita",
        N_("A tu nivel"),
        N_("Si le ganas, juega mejor; si te gana, te la pone más fácil."),
        strength.choose,
        strength.skill,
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
    "maestro": ("Don Lupe", "Don Nacho"),
    EVEN: ("Nora", "Vero"),
}


def family_of(bot: str) -> str:
    """The even rival's strengths share a name, a face and a voice."""
    return bot.partition("-")[0]

"""`simular`: bots against each other."""

import argparse
import re
from collections.abc import Iterable

from tutor.bots.roster import ADVISED, ADVISED_BOTS, ALL_BOTS, BOTS, EVEN, EVEN_BOTS
from tutor.bots.simulation import simulate
from tutor.cli.arguments import OnlyOnce, add_json_flag, add_rules_option, whole_number
from tutor.cli.console import DONE, print_aside, print_json
from tutor.cli.positions import rules_named
from tutor.i18n import _, one_of
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.rules.game import Game
from tutor.rules.notation import fold
from tutor.rules.record import game_record
from tutor.rules.scoring import score
from tutor.text.refusals import Refused, quoted

_PROGRESS_REPORTS = 10
_PLAYERS = ALL_BOTS | ADVISED_BOTS
_SHORT_LIST = (*BOTS, f"intermedio{ADVISED}", f"{EVEN}-1 … {EVEN}-{len(EVEN_BOTS)}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        action=OnlyOnce,
        required=True,
        help=_("de dos a cuatro, separados por comas: {bots}").format(bots=", ".join(_SHORT_LIST)),
    )
    parser.add_argument(
        "--partidas", type=whole_number(1), default=10, metavar="N", help=_("10 si no se indica")
    )
    parser.add_argument(
        "--semilla",
        type=whole_number(),
        default=0,
        metavar="S",
        help=_("la misma semilla da las mismas partidas; 0 si no se indica"),
    )
    add_rules_option(parser)
    add_json_flag(parser)


def run(options: argparse.Namespace) -> int:
    names, rules = _bot_names(options.bots), rules_named(options.reglas)
    games = simulate([_PLAYERS[name] for name in names], options.partidas, options.semilla, rules)
    if options.json:
        for game in games:
            winners, scores = score(game.racks, game.rules)
            print_json({**game_record(game), "ganadores": winners, "puntos": scores})
    else:
        _print_standings(names, games, options.partidas)
    return DONE


def _bot_names(text: str) -> list[str]:
    names = re.sub(r"\s*\+\s*", "+", fold(text)).replace(",", " ").split()
    for name in names:
        if name not in _PLAYERS:
            message = _("No conozco al bot {name}. Puede ser {known}.")
            raise Refused(message.format(name=quoted(name), known=one_of(map(quoted, _SHORT_LIST))))
    if len(names) not in PLAYER_COUNTS:
        message = _("Se juega entre dos, tres o cuatro, y --bots nombra a {count}.")
        raise Refused(message.format(count=len(names)))
    return names


def _print_standings(names: list[str], games: Iterable[Game], total: int) -> None:
    wins, points = [0] * len(names), [0] * len(names)
    for played, game in enumerate(games, start=1):
        outcome = score(game.racks, game.rules)
        for seat in range(len(names)):
            wins[seat] += seat in outcome.winners
            points[seat] += outcome.scores[seat]
        if played % max(1, total // _PROGRESS_REPORTS) == 0:
            progress = _("Partida {played} de {total}").format(played=played, total=total)
            print_aside(progress)
    width = max(14, 2 + max(map(len, names)))
    row = "{:<7}{:<" + str(width) + "}{:>9}{:>7}{:>9}{:>13}"
    print(row.format(_("Lugar"), _("Bot"), _("Ganadas"), "%", _("Puntos"), _("Por partida")))
    for seat, name in enumerate(names):
        share, average = f"{100 * wins[seat] / total:.1f}", f"{points[seat] / total:.1f}"
        print(row.format(seat + 1, name, wins[seat], share, points[seat], average))

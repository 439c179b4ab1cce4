"""`resolver`: what can be laid?"""

import argparse
from typing import Any

from tutor.cli.batch import run_batch
from tutor.cli.console import DONE, print_json
from tutor.cli.positions import Request, add_position_options, position_in, request_from
from tutor.coach.hints import no_play
from tutor.coach.ideas import play_in_a_line
from tutor.coach.plays import instruction
from tutor.i18n import _
from tutor.moves.plainest import plainest
from tutor.moves.telling import moves_of
from tutor.rules.notation import fold, format_table
from tutor.rules.scoring import rack_points
from tutor.solver.best import Aim, best_play
from tutor.text.names import point_count, tile_count
from tutor.text.prose import plain


def configure(parser: argparse.ArgumentParser) -> None:
    add_position_options(parser)
    parser.add_argument(
        "--meta",
        type=fold,
        choices=[aim.value for aim in Aim],
        default=Aim.TILES.value,
        help=_("bajar más fichas (si no se indica) o más puntos"),
    )
    parser.add_argument(
        "--rapido",
        action="store_true",
        help=_("cualquier jugada exacta, sin ordenarla ni explicarla"),
    )


def run(options: argparse.Namespace) -> int:
    def answer(request: Request) -> dict[str, Any]:
        return _solution(request, Aim(options.meta), options.rapido)

    if options.lote is not None:
        return run_batch(options, answer)
    (print_json if options.json else _print_solution)(answer(request_from(options)))
    return DONE


def _solution(request: Request, aim: Aim, is_quick: bool) -> dict[str, Any]:
    position = position_in(request)
    play = best_play(position, aim, tidy=not is_quick)
    if play is None:
        return {"fichas": 0, "puntos": 0, "jugada": None, "idea": None, "pasos": []}
    if not is_quick:
        play = play._replace(table=plainest(position, play.table))
    return {
        "fichas": len(play.laid),
        "puntos": rack_points(play.laid, position.rules),
        "jugada": format_table(play.table),
        "idea": None if is_quick else plain(play_in_a_line(position, play.table)),
        "pasos": [
            {
                "tecnica": move.technique.value,
                "texto": plain(instruction(move, position.rules)),
                "mesa": format_table(move.table),
            }
            for move in ([] if is_quick else moves_of(position, play.table))
        ],
    }


def _print_solution(solution: dict[str, Any]) -> None:
    if solution["jugada"] is None:
        print(no_play())
        return
    tiles, points = tile_count(solution["fichas"]), point_count(solution["puntos"])
    print(_("Puedes bajar {tiles} ({points}).").format(tiles=tiles, points=points))
    if len(solution["pasos"]) > 1:
        print(_("La idea: {idea}").format(idea=solution["idea"]))
    for number, move in enumerate(solution["pasos"], start=1):
        print(f"{number}. {move['texto']}")
    print(_("La mesa queda así: {table}").format(table=solution["jugada"]))

"""`arbitro`: is this turn legal?"""

import argparse
from typing import Any

from tutor.cli.arguments import OnlyOnce
from tutor.cli.batch import run_batch
from tutor.cli.console import ANSWER_IS_NO, DONE, print_json
from tutor.cli.positions import Request, add_position_options, position_in, request_from, table_in
from tutor.coach.correction import correction
from tutor.coach.faults import explain_fault
from tutor.i18n import _
from tutor.moves.mending import nearest_table
from tutor.rules.notation import format_table, format_tiles
from tutor.rules.turn import judge
from tutor.text.prose import plain


def configure(parser: argparse.ArgumentParser) -> None:
    add_position_options(parser)
    parser.add_argument(
        "--jugada", action=OnlyOnce, help=_("toda la mesa, tal como queda después del turno")
    )


def run(options: argparse.Namespace) -> int:
    if options.lote is not None:
        return run_batch(options, _verdict)
    verdict = _verdict(request_from(options))
    if options.json:
        print_json(verdict)
    else:
        print(_("La jugada se vale.") if verdict["valida"] else _("Hay que corregir esto:"))
        for fault in verdict["faltas"]:
            print(f"- {fault['mensaje']} ({fault['regla']})")
        if verdict["consejo"]:
            print(_("Consejo: {advice}").format(advice=verdict["consejo"]))
        if verdict["arreglo"]:
            print(_("Así sí se vale: {table}").format(table=verdict["arreglo"]))
    return DONE if verdict["valida"] else ANSWER_IS_NO


def _verdict(request: Request) -> dict[str, Any]:
    position, table = position_in(request), table_in(request, "jugada")
    advice = correction(position, table)
    mended = advice and nearest_table(position, table)
    faults = [
        {
            "regla": fault.rule,
            "mensaje": plain(explain_fault(fault, position.rules)),
            "fichas": format_tiles(fault.tiles),
        }
        for fault in judge(position, table)
    ]
    return {
        "valida": not faults,
        "faltas": faults,
        "consejo": plain(advice.text) if advice else None,
        "arreglo": format_table(mended) if mended else None,
    }

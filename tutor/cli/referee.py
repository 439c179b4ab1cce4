"""`arbitro`: is this turn legal?"""

import argparse
from typing import Any

from tutor.cli.batch import run_batch
from tutor.cli.console import ANSWER_IS_NO, DONE, print_json
from tutor.cli.positions import Request, add_position_options, position_in, request_from, table_in
from tutor.coach.faults import explain_fault
from tutor.i18n import _
from tutor.rules.notation import format_tiles
from tutor.rules.turn import judge
from tutor.text.prose import plain


def configure(parser: argparse.ArgumentParser) -> None:
    add_position_options(parser)
    parser.add_argument("--jugada", help=_("toda la mesa, tal como queda después del turno"))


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
    return DONE if verdict["valida"] else ANSWER_IS_NO


def _verdict(request: Request) -> dict[str, Any]:
    position = position_in(request)
    faults = [
        {
            "regla": fault.rule,
            "mensaje": plain(explain_fault(fault, position.rules)),
            "fichas": format_tiles(fault.tiles),
        }
        for fault in judge(position, table_in(request, "jugada"))
    ]
    return {"valida": not faults, "faltas": faults}

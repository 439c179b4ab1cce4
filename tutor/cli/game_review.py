"""`repasar`: a game, turn by turn, as the judge sees it."""

import argparse
from functools import partial
from typing import Any

from tutor.bots.roster import ADVISED, BOTS, sight_of
from tutor.cli.arguments import OnlyOnce, add_json_flag, whole_number
from tutor.cli.batch import Lines, answer_each
from tutor.cli.positions import Request, rules_named, table_in
from tutor.coach.faults import explain_fault
from tutor.coach.reasons import what_was_better
from tutor.coach.review import Moment, review
from tutor.coach.review_words import summary
from tutor.i18n import _
from tutor.judge.sight import Sight
from tutor.rules.dealing import PLAYER_COUNTS, Deal
from tutor.rules.game import Game, IllegalTurn, NoPlay
from tutor.rules.notation import fold
from tutor.rules.rulesets import DIFFERENCES, RuleSet, house_rules
from tutor.rules.tiles import BOX, Table, Tiles, flatten
from tutor.text.prose import plain
from tutor.text.refusals import Refused, quoted

_GAMES = Lines(
    keys=("reglas", "casa", "bases", "monton", "empieza", "turnos", "ganadores", "puntos"),
    example='{"bases": […], "monton": "…", "empieza": 0, "turnos": […]}',
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lote",
        action=OnlyOnce,
        required=True,
        metavar=_("ARCHIVO"),
        help=_(
            "una partida por línea, como las da simular --json; con - se lee la entrada estándar"
        ),
    )
    parser.add_argument(
        "--asiento",
        type=whole_number(0, PLAYER_COUNTS[-1] - 1),
        default=0,
        metavar="N",
        help=_("de quién son los turnos, desde 0; 0 si no se indica"),
    )
    parser.add_argument(
        "--vista",
        type=lambda name: fold(name).removesuffix(ADVISED),
        choices=list(BOTS),
        default="intermedio",
        help=_("el bot que ve las mismas jugadas que esa persona; intermedio si no se indica"),
    )
    add_json_flag(parser)


def run(options: argparse.Namespace) -> int:
    answer = partial(_reviewed, options.asiento, sight_of(BOTS[options.vista]))
    return answer_each(options.lote, _GAMES, answer)


def _reviewed(seat: int, sight: Sight, record: Request) -> dict[str, Any]:
    game = _game_in(record)
    if seat >= game.players:
        text = _("No hay asiento {seat}: en esta partida van del 0 al {last}.")
        raise Refused(text.format(seat=seat, last=game.players - 1))
    found = review(game, seat, sight)
    turns = [_turn_judged(moment) for moment in found.moments]
    return {"asiento": seat, "resumen": plain(summary(found)), "turnos": turns}


def _turn_judged(moment: Moment) -> dict[str, Any]:
    appraisal = moment.appraisal
    return {
        "turno": moment.turn,
        "probabilidad": round(appraisal.taken.chance, 4),
        "mejor": round(appraisal.best_chance, 4),
        "error": appraisal.is_mistake,
        "consejo": plain(what_was_better(appraisal)) if appraisal.is_mistake else None,
    }


def _game_in(record: Request) -> Game:
    game = Game.start(_deal_in(record), _rules_in(record))
    for index, text in enumerate(_list_in(record, "turnos")):
        where = _("En el turno {number} (el primero es el 0): ").format(number=index)
        if game.outcome:
            raise Refused(where + _("la partida ya había terminado."))
        try:
            game = game.after(_turn_in(text))
        except IllegalTurn as error:
            raise Refused(where + plain(explain_fault(error.faults[0], game.rules))) from error
        except Refused as error:
            raise Refused(f"{where}{error}") from error
    return game


def _turn_in(text: object) -> Table | None:
    is_no_play = isinstance(text, str) and fold(text).strip() in (each.value for each in NoPlay)
    return None if is_no_play else table_in({"turnos": text}, "turnos")


def _deal_in(record: Request) -> Deal:
    racks = tuple(_tiles_in({"bases": rack}, "bases") for rack in _list_in(record, "bases"))
    pool, starter = _tiles_in(record, "monton"), record.get("empieza")
    if len(racks) not in PLAYER_COUNTS or not all(racks):
        raise Refused(_("En «bases» van de dos a cuatro, y ninguna vacía."))
    if sorted(flatten(racks) + pool) != sorted(BOX):
        raise Refused(_("Entre «bases» y «monton» deben estar las 106 fichas de la caja."))
    if type(starter) is not int or starter not in range(len(racks)):
        text = _("«empieza» debe ser un asiento, del 0 al {last}.")
        raise Refused(text.format(last=len(racks) - 1))
    return Deal(racks, pool, starter)


def _rules_in(record: Request) -> RuleSet:
    if "casa" not in record:
        return rules_named(record.get("reglas"))
    names = set(map(str, _list_in(record, "casa")))
    if unknown := sorted(names - DIFFERENCES.keys()):
        raise Refused(_("En «casa» no conozco {name}.").format(name=quoted(unknown[0])))
    return house_rules(names)


def _tiles_in(record: Request, key: str) -> Tiles:
    return flatten(table_in(record, key))


def _list_in(record: Request, key: str) -> list[Any]:
    if key not in record:
        raise Refused(_("Falta {key}.").format(key=quoted(key)))
    if not isinstance(record[key], list):
        raise Refused(_("{key} debe ser una lista, entre corchetes.").format(key=quoted(key)))
    return list(record[key])

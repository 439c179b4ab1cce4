"""`ejercicios`: make puzzles."""

import argparse
import shutil
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tutor.cli.arguments import add_json_flag, add_rules_option, whole_number
from tutor.cli.console import DONE, print_json
from tutor.cli.positions import rules_named
from tutor.coach.hints import no_play
from tutor.i18n import _, one_of
from tutor.moves.move import Technique
from tutor.paper.sheets import worksheet
from tutor.paper.worksheets import of_exercises
from tutor.rules.notation import fold, format_table, format_tiles
from tutor.rules.rulesets import REGLAMENTO
from tutor.text.files import explain_write_error
from tutor.text.prose import plain
from tutor.text.refusals import Refused, quoted
from tutor.training import asks
from tutor.training.asks import LEVELS
from tutor.training.daily import puzzle_of
from tutor.training.exercise import Exercise
from tutor.training.making import Clutter, Order, levels_of, make_exercise
from tutor.training.rating import ORDERS

_USUAL, _MOST = 10, 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--nivel",
        type=whole_number(LEVELS[0], LEVELS[-1]),
        metavar="1..5",
        help=_("uno más que los juegos de la mesa que hay que deshacer"),
    )
    parser.add_argument(
        "--tecnica",
        type=fold,
        choices=[technique.value for technique in Technique],
        metavar="T",
        help=", ".join(technique.value for technique in Technique),
    )
    parser.add_argument(
        "--cantidad",
        type=whole_number(1, _MOST),
        metavar="N",
        help=_("10 si no se indica"),
    )
    parser.add_argument(
        "--semilla",
        type=whole_number(),
        metavar="S",
        help=_("la misma semilla da los mismos ejercicios"),
    )
    parser.add_argument(
        "--hoja", type=Path, metavar=_("ARCHIVO"), help=_("escribe una hoja HTML para imprimir")
    )
    kinds = [name for name, ask in asks.ASKS.items() if not ask.is_an_opening]
    parser.add_argument("--tipo", type=fold, choices=kinds, metavar="T", help=", ".join(kinds))
    parser.add_argument(
        "--de-partida", action="store_true", help=_("posiciones de partidas entre bots")
    )
    parser.add_argument("--dia", metavar=_("AAAA-MM-DD"), help=_("el reto de ese día"))
    add_rules_option(parser)
    add_json_flag(parser)


def run(options: argparse.Namespace) -> int:
    made = _the_days(options) if options.dia is not None else _as_ordered(options)
    if options.hoja:
        made = list(made)
        _write_worksheet(options.hoja, made)
    for number, exercise in enumerate(made, 1):
        if options.json:
            print_json(_as_object(exercise))
        elif not options.hoja:
            print(*_as_lines(number, exercise), "", sep="\n")
    if options.hoja and not options.json:
        print(_("La hoja quedó en «{path}». Ábrela e imprímela.").format(path=options.hoja))
    return DONE


def _the_days(options: argparse.Namespace) -> Iterable[Exercise]:
    chosen = (options.nivel, options.tecnica, options.tipo, options.cantidad, options.semilla)
    if (
        options.de_partida
        or rules_named(options.reglas) != REGLAMENTO
        or any(o is not None for o in chosen)
    ):
        raise Refused(
            _("El reto de un día es igual para todos: --dia no lleva opciones que lo cambien.")
        )
    try:
        return [puzzle_of(date.fromisoformat(options.dia.strip()))]
    except ValueError:
        text = _("{text} no es una fecha. Escribe el año, el mes y el día: 2027-03-01.")
        raise Refused(text.format(text=quoted(options.dia))) from None


def _as_ordered(options: argparse.Namespace) -> Iterable[Exercise]:
    technique, rng = options.tecnica and Technique(options.tecnica), Random(options.semilla)
    known = levels_of(technique) if technique else LEVELS
    if options.nivel not in (None, *known):
        text = _("La técnica «{technique}» no tiene nivel {level}: solo {levels}.")
        raise Refused(
            text.format(
                technique=options.tecnica, level=options.nivel, levels=one_of(map(str, known))
            )
        )
    if technique is Technique.OPEN and options.tipo:
        raise Refused(_("La técnica «bajada» siempre pide bajarse: va sin --tipo."))
    ask = asks.ASKS[options.tipo] if options.tipo else asks.practising(technique)
    clutter = Clutter.FULL if options.de_partida else Clutter.SLIGHT
    usual = [o.level for o in ORDERS if (o.ask, o.clutter) == (ask, clutter) and o.level in known]
    levels, rules = (
        [options.nivel] if options.nivel else usual or known,
        rules_named(options.reglas),
    )
    orders = (
        Order(ask, rng.choice(levels), clutter, technique, rules)
        for _n in range(options.cantidad or _USUAL)
    )
    return (make_exercise(order, rng) for order in orders)


def _write_worksheet(path: Path, made: list[Exercise]) -> None:
    try:
        _replace_whole(path, worksheet(of_exercises(made)))
    except OSError as error:
        raise Refused(explain_write_error(path, error)) from error


def _replace_whole(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a device or a pipe, which must not be replaced
        return
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent) as folder:
        whole = Path(folder, target.name)
        whole.write_bytes(content)
        if target.exists():
            target.open("ab").close()  # raises if it is read-only, which renaming would ignore
            shutil.copymode(target, whole)
        whole.replace(target)


def _as_object(exercise: Exercise) -> dict[str, object]:
    return {
        "mesa": format_table(exercise.position.table),
        "base": format_tiles(exercise.position.rack),
        "bajado": exercise.position.opened,
        "nivel": exercise.level,
        "tecnicas": [technique.value for technique in exercise.techniques],
        "solucion": format_table(exercise.solution) or None,
        "tipo": exercise.ask.name,
        **({"ficha": format_tiles([exercise.tile])} if exercise.tile else {}),
    }


def _as_lines(number: int, exercise: Exercise) -> Iterator[str]:
    level = _("Nivel {level}").format(level=exercise.level)
    yield f"{number}. {plain(exercise.prompt)} ({level})"
    yield _("Mesa: {tiles}").format(tiles=format_table(exercise.position.table))
    yield _("Base: {tiles}").format(tiles=format_tiles(exercise.position.rack))
    yield _("Solución: {tiles}").format(tiles=format_table(exercise.solution) or no_play())

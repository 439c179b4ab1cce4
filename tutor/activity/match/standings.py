"""After a game: the players in order, and what is said of the result."""

from typing import NamedTuple

from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import seat_faces
from tutor.i18n import _, all_of, ngettext
from tutor.rules.scoring import rack_points, score
from tutor.rules.tiles import Tiles, run_order


class Placing(NamedTuple):
    place: int  # from 1; those who tie share one
    name: str
    face: str | None
    left: Tiles
    points: int
    total: int


def placings(run: MatchRun) -> list[Placing]:
    game, faces = run.game, seat_faces(run.seats)
    scores = score(game.racks, game.rules).scores
    ranks = [(rack_points(rack, game.rules), len(rack)) for rack in game.racks]
    return [
        Placing(
            1 + sum(other < ranks[seat] for other in ranks),
            run.names[seat],
            faces[seat],
            tuple(sorted(game.racks[seat], key=run_order)),
            scores[seat],
            run.match.totals[seat],
        )
        for seat in sorted(range(game.players), key=ranks.__getitem__)
    ]


def headline(run: MatchRun) -> str:
    winners = score(run.game.racks, run.game.rules).winners
    if winners == (run.learner,):
        return _("¡Ganaste la partida!")
    text = ngettext("Ganó {names}", "Empataron {names}", len(winners))
    return text.format(names=_names(run, winners))


def outlook(run: MatchRun) -> str:
    match = run.match
    if match.length == 1:
        return _("Las fichas que se quedan en la base son puntos en contra.")
    why = _("Por partidas ganadas") if run.game.rules.match_by_games_won else _("Por el total")
    if match.winners == (run.learner,):
        return _("{why}, **tú ganas el encuentro.**").format(why=why)
    if match.winners:
        return ngettext(
            "{why}, **{names} gana el encuentro.**",
            "{why}, **{names} comparten el encuentro.**",
            len(match.winners),
        ).format(why=why, names=_names(run, match.winners))
    if match.next_starter == run.learner:
        return _("La siguiente la empiezas tú.")
    return _("La siguiente la empieza {name}.").format(name=run.names[match.next_starter])


def _names(run: MatchRun, seats: tuple[int, ...]) -> str:
    others = [run.names[seat] for seat in seats if seat != run.learner]
    return all_of([*others, _("tú")] if run.learner in seats else others)

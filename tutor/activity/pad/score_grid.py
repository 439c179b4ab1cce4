"""A score sheet as it is read: a column for each person, and a line for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action
from tutor.activity.match.seats import names_at_a_table
from tutor.i18n import _, all_of, ngettext
from tutor.rules.leftovers import Leftover
from tutor.storage.evenings import ScoreSheet
from tutor.text.names import signed
from tutor.text.prose import shortened

_LONGEST_NAME = 14


class Entrant(NamedTuple):
    name: str  # as prose
    face: str
    total: int
    wins: int
    is_leading: bool
    tap: Action | None


class Score(NamedTuple):
    points: int
    is_a_win: bool
    is_missed: bool
    tap: Action | None


class ScoreGrid(NamedTuple):
    entrants: list[Entrant]
    games: list[list[Score]]
    is_by_games: bool
    is_over: bool
    next_starter: int | None
    remark: str


class Taps(NamedTuple):
    on_person: Callable[[int], None]
    on_score: Callable[[int, int], None]  # is given the game, and the seat


def names_on(sheet: ScoreSheet) -> list[str]:
    """As prose."""
    return names_at_a_table(sheet.people)


def grid_of(sheet: ScoreSheet, leaders: Sequence[int], taps: Taps | None = None) -> ScoreGrid:
    """With no `taps` it is a past evening's."""
    names, totals, wins = names_on(sheet), sheet.totals, sheet.wins
    entrants = [
        Entrant(
            names[seat],
            person.face,
            totals[seat],
            wins[seat],
            seat in leaders,
            taps and Action(names[seat], partial(taps.on_person, seat), icon=person.face),
        )
        for seat, person in enumerate(sheet.people)
    ]
    games = [
        [
            Score(
                points,
                seat in outcome.winners,
                sheet.games[number][seat] is None,
                taps and Action(signed(points), partial(taps.on_score, number, seat)),
            )
            for seat, points in enumerate(outcome.scores)
        ]
        for number, outcome in enumerate(sheet.outcomes)
    ]
    # Of an evening whose rules were not stored, only its champion tells.
    is_by_games = sheet.scoring.match_by_games_won or tuple(leaders) != sheet.leaders
    is_over = taps is None or sheet.has_reached_its_limit
    remarks = [
        _what_decides(sheet, is_by_games),
        _how_the_winner_collects(sheet),
        _("Quien no jugó lleva una raya, que cuenta como el peor resultado de esa partida.")
        if any(None in game for game in sheet.games)
        else "",
        _("Toca un número o un nombre para corregirlo.") if taps else "",
    ]
    starter = None if is_over or not sheet.people else sheet.next_starter
    return ScoreGrid(
        entrants, games, is_by_games, is_over, starter, " ".join(filter(None, remarks))
    )


def verdict(sheet: ScoreSheet, champions: Sequence[int]) -> str:
    names = [shortened(name, _LONGEST_NAME) for name in names_on(sheet)]
    text = ngettext(
        "**¡{names} ganó el encuentro!**", "**¡{names} empataron el encuentro!**", len(champions)
    )
    return text.format(names=all_of(names[seat] for seat in champions))


def scoring_words(sheet: ScoreSheet) -> str:
    decides = _what_decides(sheet, sheet.scoring.match_by_games_won)
    return f"{decides} {_how_the_winner_collects(sheet)}".strip()


def _how_the_winner_collects(sheet: ScoreSheet) -> str:
    rules = sheet.scoring
    if not rules.winner_collects:
        return ""
    racks = ([cell for cell in game if isinstance(cell, Leftover)] for game in sheet.games)
    if any(game and all(rack.points(rules) for rack in game) for game in racks):
        return _(
            "Quien gana una partida se anota lo que pierden los demás. Si a todos les quedan "
            "fichas, gana quien tiene menos puntos, y los demás pierden solo la diferencia."
        )
    return _("Quien gana una partida se anota lo que pierden los demás.")


def _what_decides(sheet: ScoreSheet, is_by_games: bool) -> str:
    if is_by_games:
        return _("Deciden las partidas ganadas; si hay empate, los puntos.")
    if sheet.scoring.winner_collects or max(sheet.totals, default=0) > 0:
        return _("Gana quien junte más puntos.")
    return _("Gana quien pierda menos puntos.")

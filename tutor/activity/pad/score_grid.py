"""A score sheet as it is read: a column for each person, and a line for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action
from tutor.activity.match.seats import person_name
from tutor.coach.editions import rules_name
from tutor.i18n import _, all_of, ngettext
from tutor.storage.evenings import ScoreSheet
from tutor.text.names import signed
from tutor.text.prose import literal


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
    return [literal(person_name(each.name, seat)) for seat, each in enumerate(sheet.people)]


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
        _("La raya es una partida que no jugó: le cuenta como el peor resultado de esa partida.")
        if any(None in game for game in sheet.games)
        else "",
        _("Toca un número para corregirlo.") if taps else "",
    ]
    starter = None if is_over or not sheet.people else sheet.next_starter
    return ScoreGrid(
        entrants, games, is_by_games, is_over, starter, " ".join(filter(None, remarks))
    )


def verdict(sheet: ScoreSheet, champions: Sequence[int]) -> str:
    names = names_on(sheet)
    text = ngettext(
        "**¡{names} gana el encuentro!**", "**¡{names} comparten el encuentro!**", len(champions)
    )
    return text.format(names=all_of(names[seat] for seat in champions))


def scoring_words(sheet: ScoreSheet) -> str:
    rules = sheet.scoring
    return f"{rules_name(rules)}. {_what_decides(sheet, rules.match_by_games_won)}"


def _what_decides(sheet: ScoreSheet, is_by_games: bool) -> str:
    if is_by_games:
        return _("Gana quien gane más partidas; si empatan, deciden los puntos.")
    if sheet.scoring.winner_collects or max(sheet.totals, default=0) > 0:
        return _("Gana quien junte más puntos.")
    return _("Gana quien pierda menos puntos.")

"""The score pad's grid, and the players of the game that is being noted."""

from collections.abc import Sequence

from tutor.activity.actions import Action, Look
from tutor.activity.pad.game_scoring import Answerer
from tutor.activity.pad.score_grid import Entrant, Score, ScoreGrid
from tutor.i18n import _
from tutor.text.names import signed
from tutor.ui.scale import Scale
from tutor.ui.view import styles
from tutor.ui.view.buttons import least_side
from tutor.ui.view.faces import brief
from tutor.ui.view.groups import Column, FirstThatFits, Grid
from tutor.ui.view.lattice import Cells, Lattice
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Box, Pressable, Scroll, Spoken, Text, space
from tutor.ui.view.parts import part
from tutor.ui.view.pictures import portrait
from tutor.ui.view.styles import BODY, HEADING, LARGE, NO_GAP, SMALL, SOFT, TINY, TITLE, Ink, Style

_MIDDLE = (0.5, 0.5)
_LONGEST_NAME = 15
_A_COLUMN = 135
_ALL_BUT_THE_LINES = 440  # dp of a window's height


@part
def score_grid(scale: Scale, grid: ScoreGrid) -> Node:
    """Where its columns have no room side by side, they go in bands, one under another."""
    seats = range(len(grid.entrants))

    def on_a_card(*lattices: Node) -> Node:
        return Box(Column(lattices), styles.CARD, (scale.pick(20, 4), scale.pick(8, 4)))

    def in_bands(across: int) -> Node:
        bands = (seats[first : first + across] for first in seats[::across])
        cards = (on_a_card(_lattice(scale, grid, band, False, scrolls=False)) for band in bands)
        return Scroll(Column([*cards, remark], 8))

    remark = Text(grid.remark, SOFT)
    whole = [
        Column([on_a_card(_lattice(scale, grid, seats, has_labels)), remark], 6)
        for has_labels in ((False,) if scale.is_narrow else (True, False))
    ]
    least = scale.for_text(scale.pick(400, 330))
    if scale.tall - 2 * scale.pick(90, 64) < least:  # its lines would have a slit to scroll in
        whole = []
    return FirstThatFits([*whole, *map(in_bands, sorted({len(seats), 3, 2}, reverse=True))])


def _lattice(
    scale: Scale, grid: ScoreGrid, seats: range, has_labels: bool, scrolls: bool = True
) -> Node:
    # By the window alone, so that a larger setting always makes its text larger.
    is_tight = scale.is_phone or scale.wide < _A_COLUMN * (len(grid.entrants) + 1)
    side, spare = least_side(scale), scale.tall - scale.for_text(_ALL_BUT_THE_LINES)
    height = max(side, min(scale.pick(80, 56), spare / (len(grid.games) + 1)))

    def cell(content: Node, tap: Action | None = None, down: float = 0.5) -> Node:
        box = Box(content, padding=(2, 0), least=(side, height), align=(0.5, down))
        return Pressable(box, tap) if tap else box

    def label(text: str, style: Style = SOFT) -> Node:
        return Box(Text(text, style, lines=1), padding=(4, 0), align=(0, 0.5))

    def game(number: int) -> Node:
        return label(_("Partida {number}").format(number=number) if has_labels else str(number))

    entrants = [grid.entrants[seat] for seat in seats]
    head = [space(), *(cell(_who(scale, each, is_tight), each.tap, down=0) for each in entrants)]
    body: list[Cells] = [
        [game(number), *(cell(_score(line[seat], is_tight), line[seat].tap) for seat in seats)]
        for number, line in enumerate(grid.games, start=1)
    ]
    if grid.next_starter is not None:
        starts = Text(_("Empieza"), (TINY if is_tight else SMALL).in_ink(Ink.SOFT))
        cells = (starts if seat == grid.next_starter else space() for seat in seats)
        body.append(
            [
                game(len(body) + 1),
                *(Box(each, least=(0, 0.7 * height), align=_MIDDLE) for each in cells),
            ]
        )
    deciding = _("Ganadas") if grid.is_by_games else _("Total")
    total = label(deciding, LARGE.bold) if has_labels else space()
    foot = [[total, *(_total(each, grid, is_tight) for each in entrants)]]
    shares = [0.7 * has_labels, *[1] * len(seats)]
    if not scrolls:  # the whole page does, and the totals must not be out of sight
        body, foot = [*foot, *body], []
    return Lattice(shares, head, body, foot, len(grid.games), scrolls, starts_at_its_end=True)


def _who(scale: Scale, entrant: Entrant, is_tight: bool) -> Node:
    picture = portrait(entrant.face or None, scale.pick(56, 40), entrant.name)
    name = Text(brief(entrant.name, _LONGEST_NAME), (TINY if is_tight else LARGE).bold)
    return Box(Column([picture, name], 2, 0.5), padding=(0, 4), align=(None, 0))


def _score(score: Score, is_tight: bool) -> Node:
    style, points = (BODY if is_tight else Style(28)), signed(score.points)
    if score.is_missed:
        counts = Text(_("cuenta {points}").format(points=points), TINY if is_tight else SMALL)
        return Column([Text("—", BODY), counts], NO_GAP, 0.5)
    if score.is_a_win:
        return Text(f"★ {points}", style.bold.in_ink(Ink.GOOD), lines=1)
    return Text(points, style)


def _total(entrant: Entrant, grid: ScoreGrid, is_tight: bool) -> Node:
    figure, small = (LARGE.bold, TINY) if is_tight else (TITLE, SMALL)
    lines = [Text(f"★ {entrant.wins}" if grid.is_by_games else signed(entrant.total), figure, 1)]
    if grid.is_by_games:
        lines.append(Text(_("{points} puntos").format(points=signed(entrant.total)), small))
    if entrant.is_leading:
        lines.append(Text(_("Ganó") if grid.is_over else _("Va ganando"), small.bold))
    ground = styles.LEADING if entrant.is_leading else None
    content = Box(Column(lines, NO_GAP, 0.5), ground, (2, 6), align=(0.5, 0))
    return Spoken(
        Box(content, padding=(0, 4)), " ".join([entrant.name, *(each.prose for each in lines)])
    )


@part
def answerers(scale: Scale, players: Sequence[Answerer]) -> Node:
    def card(player: Answerer) -> Node:
        action = player.action
        picture = portrait(action.icon or None, scale.pick(56, 32), action.label)
        name = Text(brief(action.label, _LONGEST_NAME), (TINY if scale.is_phone else BODY).bold)
        answer = Text(player.answer, HEADING if len(player.answer) <= 4 else BODY)
        ground = styles.CHOSEN if action.look is Look.CHOSEN else styles.DOOR
        parts = [None if scale.is_on_its_side else picture, name, answer]
        side = least_side(scale)
        return Pressable(Box(Column(parts, 2, 0.5), ground, (4, 8), (side, side)), action)

    return Grid([*map(card, players)], scale.pick(10, 4), least=scale.for_text(scale.pick(120, 90)))

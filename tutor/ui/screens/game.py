"""A game: who starts, the table, and the result."""

from tutor.activity.board.scene import Note, Tone
from tutor.activity.match.company import coachs_line, line_aloud, rivals, with_table_talk
from tutor.activity.match.guided_win import GuidedWin
from tutor.activity.match.result import Finisher, GameResult
from tutor.activity.match.run import MatchRun
from tutor.activity.match.starter_draw import DrawForStarter
from tutor.i18n import _
from tutor.text.names import signed
from tutor.text.prose import shortened
from tutor.ui.screens.screen import screen_of
from tutor.ui.view import styles
from tutor.ui.view.cards import card, note_card, roomy
from tutor.ui.view.celebration import celebration_page
from tutor.ui.view.frames import board_page, page
from tutor.ui.view.groups import Column, FirstThatFits, Flow, Row
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Grow, Text, centered
from tutor.ui.view.pictures import face, loose_tiles
from tutor.ui.view.slots import BoardSlot
from tutor.ui.view.styles import (
    HEADING,
    LARGE,
    NO_GAP,
    SNUG,
    SOFT,
    STRONG,
    TIGHT,
    TINY,
    TITLE,
    WIDE,
    Bulk,
    Ink,
)
from tutor.ui.view.table import PILE, CoachsLine, game_table

_LONGEST_NAME = 16


@screen_of.register
def starter(draw: DrawForStarter) -> Node:
    board = BoardSlot(draw.scene(), on_tap=None if draw.result else draw.turn_over, origin=PILE)
    words = note_card(Note(Tone.PLAIN, draw.text), LARGE)
    return board_page(_("¿Quién empieza?"), draw.controls, words, board)


@screen_of.register
def game(run: MatchRun) -> Node:
    loop, note = run.loop, coachs_line(run.loop)
    board = BoardSlot(
        loop.scene(),
        loop.desk,
        origin=loop.beat.seat if loop.beat else PILE,
        is_dealing=not (loop.game.turns or loop.game.table),
        is_rack_secret=run.ledger.learner is None,
        is_crowded=True,
        is_a_game=True,
    )
    aside = run.citing(note) or (run.clock.reading if loop.desk.is_in_turn else None)
    line = CoachsLine(note, with_table_talk(loop, note), line_aloud(loop, note), aside)
    pool = len(loop.game_on_show.pool), run.pile
    return game_table(run.controls, rivals(loop), board, line, pool)


@screen_of.register
def result(ended: GameResult) -> Node:
    finishers = ended.finishers
    winner = face(finishers[0].face, Bulk.LARGE, finishers[0].name, is_lit=True)
    words = Column([Text(ended.headline, TITLE.in_ink(Ink.GOLD)), Text(ended.outlook)], TIGHT)
    return page(
        ended.title,
        ended.controls,
        centered(Row([winner, words], WIDE)),
        Column([*map(_finisher, finishers)], SNUG),
        ground=styles.WHOLE_FELT,
    )


@screen_of.register
def guided_win(win: GuidedWin) -> Node:
    left = Flow([loose_tiles(win.loser.left), Text(win.loser.worth)])
    points = card(Column([Text(win.about_points), left], SNUG))
    return celebration_page(win.feat, win.controls, points)


def _finisher(player: Finisher) -> Node:
    name = Text(f"{player.rank}. {shortened(player.name, _LONGEST_NAME)}", STRONG, lines=1)
    total = None if player.total is None else _figure(_("Total"), player.total)
    is_a_bare_zero = not (player.points or player.left or total)
    points = Text("★", TITLE.in_ink(Ink.GOLD))
    figures = Row([points if is_a_bare_zero else _figure(_("Partida"), player.points), total], WIDE)
    who = face(player.face, Bulk.SMALL, player.name)
    left = Flow([loose_tiles(player.left) if player.left else None, Text(player.worth, SOFT)])
    in_one_line = Row([who, Grow(name), Grow(roomy(left), 3), figures])
    in_two = Column([Row([who, Grow(name), figures]), left], TIGHT)
    in_three = Column([Row([who, name]), figures, left], TIGHT)
    return card(FirstThatFits([in_one_line, in_two, in_three]))


def _figure(label: str, points: int) -> Node:
    return Column([Text(label, TINY.in_ink(Ink.SOFT)), Text(signed(points), HEADING)], NO_GAP, 1)

"""A game, against bots or round one tablet."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board import desk_actions
from tutor.activity.board.scene import Note, Tone
from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import people
from tutor.i18n import _
from tutor.text.names import tile_count
from tutor.text.prose import shortened
from tutor.ui import theme
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.platform.sounds import Sound
from tutor.ui.scale import px
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.match.score import ScoreScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import (
    SCROLL_BAR,
    Box,
    column,
    flow,
    inner_width,
    on_felt,
    row,
    scrolling,
    window_rect,
)
from tutor.ui.widgets.buttons import COLORS_OF, Button
from tutor.ui.widgets.cards import worded
from tutor.ui.widgets.text import BODY, LARGE, TITLE, Text, pill
from tutor.ui.widgets.typesetting import Style, line_height, width_of

_MOST_OF_THE_STAGE_FOR_WORDS = 0.3
_LONGEST_ON_A_CHIP = 12


class GameScreen(Screen):
    def __init__(self, navigator: Navigator, run: MatchRun) -> None:
        super().__init__(navigator, run)
        self.run = run
        self._heard: Note | None = None
        self._has_cheered = run.is_over
        self._is_dealing = not run.game.turns and not run.game.table

    def build(self) -> None:
        run = self.run
        if run.is_covered:
            self._cover()
            return
        area, origins = self._players()
        undo, restart = desk_actions.taking_back(run.desk)
        if run.can_take_back and not restart.is_enabled:
            text = _("¿Regresar a tu turno anterior? También se deshace lo que jugaron los demás.")
            ask = partial(ConfirmScreen, text=text, label=_("Sí, regresar"), run=run.take_back)
            restart = Action(_("Regresar turno"), self.opening(ask), alternates=[restart.label])
        stage = self.footer(area, [*desk_actions.sorting(run.desk), undo, restart], self._ways_on())
        strip = self._strip(stage)
        board = self.the_board(is_game=True)
        is_anothers_turn = run.is_showing and run.seat_on_show != run.seat
        is_new_board = not board.has_scene and not self._is_dealing
        board.show(
            run.scene(),
            stage,
            desk=run.desk,
            strip_height=strip.height,
            origin=None if is_new_board else origins[run.seat_on_show if is_anothers_turn else -1],
        )
        self._is_dealing = False
        self.page.put(strip, *board.layout.strip.pos)

    def press_key(self, name: str) -> bool:
        run = self.run
        action = {"ctrl+z": run.desk.undo, "p": run.hinting.ask}.get(name)
        if action and run.desk.is_in_turn:
            action()
        return action is not None

    def _changed(self) -> None:
        self.refresh()
        run, note = self.run, self.run.desk.note
        if note and note is not self._heard and note.tone is Tone.WRONG:
            self.play(Sound.AGAIN)
        outcome = run.game.outcome
        has_a_person_won = outcome and set(outcome.winners) & set(people(run.seats))
        if has_a_person_won and run.is_over and not self._has_cheered:
            self.celebrate(self.the_board().layout.felt.center, is_grand=True)
        self._heard, self._has_cheered = note, run.is_over

    def _cover(self) -> None:
        """Its button is away from the last one pressed, so that a second tap shows nothing."""
        self.drop_board()
        area, name = (
            self.header(_("Cambio de turno"), back=_("Salir")),
            self.run.names[self.run.seat],
        )
        room, white = inner_width(area.width), TITLE._replace(color=theme.CARD, align="center")
        show = Action(_("Ver mi base"), self.run.uncover, Look.PRIMARY)
        parts = [
            Text(_("Ahora mira solo {name}").format(name=name), white, room),
            Text(
                _("Las demás personas, volteen a otro lado."),
                LARGE._replace(color=theme.CARD),
                room,
            ),
            Button(show, 0, px(72), theme.HEADING),
        ]
        self.page.put(on_felt(column(parts, 20, align=0.5), *area.size, align=0.5), *area.pos)

    def _players(self) -> tuple[Rect, list[Point]]:
        """The area left below, and where tiles come from: each seat, then the pool."""
        leave = Button(Action(_("‹ Salir"), self.navigator.back))
        preferences = Button(Action(_("Ajustes"), self.navigator.open_preferences))
        buttons = row([self.rules_button(), preferences], 8)
        chips = [self._chip(seat) for seat in range(len(self.run.names))]
        chips.append(_chip(_("Montón"), tile_count(len(self.run.game_on_show.pool)), False))
        band, rest = self.area.cut_top(leave.height, px(8))
        between = band.cut_left(leave.width, px(10))[1].cut_right(buttons.width, px(10))[1]
        line = row(chips, 8)
        if line.width > between.width or line.height > band.height + px(12):
            for chip in chips:
                line.remove_widget(chip)
            line = flow(chips, rest.width, 8)
            between, rest = rest.cut_top(line.height, px(8))
        self.page.put_left(leave, band).put_left(line, between).put_right(buttons, band)
        return rest, [window_rect(chip).center for chip in chips]

    def _chip(self, seat: int) -> Box:
        run, game = self.run, self.run.game_on_show
        count = tile_count(len(game.racks[seat]))
        detail = (
            count
            if game.opened[seat]
            else _("{tiles}, sin bajarse").format(tiles=len(game.racks[seat]))
        )
        is_playing = seat == run.seat_on_show and not run.is_over
        name = _("Tu turno") if is_playing and seat == run.learner else run.names[seat]
        return _chip(name, detail, is_playing)

    def _strip(self, stage: Rect) -> Box:
        run, note = self.run, self.run.note
        replay = Button(Action(_("Ver otra vez"), run.replay_round))
        offers_replay = run.can_replay and run.desk.note is None
        room = stage.width - px(28 + SCROLL_BAR) - (replay.width + px(8)) * offers_replay
        text = Text(worded(note), BODY, room)
        least = max(replay.height, (3 if self.is_portrait else 2) * line_height(BODY) + px(6))
        most = max(least, stage.height * _MOST_OF_THE_STAGE_FOR_WORDS)
        strip = Box(stage.width, min(most, max(least, text.height + px(6))))
        if note.tone is not Tone.PLAIN:
            with strip.canvas.before:
                paint.panel(strip.inside, theme.TONES[note.tone], theme.EDGE, 14, thickness=1)
        words = scrolling(text, room + px(SCROLL_BAR), min(text.height, strip.height - px(4)))
        strip.put_left(words, strip.inside.grown(-px(14)))
        return strip.put_right(replay, strip.inside) if offers_replay else strip

    def _ways_on(self) -> list[Action]:
        run, desk = self.run, self.run.desk
        draw = Action(_("Tomar del montón") if run.game_on_show.pool else _("Pasar"), run.draw)
        end_turn = Action(_("Terminar turno"), run.end_turn)
        score = Action(_("Ver los puntos"), self._show_score)
        next_move = desk_actions.next_move(desk)
        if run.is_over:
            main = score
        elif run.awaits_another_person:
            main = Action(_("Tapar mi base"), run.hand_over)
        elif desk.has_more_moves:
            main = next_move
        else:
            main = end_turn if desk.draft.is_changed else draw
        is_enabled = desk.is_in_turn or run.is_over or run.awaits_another_person
        labels = [_("Tomar del montón"), end_turn.label, score.label, next_move.label]
        return [
            Action(_("Pista"), run.hinting.ask, is_enabled=desk.is_in_turn),
            Action(main.label, main.run, Look.PRIMARY, is_enabled, labels),
        ]

    def _show_score(self) -> None:
        self.navigator.open(ScoreScreen(self.navigator, self.run))


def _chip(name: str, detail: str, is_playing: bool) -> Box:
    fill, edge, ink = COLORS_OF[Look.CHOSEN if is_playing else Look.PLAIN]
    style = Style(theme.SMALL - 1, ink, align="center")
    text = Text(f"**{shortened(name, _LONGEST_ON_A_CHIP)}**\n{detail}", style)
    # As wide as its widest wording, so that the row holds still from turn to turn.
    steady = Box(
        max(text.width, width_of(_("{tiles}, sin bajarse").format(tiles=20), style)), text.height
    )
    return pill(steady.put_centered(text, steady.inside), fill, edge, padding=(12, 6), corner=14)

"""A game, against bots or round one tablet. The felt is the screen."""

from functools import partial

from tutor.activity.actions import Action, Look
from tutor.activity.board.scene import Note, Tone
from tutor.activity.match import controls
from tutor.activity.match.company import coachs_line, line_aloud, rivals
from tutor.activity.match.run import MatchRun
from tutor.activity.match.seats import people
from tutor.i18n import _
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Tiles
from tutor.storage.matches import SavedMatch
from tutor.ui import theme
from tutor.ui.focus import Stop
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.platform.sounds import Sound
from tutor.ui.scale import is_phone, px, sized, text_px
from tutor.ui.screens.dialogs import ConfirmScreen, NoticeScreen
from tutor.ui.screens.learn.steps import StepScreen
from tutor.ui.screens.match import rivals as seats
from tutor.ui.screens.match.menu import MenuScreen
from tutor.ui.screens.match.places import Places, places_in
from tutor.ui.screens.match.score import ScoreScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets import paint
from tutor.ui.widgets.action_bar import put_buttons
from tutor.ui.widgets.boxes import SCROLL_BAR, Box, scrolling
from tutor.ui.widgets.buttons import bar_height, least_side
from tutor.ui.widgets.text import Text, pill
from tutor.ui.widgets.typesetting import Style, fitted


class GameScreen(Screen):
    is_on_felt = True

    def __init__(self, navigator: Navigator, run: MatchRun) -> None:
        super().__init__(navigator, run)
        self.run = run
        self._heard: Note | None = None
        self._has_cheered = run.is_over
        self._is_dealing = not run.game.turns and not run.game.table

    def build(self) -> None:
        run, places, board = self.run, places_in(self.area), self.the_board()
        bases = self._seat_rivals(places.rivals)
        pile = places.pile or places.board.cut_right(px(150))[0].cut_bottom(px(110))[0]
        is_new_board = not board.has_scene and not self._is_dealing
        origin = bases.get(run.beat.seat, pile.center) if run.beat else pile.center
        board.show(
            run.scene(),
            places.board,
            desk=run.desk,
            measures=places.measures,
            origin=None if is_new_board else origin,
        )
        self._is_dealing = False
        layout, drawing = board.layout, controls.drawing(run)
        self._put_pile(drawing, places.pile or self._beside_the_rack(places))
        board.front.clear_widgets()
        self._put_line(places.line or layout.strip)
        put_buttons(
            self.page, places.tools, [*controls.tools(run), self.listening()], [], self.button
        )
        self._put(
            Action(
                _("Menú"),
                self.opening(partial(MenuScreen, run=run, watch=self._watch, count=self._count)),
                icon="menu",
            ),
            places.menu,
        )
        self._put(controls.playing(run, self._show_score, self._watch), places.playing)
        self._put(drawing, places.drawing)
        if places.replay:
            self._put(
                Action(_("Otra vez"), run.replay_round, is_enabled=run.can_replay, icon="history"),
                places.replay,
            )
        if run.is_covered and layout.rack:
            show = Action(_("Ver mi base"), run.uncover, Look.PRIMARY)
            board.front.put_centered(self.button(show, text_px(200), least_side()), layout.rack)
        self.point(layout.scene.cue)

    def words(self) -> list[str]:
        said = [f"{rival.name}: {rival.says}" for rival in rivals(self.run) if rival.says]
        return [*([] if self.run.desk.note else said), line_aloud(self.run)]

    def spoken_name(self, stop: Stop) -> str:
        is_secret = self.run.learner is None and stop.key in self.run.desk.draft.rack.pieces
        return _("Una ficha de tu base") if is_secret else stop.name

    @property
    def rules(self) -> RuleSet:
        return self.run.game.rules

    def press_key(self, name: str) -> bool:
        run = self.run
        action = {"ctrl+z": run.desk.undo, "p": run.hint if run.terms.has_aids else None}.get(name)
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
        if run.is_in_doubt:
            run.is_in_doubt = False
            self._ask_if_sure()

    def _ask_if_sure(self) -> None:
        text = _("**¿Seguro?** Tienes jugada.")
        anyway = _("Tomar de todos modos") if self.run.game.pool else _("Pasar de todos modos")
        self.navigator.open(
            ConfirmScreen(self.navigator, text, anyway, self.run.draw_anyway, _("Buscar mi jugada"))
        )

    def _put(self, action: Action, place: Rect) -> None:
        self.page.put(self.button(action, *place.size), *place.pos)

    def _seat_rivals(self, band: Rect) -> dict[int, Point]:
        """Returns where each one's base is, for its tiles to fly from."""
        company, bases = rivals(self.run), {}
        width = min(band.width // len(company), sized(400, 84))
        left = band.centered(width * len(company), 0).x
        for index, rival in enumerate(company):
            seat = self.kept(rival, partial(seats.seat, rival, width - sized(8, 0)))
            self.page.put(seat, left + index * width, band.y)
            bases[rival.seat] = seat.x + min(px(120), width / 2), band.top - bar_height() * 0.7
        return bases

    def _beside_the_rack(self, places: Places) -> Rect:
        strip = self.the_board().layout.strip
        column = places.board.cut_right(places.measures.beside_rack - px(8))[0]
        return column._replace(height=min(px(124), strip.y - column.y - px(4)))

    def _put_pile(self, drawing: Action, place: Rect) -> None:
        count = len(self.run.game_on_show.pool)
        make = partial(seats.pile, count, drawing, *place.size)
        self.page.put(self.kept((count, drawing.is_enabled, place), make), *place.pos)

    def _put_line(self, place: Rect) -> None:
        run = self.run
        note = coachs_line(run, with_table_talk=is_phone())
        cut = place.cut_top if place.height > place.width / 2 else place.cut_right
        if note.rule:
            button = self.button(
                self.rule_action(note.rule), 0, max(least_side(), min(bar_height(), place.height))
            )
            corner, place = cut(button.height if cut == place.cut_top else button.width, px(4))
            self.page.put_centered(button, corner)
        elif run.clock.reading and run.desk.is_in_turn:
            clock = pill(
                Text(run.clock.reading, Style(theme.BODY, theme.CARD, True)), theme.FELT_SHADE
            )
            corner, place = cut(text_px(32 if place.height > place.width / 2 else 72), px(4))
            self.page.put_centered(clock, corner)
        line = self.kept((note, place), partial(_line, note, *place.size))
        self.the_board().front.put(line, *place.pos)  # over the arrows

    def _watch(self) -> None:
        if self.run.big_turn and (steps := self.run.stepping_through(self.run.big_turn)):
            self.navigator.open(StepScreen(self.navigator, steps))

    def _count(self) -> None:
        def show(text: str, tiles: Tiles) -> None:
            self.navigator.open(NoticeScreen(self.navigator, text, picture=tuple(zip(tiles))))

        self.run.count_draws(self.at_the_front(show))

    def _show_score(self) -> None:
        self.navigator.open(
            ScoreScreen(
                self.navigator, self.run, self._deal_again, partial(open_match, self.navigator)
            )
        )

    def _deal_again(self) -> None:
        self.run.play_again()
        self._is_dealing, self._has_cheered = True, False


def open_match(navigator: Navigator, saved: SavedMatch) -> None:
    navigator.open(GameScreen(navigator, MatchRun(navigator.context, saved)))


def _line(note: Note, width: float, height: float) -> Box:
    line, is_plain = Box(width, height), note.tone is Tone.PLAIN
    room, words = width - sized(28, 14), note.words
    style = Style(theme.BODY + 1, theme.CARD if is_plain else theme.INK, align="center")
    style = fitted(words, style, room, height, least=0.7)
    text: Box = Text(words, style, room)
    if text.height > height:
        text = scrolling(Text(words, style, room - px(SCROLL_BAR)), room, height)
    if not is_plain:
        with line.canvas.before:
            ground = line.inside.centered(
                min(width, text.width + px(28)), min(height, text.height + px(12))
            )
            paint.fill(ground, theme.TONES[note.tone], 14)
    return line.put_centered(text, line.inside)

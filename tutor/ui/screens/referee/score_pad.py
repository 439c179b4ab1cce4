"""The score pad, and the entering of one game's points."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.activity.actions import Action, Keypad, Look, is_keypad_key
from tutor.activity.board.scene import Note, Tone
from tutor.activity.referee.score_pad import GameScoring, ScorePad
from tutor.i18n import _, all_of
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.text.prose import literal, shortened
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, card, column, inner_width, row, share_of
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.cards import note_card, signed
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.keypad import keypad
from tutor.ui.widgets.text import HEADING, LARGE, Text
from tutor.ui.widgets.typesetting import Style

_GAMES_ON_SHOW = 50


class ScorePadScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._pad = ScorePad(self.context)

    def advice(self) -> str:
        return _("Al terminar cada partida, toca **Anotar partida**. Yo llevo la cuenta.")

    def build(self) -> None:
        pad = self._pad

        def confirming(label: str, text: str, change: Callable[[], None]) -> Action:
            ask = partial(ConfirmScreen, text=text, label=_("Sí, borrar"), run=self.doing(change))
            return Action(label, self.opening(ask), is_enabled=bool(pad.games))

        tools = [
            confirming(
                _("Borrar la última"), _("¿Borrar la última partida anotada?"), pad.remove_last_game
            ),
            confirming(_("Empezar de cero"), _("¿Borrar todas las partidas anotadas?"), pad.clear),
        ]
        add = Action(
            _("Anotar partida"), self.opening(partial(PointsScreen, pad=pad)), Look.PRIMARY
        )
        self.fill(self.footer(self.header(_("Marcador")), tools, [add]), self._page)

    def _page(self, width: float) -> Box:
        pad = self._pad
        names = [shortened(literal(name), 14) for name in pad.names]
        if pad.games:
            text = _("Al frente: **{leaders}**. La siguiente la empieza **{name}**.").format(
                leaders=all_of(names[seat] for seat in pad.leaders), name=names[pad.next_starter]
            )
            return column([Text(text, LARGE, width), self._sheet(names, width)])
        counts = options({n: str(n) for n in PLAYER_COUNTS}, len(names), self.doing(pad.seat))
        starters = options(dict(enumerate(names)), pad.next_starter, self.doing(pad.start_with))
        order = _("Anótalas en el orden en que juegan.")
        return column(
            [
                action_card(_("¿Cuántas personas?"), order, counts, width),
                self._sheet(names, width),
                action_card(_("¿Quién empieza?"), "", starters, width),
            ]
        )

    def _sheet(self, names: list[str], width: float) -> Box:
        """The totals first, then the latest game."""
        pad, each = self._pad, share_of(inner_width(width), len(names) + 1, 8)

        def line(label: str, points: Sequence[int], style: Style) -> Box:
            return row([_cell(text, style, each) for text in (label, *map(signed, points))], 8)

        heads = [
            Button(Action(f"✎ {name}", partial(self._rename, seat)), each)
            for seat, name in enumerate(names)
        ]
        games = [
            line(f"{number}.", points, LARGE)
            for number, points in list(enumerate(pad.games, 1))[::-1][:_GAMES_ON_SHOW]
        ]
        totals = line(_("Total"), pad.totals, HEADING)
        return card(column([row([Box(each, 1), *heads], 8), totals, *games], 8), width)

    def _rename(self, seat: int) -> None:
        rename = partial(self._pad.rename, seat)
        self.navigator.open(AskTextScreen(self.navigator, _("Nombre"), "", rename))


class PointsScreen(Screen):
    def __init__(self, navigator: Navigator, pad: ScorePad) -> None:
        super().__init__(navigator)
        self._scoring = GameScoring(pad, self.context.settings.rules)

    def advice(self) -> str:
        return _("Suma los números de las fichas que se quedaron en esa base.")

    def build(self) -> None:
        scoring = self._scoring
        go_on = Action(_("Siguiente"), self.doing(self._answer), Look.PRIMARY, bool(scoring.typed))
        again = Action(
            _("Anterior"),
            self.doing(scoring.go_back),
            is_enabled=scoring.can_go_back,
            icon="chevron-left",
        )
        area = self.footer(self.header(_("Anotar partida")), [again], [go_on])
        keys = keypad(Keypad(scoring.typed, self.press_key), area.width)
        self.page.put(keys, *area.pos)
        note = Note(Tone.PLAIN, scoring.question)
        self.fill(
            area.cut_bottom(keys.height, px(10))[1], lambda w: note_card(note, w, theme.HEADING)
        )

    def press_key(self, name: str) -> bool:
        if is_keypad_key(name):
            self._scoring.press(name)
            self.refresh()
        return is_keypad_key(name)

    def _answer(self) -> None:
        self._scoring.answer()
        if self._scoring.is_done:
            self.navigator.back()


def _cell(text: str, style: Style, width: float) -> Box:
    words = Text(text, style, width)
    cell = Box(width, words.height)
    return cell.put_centered(words, cell.inside)

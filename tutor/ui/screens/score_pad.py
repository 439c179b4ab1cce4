"""The score pad, and the entering of one game's points."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.activity.attempts import retyped
from tutor.activity.scene import Note, Tone
from tutor.activity.score_pad import ScorePad, tied
from tutor.coach.prose import literal, shortened
from tutor.i18n import _, all_of
from tutor.rules.dealing import PLAYER_COUNTS
from tutor.ui import theme
from tutor.ui.scale import px
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.dialogs import ConfirmScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, card, column, inner_width, row, share_of
from tutor.ui.widgets.buttons import Action, Button, Look
from tutor.ui.widgets.cards import note_card, signed
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.keypad import keypad
from tutor.ui.widgets.text import HEADING, LARGE, Text
from tutor.ui.widgets.typesetting import Style

_GAMES_ON_SHOW = 50


class ScorePadScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._pad = ScorePad(self.context.store)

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
    """Asks each player's points, and then the count of tiles of any who tie."""

    def __init__(self, navigator: Navigator, pad: ScorePad) -> None:
        super().__init__(navigator)
        self._pad = pad
        self._answers: list[int] = []
        self._typed = ""

    def build(self) -> None:
        go_on = Action(_("Siguiente"), self.doing(self._answer), Look.PRIMARY, bool(self._typed))
        again = Action(
            _("‹ Anterior"), self.doing(self._answers.pop), is_enabled=bool(self._answers)
        )
        area = self.footer(self.header(_("Anotar partida")), [again], [go_on])
        keys = keypad(self._typed, self.press_key, area.width)
        self.page.put(keys, *area.pos)
        note = Note(Tone.PLAIN, self._questions[len(self._answers)])
        self.fill(
            area.cut_bottom(keys.height, px(10))[1], lambda w: note_card(note, w, theme.HEADING)
        )

    def press_key(self, name: str) -> bool:
        is_a_key = name.isdigit() or name == "backspace"
        if is_a_key:
            self._typed = retyped(self._typed, name)
            self.refresh()
        return is_a_key

    @property
    def _tied(self) -> list[int]:
        points = self._answers[: len(self._pad.names)]
        is_complete = len(points) == len(self._pad.names)
        return tied(points, self.context.settings.rules) if is_complete else []

    @property
    def _questions(self) -> list[str]:
        names, joker = [*map(literal, self._pad.names)], self.context.settings.rules.joker_in_rack
        points = _(
            "¿Cuántos puntos le quedaron en la base a **{name}**?\n\n"
            "Si se fue, anota 0. Cada comodín cuesta {joker}."
        )
        tiles = _("Hay empate. ¿Cuántas fichas le quedaron a **{name}**?")
        return [
            *(points.format(name=name, joker=joker) for name in names),
            *(tiles.format(name=names[seat]) for seat in self._tied),
        ]

    def _answer(self) -> None:
        self._answers.append(int(self._typed))
        self._typed, players = "", len(self._pad.names)
        if len(self._answers) == len(self._questions):
            tiles = dict(zip(self._tied, self._answers[players:], strict=True))
            points, self._answers = self._answers[:players], []
            self._pad.add_game(points, tiles, self.context.settings.rules)
            self.navigator.back()


def _cell(text: str, style: Style, width: float) -> Box:
    words = Text(text, style, width)
    cell = Box(width, words.height)
    return cell.put_centered(words, cell.inside)

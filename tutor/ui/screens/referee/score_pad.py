"""The score pad, its champion, and the evenings before."""

from collections.abc import Iterable
from functools import partial
from itertools import count

from tutor.activity.actions import Action, Look
from tutor.activity.match.seats import person_name
from tutor.activity.referee.score_pad import ScorePad
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.family import PAD_SEATS, Evening
from tutor.text.prose import literal, shortened
from tutor.ui.scale import text_px
from tutor.ui.screens.ask_text import AskTextScreen
from tutor.ui.screens.dialogs import ConfirmScreen, NoticeScreen
from tutor.ui.screens.referee.points import PointsScreen
from tutor.ui.screens.referee.turn_timer import TimerScreen
from tutor.ui.screens.screen import Navigator, Screen
from tutor.ui.widgets.boxes import Box, across, card, column, flow, inner_width, share_of
from tutor.ui.widgets.buttons import Button, bar_height
from tutor.ui.widgets.cards import signed
from tutor.ui.widgets.choices import action_card, options
from tutor.ui.widgets.text import BODY, LARGE, TITLE, Text, fitted_text

_MOST_ON_SHOW = 30


class ScorePadScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._pad = ScorePad(self.context)

    def advice(self) -> str:
        return _("Al terminar cada partida, toca **Anotar partida**. Yo llevo la cuenta.")

    def build(self) -> None:
        pad = self._pad
        timer = partial(TimerScreen, names=pad.names, first=pad.next_starter)
        tools = [
            Action(_("Reloj"), self.opening(timer), icon="timer"),
            Action(_("Anteriores"), self.opening(partial(EveningsScreen, pad=pad)), icon="history"),
        ]
        looks = (Look.PRIMARY, Look.PLAIN) if pad.is_complete else (Look.PLAIN, Look.PRIMARY)
        ways_on = [
            Action(_("Terminar encuentro"), self._finish, looks[0], bool(pad.games)),
            Action(_("Anotar partida"), self.opening(partial(PointsScreen, pad=pad)), looks[1]),
        ]
        self.fill(self.footer(self.header(_("Marcador")), tools, ways_on), self._page)

    def _page(self, width: float) -> Box:
        pad = self._pad
        names = _short(pad.names)
        each = share_of(width, min(len(names), max(2, across(width, 160, 6))))
        people = flow([self._person(seat, name, each) for seat, name in enumerate(names)], width)
        if pad.games:
            text = _("Al frente: **{leaders}**. La siguiente la empieza **{name}**.").format(
                leaders=all_of(names[seat] for seat in pad.leaders), name=names[pad.next_starter]
            )
            latest = range(len(pad.games))[::-1][:_MOST_ON_SHOW]
            return column(
                [Text(text, LARGE, width), people, *(self._game(n, names, width) for n in latest)]
            )
        counts = options({n: str(n) for n in PAD_SEATS}, len(names), self.doing(pad.seat))
        starters = options(dict(enumerate(names)), pad.next_starter, self.doing(pad.start_with))
        order = _("Anótalas en el orden en que juegan.")
        return column(
            [
                action_card(_("¿Cuántas personas?"), order, counts, width),
                people,
                action_card(_("¿Quién empieza?"), "", starters, width),
            ]
        )

    def _person(self, seat: int, name: str, width: float) -> Box:
        rename = partial(
            AskTextScreen, title=_("Nombre"), text="", accept=partial(self._pad.rename, seat)
        )
        button = Button(Action(f"✎ {name}", self.opening(rename)), inner_width(width), bar_height())
        total = fitted_text(signed(self._pad.totals[seat]), TITLE, button.width, text_px(50))
        return card(column([button, total], 4, align=0.5), width)

    def _game(self, number: int, names: list[str], width: float) -> Box:
        remove = self.doing(partial(self._pad.remove_game, number))
        ask = partial(
            ConfirmScreen,
            text=_("¿Borrar esta partida del marcador?"),
            label=_("Sí, borrar"),
            run=remove,
        )
        actions = [
            Action(_("Borrar"), self.opening(ask)),
            Action(
                _("Corregir"), self.opening(partial(PointsScreen, pad=self._pad, number=number))
            ),
        ]
        title = _("Partida {number}").format(number=number + 1)
        return action_card(title, _scores(names, self._pad.games[number]), actions, width)

    def _finish(self) -> None:
        def finish() -> None:
            notice = NoticeScreen(self.navigator, _verdict(self._pad.finish()))
            self.refresh()
            self.navigator.open(notice)
            notice.celebrate(notice.inside.center, is_grand=True)

        text = _("¿Terminar el encuentro? Queda guardado en **Anteriores**.")
        self.navigator.open(
            ConfirmScreen(
                self.navigator, text, _("Sí, terminar"), self.doing(finish), _("No, seguir jugando")
            )
        )


class EveningsScreen(Screen):
    def __init__(self, navigator: Navigator, pad: ScorePad) -> None:
        super().__init__(navigator)
        self._evenings, self._first = pad.evenings, 0

    def advice(self) -> str:
        return _("Aquí queda cada encuentro que terminen.")

    def build(self) -> None:
        area = self.header(_("Encuentros anteriores"))
        if len(self._evenings) > _MOST_ON_SHOW:
            following = self._first + _MOST_ON_SHOW
            turn = partial(
                setattr, self, "_first", following if following < len(self._evenings) else 0
            )
            area = self.footer(area, [Action(_("Ver más…"), self.doing(turn))], [])
        self.fill(area, self._cards)

    def _cards(self, width: float) -> Box:
        shown = self._evenings[self._first :][:_MOST_ON_SHOW]
        cards = [action_card(long_date(each.day), _verdict(each), [], width) for each in shown]
        return column(cards or [Text(_("Todavía no hay ninguno."), BODY, width)], 10)


def _short(names: Iterable[str]) -> list[str]:
    return [shortened(literal(name), 14) for name in names]


def _scores(names: list[str], points: Iterable[int]) -> str:
    scores = (f"{name}: **{signed(own)}**" for name, own in zip(names, points, strict=True))
    return " · ".join(score.replace(" ", "\N{NO-BREAK SPACE}") for score in scores)


def _verdict(evening: Evening) -> str:
    names = _short(map(person_name, evening.sheet.people, count()))
    text = ngettext(
        "**¡{names} gana el encuentro!**",
        "**¡{names} comparten el encuentro!**",
        len(evening.champions),
    )
    totals = (sum(game[seat] for game in evening.sheet.games) for seat in range(len(names)))
    headline = text.format(names=all_of(names[seat] for seat in evening.champions))
    return f"{headline}\n{_scores(names, totals)}"

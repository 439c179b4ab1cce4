"""Keeping the score of an evening on the pad, and looking at the evenings before."""

from collections.abc import Iterable
from functools import partial
from itertools import count

from tutor.activity.actions import Action, Controls, Item, Look, options
from tutor.activity.context import Context
from tutor.activity.dialogs import Confirmation, TextQuestion, tell
from tutor.activity.match.seats import person_name
from tutor.activity.page import Page, Pager
from tutor.activity.referee.game_scoring import GameScoring
from tutor.activity.referee.score_pad import ScorePad
from tutor.activity.referee.turn_timer import TurnTimer
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.family import PAD_SEATS, Evening
from tutor.text.names import signed
from tutor.text.prose import literal, shortened

_MOST_ON_SHOW = 30


class Scorekeeping(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pad = ScorePad(context)

    @property
    def controls(self) -> Controls:
        pad = self._pad
        tools = [
            Action(_("Anteriores"), self._opening(PastEvenings), icon="history"),
            Action(_("Reloj"), self._opening(TurnTimer), icon="timer"),
        ]
        question = _("¿Terminar el encuentro? Queda guardado en **Anteriores**.")
        yes, no = _("Sí, terminar"), _("No, seguir jugando")
        finish = self._opening(Confirmation, question, yes, self._finish, no)
        looks = (Look.PRIMARY, Look.PLAIN) if pad.is_complete else (Look.PLAIN, Look.PRIMARY)
        return self._offering(
            Action(_("Terminar encuentro"), finish, looks[0], bool(pad.games)),
            Action(_("Anotar partida"), self._opening(GameScoring, pad), looks[1]),
            tools=tools,
        )

    @property
    def players(self) -> list[tuple[Action, int]]:
        """The button that renames each, and their total."""
        pad, players = self._pad, []
        for seat, (name, total) in enumerate(zip(_short(pad.names), pad.totals, strict=True)):
            ask = self._opening(TextQuestion, _("Nombre"), "", partial(pad.rename, seat))
            players.append((Action(f"✎ {name}", ask), total))
        return players

    @property
    def heading(self) -> Item:
        pad, names = self._pad, _short(self._pad.names)
        if not pad.games:
            counts = options({n: str(n) for n in PAD_SEATS}, len(names), pad.seat)
            return Item(_("¿Cuántas personas?"), _("Anótalas en el orden en que juegan."), counts)
        leaders = all_of(names[seat] for seat in pad.leaders)
        return Item(
            _("Al frente: {leaders}.").format(leaders=leaders),
            _("La siguiente la empieza **{name}**.").format(name=names[pad.next_starter]),
        )

    @property
    def items(self) -> list[Item]:
        pad, names = self._pad, _short(self._pad.names)
        if not pad.games:
            starters = options(dict(enumerate(names)), pad.next_starter, pad.start_with)
            return [Item(_("¿Quién empieza?"), "", starters)]
        return [self._game(number, names) for number in range(len(pad.games))[::-1][:_MOST_ON_SHOW]]

    def _game(self, number: int, names: list[str]) -> Item:
        remove = partial(self._pad.remove_game, number)
        actions = [
            self._deleting(_("¿Borrar esta partida del marcador?"), remove),
            Action(_("Corregir"), self._opening(GameScoring, self._pad, number)),
        ]
        title = _("Partida {number}").format(number=number + 1)
        return Item(title, _scores(names, self._pad.games[number]), actions)

    def _finish(self) -> None:
        tell(self._context, _verdict(self._pad.finish()))
        self._context.device.celebrate(is_grand=True)


class PastEvenings(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._evenings = ScorePad(context).evenings
        self._pager = Pager(_MOST_ON_SHOW)

    @property
    def controls(self) -> Controls:
        return self._offering(tools=self._pager.turning(len(self._evenings)))

    @property
    def items(self) -> list[Item]:
        shown = self._evenings[self._pager.part(len(self._evenings))]
        return [Item(long_date(evening.day), _verdict(evening)) for evening in shown]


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

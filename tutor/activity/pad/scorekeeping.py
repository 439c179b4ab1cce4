"""Keeping the score of an evening on the pad: its games, its players and its terms."""

from functools import partial

from tutor.activity.actions import Action, Controls, Item, Look, option, options
from tutor.activity.context import Context
from tutor.activity.dialogs import Choosing, Confirmation, NumberQuestion, TextQuestion
from tutor.activity.lock import guarded
from tutor.activity.pad.game_scoring import GameScoring
from tutor.activity.pad.past_evenings import PastEvening, PastEvenings
from tutor.activity.pad.score_grid import ScoreGrid, Taps, grid_of, names_on, scoring_words, verdict
from tutor.activity.pad.score_pad import ScorePad
from tutor.activity.pad.turn_timer import TurnTimer
from tutor.activity.page import Page
from tutor.activity.people.choosing import ask_who_sits
from tutor.activity.preferences import changing_rules
from tutor.coach.editions import rules_name
from tutor.i18n import _, ngettext, weekday_name
from tutor.storage.evenings import PAD_SEATS, Limit
from tutor.text.prose import shortened

_GAMES, _POINTS = range(1, 100), range(10, 10_000)  # that an evening may end at
_LONGEST_NAME = 14


class Scorekeeping(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pad = ScorePad(context)
        self.terms = EveningTerms(context, self._pad)

    @property
    def title(self) -> str:
        sheet = self._pad.sheet
        if sheet.has_reached_its_limit:
            return verdict(sheet, sheet.leaders)
        if not (sheet.games and sheet.day):
            return _("Marcador")
        day = _("Marcador, {weekday} {day}")
        return day.format(weekday=weekday_name(sheet.day), day=sheet.day.day)

    @property
    def controls(self) -> Controls:
        pad, sheet = self._pad, self._pad.sheet
        corner = [
            Action(_("Reloj"), self._opening(TurnTimer, sheet), icon="timer"),
            self.seating._replace(label=_("Jugador"), look=Look.PLAIN),
            Action(_("Otros días"), self._opening(PastEvenings), icon="history"),
        ]
        tools = [
            self.listening(),
            Action(_("Deshacer"), pad.undo, is_enabled=pad.can_undo, icon="undo-2"),
        ]
        if pad.has_just_ended:
            tools[-1] = Action(
                _("Reabrir el anterior"), guarded(self._context, pad.undo), icon="undo-2"
            )
        if not sheet.games:
            is_a_table = len(sheet.people) in PAD_SEATS
            main = self._noting._replace(look=Look.PRIMARY, is_enabled=is_a_table)
            return Controls(self.back, self._way_to, [main], tools, corner)
        tools.insert(1, Action(_("Opciones"), self._opening(EveningTerms, pad), icon="settings"))
        if sheet.has_reached_its_limit:
            main = Action(_("Terminar el encuentro"), self._finish, icon="flag")
            other = Action(_("Otra partida"), self._noting.run, icon="pencil")
        else:
            question = _("¿Terminar el encuentro? Queda guardado en **Otros días**.")
            ways = _("Sí, terminar"), self._finish, _("No, seguir jugando")
            other = Action(_("Terminar"), self._opening(Confirmation, question, *ways), icon="flag")
            main = self._noting
        tools.insert(2, other)
        return Controls(self.back, self._way_to, [main._replace(look=Look.PRIMARY)], tools, corner)

    @property
    def grid(self) -> ScoreGrid:
        sheet = self._pad.sheet
        grid = grid_of(sheet, sheet.leaders, Taps(self._ask_about, self._correct))
        return grid._replace(remark=f"{_limit_words(sheet.limit)} {grid.remark}".strip())

    @property
    def seating(self) -> Action:
        people = self._pad.sheet.people
        return Action(
            _("Agregar jugador"),
            partial(ask_who_sits, self._context, people, self._pad.seat),
            Look.PRIMARY if len(people) < PAD_SEATS[0] else Look.PLAIN,
            len(people) < PAD_SEATS[-1],
            icon="user-plus",
        )

    @property
    def _noting(self) -> Action:
        label = _("Anotar la partida {number}").format(number=len(self._pad.sheet.games) + 1)
        return Action(label, self._opening(GameScoring, self._pad), icon="pencil")

    def _correct(self, number: int, seat: int) -> None:
        self._navigator.open(GameScoring(self._context, self._pad, number, seat))

    def _ask_about(self, seat: int) -> None:
        pad, people = self._pad, self._pad.sheet.people
        rename = partial(pad.rename, seat)
        ways = [
            Action(
                _("Cambiar nombre"),
                self._opening(TextQuestion, _("Nombre"), people[seat].name, rename),
            ),
            Action(
                _("Mover a la izquierda"), partial(pad.swap, seat, seat - 1), is_enabled=seat > 0
            ),
            Action(
                _("Mover a la derecha"),
                partial(pad.swap, seat, seat + 1),
                is_enabled=seat + 1 < len(people),
            ),
            Action(
                _("Quitar del marcador"), partial(pad.unseat, seat), is_enabled=pad.can_leave(seat)
            ),
            Action(_("Cancelar"), lambda: None),
        ]
        name, enabled = names_on(pad.sheet)[seat], [way for way in ways if way.is_enabled]
        card = Choosing(self._context, f"**{name}**", enabled)
        card.face = people[seat].face
        self._navigator.open(card)

    def _finish(self) -> None:
        self._navigator.open(PastEvening(self._context, self._pad.finish()))
        self._context.device.celebrate(is_grand=True)


class EveningTerms(Page):
    """Before the first game they are on the pad itself."""

    def __init__(self, context: Context, pad: ScorePad) -> None:
        super().__init__(context)
        self._pad = pad

    @property
    def items(self) -> list[Item]:
        pad, sheet = self._pad, self._pad.sheet
        items = [self._limit, self._rules]
        if len(sheet.people) in PAD_SEATS:
            names = dict(enumerate(shortened(name, _LONGEST_NAME) for name in names_on(sheet)))
            title = _("¿Quién empezó?") if sheet.games else _("¿Quién empieza?")
            items.insert(0, Item(title, "", options(names, sheet.first_starter, pad.start_with)))
        return items

    @property
    def _limit(self) -> Item:
        end_at, limit = self._pad.end_at, self._pad.sheet.limit
        by_games = self._opening(
            NumberQuestion, _("¿Cuántas partidas?"), _GAMES, lambda n: end_at(Limit(games=n))
        )
        by_points = self._opening(
            NumberQuestion, _("¿A cuántos puntos?"), _POINTS, lambda n: end_at(Limit(points=n))
        )
        ways = [
            option(_("Cuando queramos"), limit == Limit(), partial(end_at, Limit())),
            option(_("Por partidas"), bool(limit.games), by_games),
            option(_("Por puntos"), bool(limit.points), by_points),
        ]
        return Item(_("¿Cuándo termina?"), _limit_words(limit), ways)

    @property
    def _rules(self) -> Item:
        sheet, in_use = self._pad.sheet, self._context.settings.rules
        detail, ways = scoring_words(sheet), [changing_rules(self._context)]
        if sheet.games:
            detail += " " + _("Un encuentro sigue con las reglas con que empezó.")
        if sheet.rules != in_use:
            question = _(
                "¿Volver a contar todas las partidas con las reglas de ahora ({name})? Pueden "
                "cambiar los totales y quién va ganando."
            ).format(name=rules_name(in_use).lower())
            ask = self._opening(Confirmation, question, _("Sí, volver a contar"), self._pad.rescore)
            ways.append(Action(_("Contar con las de ahora"), guarded(self._context, ask)))
        return Item(_("Reglas {name}").format(name=rules_name(sheet.scoring).lower()), detail, ways)


def _limit_words(limit: Limit) -> str:
    if limit.games:
        text = ngettext("Se juega una partida.", "Se juegan {count} partidas.", limit.games)
        return text.format(count=limit.games)
    text = _("Termina cuando alguien llegue a {points} puntos.")
    return text.format(points=limit.points) if limit.points else ""

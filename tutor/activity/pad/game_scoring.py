"""Entering one game on the score pad: what each player had left, then the tiles of any who tie."""

from functools import partial
from typing import NamedTuple

from tutor.activity.actions import Action, Controls, Keypad, Look, retyped
from tutor.activity.context import Context
from tutor.activity.dialogs import NumberQuestion
from tutor.activity.pad.score_grid import names_on
from tutor.activity.pad.score_pad import ScorePad
from tutor.activity.page import Page, deleting
from tutor.i18n import _, all_of
from tutor.rules.leftovers import Leftover, NotedGame, tied
from tutor.rules.scoring import rack_points
from tutor.rules.tiles import BOX, COPIES, JOKER, Tile, Tiles, shared
from tutor.text.names import tile_count
from tutor.text.prose import shortened
from tutor.text.refusals import Refused

_LONGEST_NAME = 20


class Answerer(NamedTuple):
    action: Action  # it has their name and face, and is `CHOSEN` for the one who is asked
    answer: str


class GameScoring(Page):
    def __init__(
        self, context: Context, pad: ScorePad, number: int | None = None, seat: int = 0
    ) -> None:
        """With a `number`, it corrects that game, and offers what was typed."""
        super().__init__(context)
        self._number = number
        self._pad = pad
        self._sheet = sheet = pad.sheet
        self._rules = sheet.scoring
        self._names = [shortened(name, _LONGEST_NAME) for name in names_on(sheet)]
        # A seat that is not here has yet to answer.
        self._racks = (
            {} if number is None else _racks_of(sheet.games[number], sheet.scoring.winner_collects)
        )
        self._is_offered = True
        self._must_be_retyped = number is not None and len(self._racks) < len(self._names)
        self._turn_to(seat)

    @property
    def title(self) -> str:
        if self._number is None:
            return _("Partida {number}").format(number=len(self._sheet.games) + 1)
        return _("Corregir la partida {number}").format(number=self._number + 1)

    @property
    def controls(self) -> Controls:
        go_on = (_("Siguiente"), self._go_on) if self._waiting else (_("Guardar"), self._save)
        main = Action(*go_on, Look.PRIMARY, self.seat in self._racks)
        if self._number is None:
            return self._offering(main)
        question = _("¿Borrar toda la partida {number} del marcador?")
        remove = deleting(self._context, question.format(number=self._number + 1), self._remove)
        return self._offering(main, corner=[remove._replace(icon="trash-2")])

    @property
    def switches(self) -> list[Action]:
        """Beside the keys."""
        flip = partial(setattr, self, "is_tapping", not self.is_tapping)
        if self.is_tapping:
            return [
                Action(
                    _("★ Comodín"),
                    partial(self.tap, (JOKER,)),
                    is_enabled=self.can_tap(JOKER),
                    repeats=True,
                ),
                Action(_("Quitar una"), self._untap, is_enabled=bool(self.tapped), repeats=True),
                Action(_("Escribir el número"), flip),
            ]
        return [
            Action(_("Sin fichas"), partial(self._answer_and_go_on, Leftover())),
            Action(_("No jugó"), partial(self._answer_and_go_on, None)),
            Action(_("Tocar las fichas"), flip),
        ]

    @property
    def answerers(self) -> list[Answerer]:
        return [
            Answerer(
                Action(
                    self._names[seat],
                    partial(self._turn_to, seat),
                    Look.CHOSEN if seat == self.seat else Look.PLAIN,
                    icon=person.face,
                ),
                self._answer_of(seat),
            )
            for seat, person in enumerate(self._sheet.people)
        ]

    @property
    def question(self) -> str:
        if self.is_tapping:
            return _("Toca las fichas que le quedaron a **{name}**").format(
                name=self._names[self.seat]
            )
        return _("¿Cuántos puntos le quedaron a **{name}**?").format(name=self._names[self.seat])

    @property
    def advice(self) -> str:
        if self._must_be_retyped:
            return _("De esta partida solo se guardó el resultado. Escribe lo de cada quien.")
        text = _("El comodín cuesta {joker}. Anota a todos, aunque nadie haya acabado.")
        return text.format(joker=self._rules.joker_in_rack)

    @property
    def keypad(self) -> Keypad:
        rack = self._racks.get(self.seat)
        return Keypad(str(rack.points(self._rules)) if rack else "", self.press)

    @property
    def tapped(self) -> Tiles:
        return (self._racks.get(self.seat) or Leftover()).tiles

    def press_key(self, name: str) -> bool:
        return self.keypad.take_key(name)

    def press(self, key: str) -> None:
        typed = retyped(self.keypad.typed, key, digit_replaces=self._is_offered)
        self._is_offered = False
        self._racks.pop(self.seat, None)
        if typed:
            self._racks[self.seat] = Leftover(int(typed))

    def can_tap(self, tile: Tile) -> bool:
        return self.tapped.count(tile) < COPIES

    def tap(self, tiles: Tiles) -> None:
        self._racks[self.seat] = Leftover(tiles=shared(self.tapped + tiles, BOX))
        self._is_offered = True

    def _untap(self) -> None:
        left = self.tapped[:-1]
        del self._racks[self.seat]
        if left:
            self.tap(left)

    @property
    def _waiting(self) -> list[int]:
        """The others who have yet to answer, in their order after this one."""
        count = len(self._names)
        others = ((self.seat + step) % count for step in range(1, count))
        return [seat for seat in others if seat not in self._racks]

    def _answer_of(self, seat: int) -> str:
        if (rack := self._racks.get(seat)) is None:
            return _("No jugó") if seat in self._racks else "?"
        points = str(rack.points(self._rules))
        return f"{points}\n({tile_count(rack.counted)})" if rack.counted else points

    def _turn_to(self, seat: int) -> None:
        self.seat, self._is_offered = seat, True
        self.is_tapping = bool(self.tapped)

    def _answer_and_go_on(self, rack: Leftover | None) -> None:
        self._racks[self.seat] = rack
        self._go_on()

    def _go_on(self) -> None:
        self._turn_to(next(iter(self._waiting), self.seat))

    @property
    def _game(self) -> NotedGame:
        return tuple(self._racks[seat] for seat in range(len(self._names)))

    def _save(self) -> None:
        points = {seat: rack.points(self._rules) for seat, rack in self._racks.items() if rack}
        gone = [self._names[seat] for seat in sorted(points) if not points[seat]]
        if len(points) < 2:
            raise Refused(_("Una partida es de dos personas por lo menos."))
        if gone[1:] and self._rules.joker_in_rack:
            text = _(
                "Solo una persona puede irse, y **{names}** tienen 0. Toca un nombre para "
                "corregirlo."
            )
            raise Refused(text.format(names=all_of(gone)))
        for seat, own in points.items():
            if own > rack_points(BOX, self._rules):
                text = _("Ni toda la caja suma {points} puntos. Revisa los de **{name}**.")
                raise Refused(text.format(points=own, name=self._names[seat]))
        self._break_the_tie(tied(self._game, self._rules))

    def _break_the_tie(self, seats: list[int]) -> None:
        """It asks each of them in turn, and then notes the game."""
        if not seats:
            self._pad.note_game(self._number, self._game)
            self.go_back()
            return
        seat, *rest = seats
        rack = self._racks[seat] or Leftover()

        def counted(count: int | None) -> None:
            self._racks[seat] = rack._replace(counted=count)
            self._break_the_tie(rest)

        if rack.tiles:
            counted(None)
            return
        question = _("Gana quien tenga menos fichas. ¿Cuántas le quedaron a **{name}**?")
        counts = range(min(1, rack.typed), len(BOX))
        ask = NumberQuestion(self._context, _("Hay empate"), counts, counted, rack.counted)
        ask.question = question.format(name=self._names[seat])
        self._navigator.open(ask)

    def _remove(self) -> None:
        self._pad.remove_game(self._number or 0)
        self.go_back()


def _racks_of(game: NotedGame, has_collected: bool) -> dict[int, Leftover | None]:
    """A bare score tells its rack, unless the winner collected: then each must be typed again."""
    is_lost = has_collected or any(isinstance(cell, int) and cell > 0 for cell in game)
    return {
        seat: Leftover(-cell) if isinstance(cell, int) else cell
        for seat, cell in enumerate(game)
        if not (isinstance(cell, int) and is_lost)
    }

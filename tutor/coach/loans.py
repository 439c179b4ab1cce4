"""A bad loan in words: the set that is right, and then the one that could not spare its tile."""

from tutor.i18n import _, ngettext
from tutor.moves.loans import BadLoan
from tutor.rules.melds import SHORTEST
from tutor.rules.tiles import Table, Tiles, flatten, shared
from tutor.rules.turn import Position
from tutor.text.names import in_short_words, the_tiles, your_meld, your_tiles
from tutor.text.prose import first_that_fits, sentence


def what_is_right(row: Tiles, position: Position, table: Table) -> str:
    """Of a good set that the turn has made or changed."""
    is_own = bool(shared(row, position.laid(table)))
    name = your_meld(row) if is_own else in_short_words(row)
    return sentence(_("{meld} está bien.").format(meld=name))


class LoanWords:
    def __init__(self, loan: BadLoan, position: Position, table: Table) -> None:
        taker = table[loan.takers[0]]
        self.right = what_is_right(taker, position, table)
        self._missed = loan.missed
        self._left = len(flatten(table[index] for index in loan.remains))
        self._lender = in_short_words(loan.lender)
        if self._lender == in_short_words(taker):
            self._lender = _("la otra")

    def as_it_lies(self) -> str:
        text = _("Pero sin {tiles}, {lender} {state}.")
        wrong = text.format(tiles=the_tiles(self._missed), lender=self._lender, state=self._state)
        return first_that_fits(f"{self.right} {wrong}", wrong)

    def add(self, own: Tiles) -> str:
        return self._with_remedy(_("agrégale {tiles}").format(tiles=your_tiles(own)))

    def pass_it(self, tiles: Tiles) -> str:
        return self._with_remedy(_("pásale {tiles}").format(tiles=the_tiles(tiles)))

    def swap_for(self, others: Tiles) -> str:
        remedy = ngettext(
            "**usa {tiles} y devuelve el otro**",
            "**usa {tiles} y devuelve los otros**",
            len(self._missed),
        )
        wrong = f"{self._not_spare}: {remedy.format(tiles=the_tiles(others))}."
        return first_that_fits(f"{self.right} {wrong}", wrong)

    def give_back(self) -> str:
        wrong = self._not_spare
        why = {1: _("queda una sola"), 2: _("quedan solo dos")}.get(self._left, _("deja un hueco"))
        remedy = _("**Regresa esas fichas.**")
        return first_that_fits(
            f"{self.right} {wrong}: {why}. {remedy}", f"{self.right} {wrong}. {remedy}"
        )

    def _with_remedy(self, remedy: str) -> str:
        text = _("Pero {lender} {state}: **{remedy}**.")
        wrong = text.format(lender=self._lender, state=self._state, remedy=remedy)
        return first_that_fits(f"{self.right} {wrong}", wrong)

    @property
    def _not_spare(self) -> str:
        text = ngettext(
            "Pero a {lender} no le sobra {tiles}",
            "Pero a {lender} no le sobran {tiles}",
            len(self._missed),
        )
        return text.format(lender=self._lender, tiles=the_tiles(self._missed))

    @property
    def _state(self) -> str:
        if self._left >= SHORTEST:
            return _("quedó con un hueco")
        return _("se quedó con una ficha") if self._left == 1 else _("se quedó con dos fichas")

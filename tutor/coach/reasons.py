"""Why one choice beats another, in a learner's words: the fact in which they differ most.

It tells only of what the player could see, and never gives a percentage.
"""

from enum import Enum, auto

from tutor.i18n import _, ngettext
from tutor.judge.appraisal import Appraisal
from tutor.judge.weighing import Prospect
from tutor.rules.game import NEARLY_OUT, PlayerView
from tutor.rules.tiles import JOKER, numbered, without
from tutor.text.names import tile_count, your_tiles
from tutor.text.prose import first_that_fits

_LAST_ROUNDS = 3
_MOST_TO_NAME = 2


class Reason(Enum):
    GO_OUT = auto()
    KEEP_JOKER = auto()
    USE_JOKER = auto()
    LAY = auto()
    HOLD = auto()


def reason_for(better: Prospect, worse: Prospect) -> Reason:
    if not better.facts.tiles:
        return Reason.GO_OUT
    if better.jokers_laid < worse.jokers_laid:
        return Reason.KEEP_JOKER
    left = worse.facts
    if better.jokers_laid > worse.jokers_laid and left.tiles == left.jokers + left.waiting:
        return Reason.USE_JOKER  # all else that had a place was laid
    return Reason.LAY if without(better.choice.laid, worse.choice.laid) else Reason.HOLD


def why(better: Prospect, worse: Prospect, view: PlayerView) -> str:
    """A sentence that holds at the time, and afterwards too."""
    reason, facts = reason_for(better, worse), better.facts
    if reason is Reason.GO_OUT:
        return _("Quien se queda sin fichas gana la partida.")
    if reason is Reason.KEEP_JOKER:
        return _("Un comodín guardado sirve después para las fichas difíciles, o para irte.")
    if reason is Reason.HOLD:
        if facts.useful_draws > worse.facts.useful_draws and facts.fitting >= worse.facts.fitting:
            return _("Lo que guardas hace par con fichas que todavía no tienen lugar.")
        return _("Esa jugada puede esperar, y lo que bajas les sirve a los demás.")
    if facts.rounds_left <= _LAST_ROUNDS:
        return _("Sin montón, si todos pasan, gana quien tiene menos puntos en la base.")
    if facts.least_rack <= NEARLY_OUT:
        return _("Con alguien a punto de irse, ya no hay tiempo para guardar.")
    if not view.position.opened and not worse.choice.laid:
        return _("Mientras no te bajes, no puedes usar la mesa.")
    if worse.facts.draws:
        return _("Cada ficha que tomas es una más por acomodar.")
    return _("Con menos fichas en la base, estás más cerca de irte.")


def advice_to_keep(better: Prospect, worse: Prospect, view: PlayerView, then: str) -> str:
    """`then` is what to do instead, as in "toma una"."""
    kept = without(worse.choice.laid, better.choice.laid)
    what = your_tiles(kept) if len(kept) <= _MOST_TO_NAME else _("tus fichas")
    what = _("el comodín") if JOKER in kept else what
    advice = _("**Guarda {what} y {then}.**").format(what=what, then=then)
    return first_that_fits(f"{advice} {why(better, worse, view)}", advice)


def what_was_better(appraisal: Appraisal) -> str:
    """Of a turn that was a mistake, overlooked a play or wasted a joker."""
    view, taken, better, _best = appraisal
    reason = reason_for(better, taken)
    if reason is Reason.GO_OUT:
        return ngettext(
            "**Podías irte:** tu última ficha tenía lugar en la mesa.",
            "**Podías irte:** tus {count} fichas tenían lugar en la mesa.",
            len(better.choice.laid),
        ).format(count=len(better.choice.laid))
    if not (appraisal.is_mistake or appraisal.wastes_a_joker):
        return _what_was_missed(better, taken, view)
    if reason is Reason.KEEP_JOKER:
        text = _how_the_joker_went(better, taken)
    elif reason is Reason.HOLD:
        text = _("**Convenía guardar {what}.**").format(what=_named(taken, better))
    elif reason is Reason.USE_JOKER:
        text = _("**Ya era hora de bajar el comodín.**")
    else:
        text = _what_was_missed(better, taken, view)
    return f"{text} {why(better, taken, view)}"


def _how_the_joker_went(better: Prospect, taken: Prospect) -> str:
    instead = better.choice.laid
    if len(numbered(taken.choice.laid)) <= len(numbered(instead)):
        return _("**El comodín podía esperar:** no hacía falta bajarlo.")
    if not instead:
        return _("**Gastaste el comodín:** era mejor tomar una.")
    text = _("**Gastaste el comodín:** era mejor bajar solo {what}.")
    return text.format(what=your_tiles(instead) if len(instead) == 1 else tile_count(len(instead)))


def _what_was_missed(better: Prospect, taken: Prospect, view: PlayerView) -> str:
    if taken.choice.laid:
        return _("**También podías bajar {what}.**").format(what=_named(better, taken))
    if not view.position.opened:
        return _("**Ya podías bajarte** en este turno.")
    text = _("**Podías bajar {what},** y tomaste una.")
    text = text if view.pool_size else _("**Podías bajar {what},** y pasaste.")
    return text.format(what=_named(better, taken))


def _named(more: Prospect, fewer: Prospect) -> str:
    tiles = without(more.choice.laid, fewer.choice.laid)
    return your_tiles(tiles) if len(tiles) <= _MOST_TO_NAME else tile_count(len(tiles))

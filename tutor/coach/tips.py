"""What the coach says in a first game, once each, when its rule first matters."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tutor.i18n import _
from tutor.rules.game import PlayerView
from tutor.rules.opening import points_toward_opening
from tutor.rules.tiles import JOKER, flatten

TIPS = ("tomar", "bajarse", "mesa", "comodin", "liberar", "puntos", "pasar")
_FEW_TILES = 3


class Tip(NamedTuple):
    id: str  # stored: never rename one
    text: str


def tip_for(view: PlayerView, unsaid: Collection[str]) -> Tip | None:
    return next((tip for tip in _that_matter(view) if tip.id in unsaid), None)


def _that_matter(view: PlayerView) -> Iterator[Tip]:
    position, rules = view.position, view.position.rules
    if not position.opened and points_toward_opening(position.rack, rules) >= rules.opening_minimum:
        text = _(
            "**Ya puedes bajarte:** tus fichas forman {minimum} puntos o más en juegos. "
            "Bájalos y toca **Terminar turno**."
        )
        yield Tip("bajarse", text.format(minimum=rules.opening_minimum))
    elif not position.opened:
        text = _(
            "Para bajarte necesitas juegos que sumen {minimum} puntos, y todavía no los tienes. "
            "Toca **Tomar del montón**."
        )
        yield Tip("tomar", text.format(minimum=rules.opening_minimum))
    if not view.pool_size:
        yield Tip("pasar", _("Se acabó el montón. Se acostumbra seguir: si no bajas, **pasas**."))
    if position.opened:
        text = _("Ya te bajaste, así que **la mesa también es tuya**. Revisa qué fichas le caben.")
        yield Tip("mesa", text)
    if min(size for seat, size in enumerate(view.rack_sizes) if seat != view.seat) <= _FEW_TILES:
        text = _("Alguien está por irse. Lo que te quede cuenta en contra: **baja lo más caro**.")
        yield Tip("puntos", text)
    if JOKER in position.rack:
        text = _(
            "Tienes un comodín: sustituye a cualquier ficha. Si te lo quedas, cuesta {points}."
        )
        yield Tip("comodin", text.format(points=rules.joker_in_rack))
    if position.opened and JOKER in flatten(position.table):
        text = _(
            "Hay un comodín en la mesa. Se acostumbra que puedas liberarlo, si lo usas en este "
            "mismo turno."
        )
        yield Tip("liberar", text)

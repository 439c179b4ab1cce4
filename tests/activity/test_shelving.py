from random import Random

import pytest

from tutor.activity.board.drops import Spot
from tutor.activity.board.joining import go_together
from tutor.activity.board.pieces import tiles_of
from tutor.activity.board.rack import Rack
from tutor.activity.board.rack_orders import RackOrder, in_order
from tutor.activity.board.shelving import Tiers, are_apart_within
from tutor.rules.tiles import BOX


@pytest.mark.parametrize("size", [Tiers(1, 34), Tiers(2, 20), Tiers(2, 32), Tiers(3, 20)], ids=str)
def test_whatever_is_done_every_piece_has_a_spot_of_its_own(size):
    rng = Random(1)
    for _case in range(40):
        tiles = rng.sample(BOX, size.capacity)
        rack = Rack.of([tuple(tiles[: rng.randint(3, size.capacity)])]).fitted(size)
        for _change in range(15):
            count = len(rack.pieces)
            moving = tuple(rng.sample(rack.pieces, rng.randint(1, 3)))
            away = tuple(piece for piece in rng.sample(rack.pieces, 2) if piece not in moving)
            spot = Spot(rng.randrange(size.lines), rng.randrange(size.cells))
            if rng.random() < 0.15:
                rack = in_order(rack, rng.choice(list(RackOrder)), away)
            elif rng.random() < 0.2 and count < size.capacity:
                rack, count = rack.holding(tuple(tiles[: count + 1])), count + 1
            else:
                rack = rack.moved(moving, spot, away)
                assert {rack.spots[piece].line for piece in moving} == {spot.line}
            assert sorted(tiles_of(rack.spots)) == sorted(tiles[:count])
            assert are_apart_within(rack.spots.values(), size)


@pytest.mark.parametrize("size", [Tiers(2, 20), Tiers(2, 32)], ids=str)
def test_a_short_stretch_of_a_sorted_rack_is_a_real_set_or_pair(size):
    rng = Random(2)
    for _case in range(150):
        rack = Rack.of([tuple(rng.sample(BOX, rng.randint(8, size.capacity)))]).fitted(size)
        for order in RackOrder:
            for cluster in in_order(rack, order).clusters:
                assert len(cluster) not in (2, 3, 4) or go_together(cluster), (order, cluster)

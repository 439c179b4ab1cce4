"""Tiles away from the board."""

from tutor.rules.melds import read
from tutor.rules.tiles import Tiles
from tutor.ui.geometry import atlas
from tutor.ui.geometry.felt import STEP
from tutor.ui.geometry.rect import Rect
from tutor.ui.widgets import paint
from tutor.ui.widgets.boxes import Box


class TileStrip(Box):
    def __init__(self, tiles: Tiles, tile_width: float, is_meld: bool = True) -> None:
        super().__init__(len(tiles) * tile_width * STEP, tile_width * atlas.ASPECT)
        reading = read(tiles) if is_meld else None
        faces = reading.faces if reading and reading.tiles == tiles else [None] * len(tiles)
        with self.canvas:
            for index, (tile, face) in enumerate(zip(tiles, faces, strict=True)):
                rect = Rect(index * tile_width * STEP, 0, tile_width, tile_width * atlas.ASPECT)
                paint.picture(atlas.cell_of(tile, face), rect)

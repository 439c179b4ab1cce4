"""The pieces on screen. Animation is the way from where each one is to where it should be."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.graphics import Color, InstructionGroup, Rectangle
from kivy.utils import get_color_from_hex

from tutor.activity.board.pieces import Piece
from tutor.ui.geometry.atlas import ASPECT, Cell, Emblem
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.render import paint

_SLIDE_SECONDS = 0.22
_ARRIVAL_SECONDS = 0.5
_ARRIVALS_APART = 0.05
_HALO = 0.055  # in tile widths
_BADGE = 0.3
_DIM = 0.45


class Pose(NamedTuple):
    rect: Rect
    cell: Cell
    halo: str | None = None
    badge: Emblem | None = None
    is_dim: bool = False


class _Sprite:
    def __init__(self, rect: Rect) -> None:
        self.group = InstructionGroup()
        self.rect = self._from = rect
        self.pose: Pose | None = None
        self._progress = self._seconds = 1.0
        self._tile = Rectangle()
        self._halo: Any = None
        self._badge: Any = None

    def aim(self, pose: Pose, seconds: float, delay: float = 0) -> None:
        before, self.pose = self.pose, pose
        if before is None or (before[1:], before.rect.width) != (pose[1:], pose.rect.width):
            self._dress(pose)
        if before is None or before.rect != pose.rect or not seconds:
            self._from, self._seconds = self.rect, seconds or 1
            self._progress = -delay / seconds if seconds else 1
        self.advance(0)

    @property
    def is_moving(self) -> bool:
        return self._progress < 1

    def advance(self, elapsed: float) -> None:
        if self.pose is None:
            return
        self._progress = min(1, self._progress + elapsed / self._seconds)
        left = (1 - max(0, self._progress)) ** 3
        pairs = zip(self._from, self.pose.rect, strict=True)
        rect = self.rect = Rect(*(end + (start - end) * left for start, end in pairs))
        _place(self._tile, rect)
        if self._halo:
            _place(self._halo, rect.grown(rect.width * _HALO))
        if self._badge:
            corner, width = (
                Rect(rect.center[0], rect.top + rect.width * 0.03, 0, 0),
                rect.width * _BADGE,
            )
            _place(self._badge, corner.centered(width, width * ASPECT))

    def _dress(self, pose: Pose) -> None:
        width = pose.rect.width
        self.group.clear()
        self._halo = self._badge = None
        if pose.halo:
            self._halo = Rectangle(texture=paint.cell_texture(Emblem.HALO.cell, width))
            for instruction in (Color(*get_color_from_hex(pose.halo)), self._halo, Color(1, 1, 1)):
                self.group.add(instruction)
        self._tile.texture = paint.cell_texture(pose.cell, width)
        for part in (
            (Color(1, 1, 1, _DIM), self._tile, Color(1, 1, 1)) if pose.is_dim else [self._tile]
        ):
            self.group.add(part)
        if pose.badge is not None:
            self._badge = Rectangle(texture=paint.cell_texture(pose.badge.cell, width))
            self.group.add(self._badge)


def _place(shape: Any, tile: Rect) -> None:
    whole = paint.with_shadow(tile)
    shape.pos, shape.size = whole.pos, whole.size


class Sprites:
    def __init__(self, is_animated: bool) -> None:
        self.lying, self.raised = InstructionGroup(), InstructionGroup()
        for layer in (self.lying, self.raised):
            layer.add(Color(1, 1, 1))
        self._is_animated = is_animated
        self._sprites: dict[Piece, _Sprite] = {}
        self._in_the_air: set[Piece] = set()
        self._held: set[Piece] = set()
        self._next_frame = Clock.create_trigger(self._advance)

    def rect_of(self, piece: Piece) -> Rect:
        return self._sprites[piece].rect

    def show(self, poses: Mapping[Piece, Pose], held: set[Piece], origin: Point | None) -> None:
        """New pieces fly in from `origin`, one after another; with none, they are just there."""
        for piece in self._sprites.keys() - poses.keys():
            self._layer_of(piece).remove(self._sprites.pop(piece).group)
            self._in_the_air.discard(piece)
        self._held, arrivals = held, 0
        for piece, pose in poses.items():
            sprite, seconds, delay = self._sprites.get(piece), _SLIDE_SECONDS, 0.0
            if sprite is None:
                start = Rect(*origin, 0, 0) if origin else pose.rect
                sprite = self._sprites[piece] = _Sprite(start)
                self.lying.add(sprite.group)
                seconds, delay = (
                    _ARRIVAL_SECONDS * bool(origin),
                    min(arrivals, 14) * _ARRIVALS_APART,
                )
                arrivals += 1
            if sprite.pose != pose:
                sprite.aim(pose, seconds if self._is_animated and piece not in held else 0, delay)
            if sprite.is_moving or piece in held or piece in self._in_the_air:
                self._settle_layer(piece)
        self._next_frame()

    def carry(self, rects: Mapping[Piece, Rect]) -> None:
        for piece, rect in rects.items():
            sprite = self._sprites[piece]
            if sprite.pose:
                sprite.aim(sprite.pose._replace(rect=rect), seconds=0)

    def _advance(self, elapsed: float) -> None:
        for piece in list(self._in_the_air):
            self._sprites[piece].advance(elapsed)
            self._settle_layer(piece)
        if self._in_the_air - self._held:
            self._next_frame()

    def _layer_of(self, piece: Piece) -> Any:
        return self.raised if piece in self._in_the_air else self.lying

    def _settle_layer(self, piece: Piece) -> None:
        sprite = self._sprites[piece]
        if (sprite.is_moving or piece in self._held) != (piece in self._in_the_air):
            self._layer_of(piece).remove(sprite.group)
            self._in_the_air ^= {piece}
            self._layer_of(piece).add(sprite.group)

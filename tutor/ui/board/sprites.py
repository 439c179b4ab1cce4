"""The pieces on screen. Animation is the way from where each one is to where it should be."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.graphics import Color, InstructionGroup, Rectangle
from kivy.utils import get_color_from_hex

from tutor.activity.board.pieces import Piece
from tutor.ui import theme
from tutor.ui.geometry.atlas import ASPECT, Cell, Emblem
from tutor.ui.geometry.rect import Point, Rect
from tutor.ui.render import paint
from tutor.ui.scale import px

SLIDE_SECONDS = 0.22
GLIDE_SECONDS = 0.7  # of what moves by itself, and must be seen to
_ARRIVAL_SECONDS = 0.5
_ARRIVALS_APART = 0.05
_DIM = 0.45
# In tile widths.
_HALOS = {Emblem.HALO: (theme.CARD, 0.09), Emblem.GLOW: (theme.LOOK, 0.14)}
_BADGES = {Emblem.SPARK: 0.35, Emblem.DOT: 0.3}
_BADGE_DIP = 0.12  # how far it reaches down the tile, which is short of the number


class Pose(NamedTuple):
    rect: Rect
    cell: Cell
    is_on_felt: bool
    halo: Emblem | None = None
    badge: Emblem | None = None
    is_dim: bool = False


def badge_rect(tile: Rect, badge: Emblem) -> Rect:
    width = min(tile.width, px(64))
    side = width * _BADGES[badge]
    return Rect(tile.center[0] - side / 2, tile.top - width * _BADGE_DIP, side, side)


class _Sprite:
    def __init__(self, rect: Rect) -> None:
        self.group = InstructionGroup()
        self.rect = self._from = rect
        self.pose: Pose | None = None
        self.layer: Any = None
        self.is_flying = False  # over everything, rather than along the felt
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

    def shift(self, rise: float) -> None:
        """With the felt under it, whether or not it is moving."""
        if self.pose:
            self.pose = self.pose._replace(rect=self.pose.rect.moved(0, rise))
            self._from = self._from.moved(0, rise)
            self.advance(0)

    def advance(self, elapsed: float) -> None:
        if self.pose is None:
            return
        self._progress = min(1, self._progress + elapsed / self._seconds)
        left = (1 - max(0, self._progress)) ** 3
        pairs = zip(self._from, self.pose.rect, strict=True)
        rect = self.rect = Rect(*(end + (start - end) * left for start, end in pairs))
        _place(self._tile, rect)
        if self.pose.halo:
            _place(self._halo, rect.grown(rect.width * _HALOS[self.pose.halo][1]))
        if self.pose.badge:
            disc = badge_rect(rect, self.pose.badge)
            _place(self._badge, disc.centered(disc.width, disc.width * ASPECT))

    def _dress(self, pose: Pose) -> None:
        width = pose.rect.width
        self.group.clear()
        self._halo = self._badge = None
        if pose.halo:
            self._halo = Rectangle(texture=paint.cell_texture(pose.halo.cell, width))
            color = Color(*get_color_from_hex(_HALOS[pose.halo][0]))
            for instruction in (color, self._halo, Color(1, 1, 1)):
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
        self.on_felt, self.in_rack, self.raised = (InstructionGroup() for _layer in range(3))
        for layer in (self.on_felt, self.in_rack, self.raised):
            layer.add(Color(1, 1, 1))
        self._is_animated = is_animated
        self._sprites: dict[Piece, _Sprite] = {}
        self._moving: set[Piece] = set()
        self._held: set[Piece] = set()
        self._next_frame = Clock.create_trigger(self._advance)

    def rect_of(self, piece: Piece) -> Rect:
        return self._sprites[piece].rect

    def show(
        self, poses: Mapping[Piece, Pose], held: set[Piece], origin: Point | None, seconds: float
    ) -> None:
        """New pieces fly in from `origin`, one after another; with none, they are just there."""
        for piece in self._sprites.keys() - poses.keys():
            gone = self._sprites.pop(piece)
            gone.layer.remove(gone.group)
            self._moving.discard(piece)
        let_go, self._held, arrivals = self._held - held, held, 0
        for piece, pose in poses.items():
            sprite = self._sprites.get(piece)
            if sprite is None:
                sprite = self._sprites[piece] = _Sprite(
                    Rect(*origin, 0, 0) if origin else pose.rect
                )
                flight = _ARRIVAL_SECONDS if origin and self._is_animated else 0
                sprite.aim(pose, flight, min(arrivals, 14) * _ARRIVALS_APART)
                sprite.is_flying = True
                arrivals += 1
            elif sprite.pose != pose or piece in let_go:
                was_on_felt = sprite.pose is not None and sprite.pose.is_on_felt
                sprite.is_flying |= piece in let_go or not (was_on_felt and pose.is_on_felt)
                sprite.aim(pose, seconds if self._is_animated and piece not in held else 0)
            else:
                continue
            self._settle(piece, to_the_front=pose.halo is not None)
        self._next_frame()

    def carry(self, rects: Mapping[Piece, Rect]) -> None:
        for piece, rect in rects.items():
            sprite = self._sprites[piece]
            if sprite.pose:
                sprite.aim(sprite.pose._replace(rect=rect), seconds=0)

    def scroll(self, rise: float) -> None:
        for piece, sprite in self._sprites.items():
            if sprite.pose and sprite.pose.is_on_felt and piece not in self._held:
                sprite.shift(rise)

    def _advance(self, elapsed: float) -> None:
        for piece in list(self._moving):
            self._sprites[piece].advance(elapsed)
            self._settle(piece)
        if self._moving:
            self._next_frame()

    def _settle(self, piece: Piece, to_the_front: bool = False) -> None:
        """Into its layer. One with a halo goes over its neighbours, which would hide it."""
        sprite = self._sprites[piece]
        (self._moving.add if sprite.is_moving else self._moving.discard)(piece)
        sprite.is_flying &= sprite.is_moving
        layer = self.on_felt if sprite.pose and sprite.pose.is_on_felt else self.in_rack
        if sprite.is_flying or piece in self._held:
            layer = self.raised
        if to_the_front or layer is not sprite.layer:
            if sprite.layer:
                sprite.layer.remove(sprite.group)
            sprite.layer = layer
            layer.add(sprite.group)

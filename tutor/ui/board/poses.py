"""How each piece looks now: its face, its place, its halo and its badge."""

from collections.abc import Iterator, Mapping

from tutor.activity.board.pieces import Piece
from tutor.ui.board.sprites import Pose
from tutor.ui.geometry.atlas import Emblem, cell_of
from tutor.ui.geometry.board import BoardLayout
from tutor.ui.geometry.rect import Rect

_LIFT = 0.16  # in tile widths


def poses(
    layout: BoardLayout, carried: Mapping[Piece, Rect], neighbours: frozenset[Piece]
) -> Iterator[tuple[Piece, Pose]]:
    scene = layout.scene
    lifted, lit = scene.chosen.union(carried), scene.lit | neighbours
    faces = scene.joker_faces()
    marked = lifted.union(scene.face_down, scene.fresh, scene.own, scene.dimmed, lit, faces)
    for piece, rect in layout.pieces.items():
        is_on_felt = piece in layout.on_felt
        if piece not in marked:
            yield piece, Pose(rect, cell_of(piece.tile), is_on_felt)
            continue
        cell = (
            Emblem.BACK.cell if piece in scene.face_down else cell_of(piece.tile, faces.get(piece))
        )
        is_dim = piece in scene.dimmed and piece not in lifted and piece not in lit
        halo = Emblem.HALO if piece in lifted else Emblem.GLOW if piece in lit else None
        badge = Emblem.DOT if piece in scene.own else Emblem.SPARK if piece in scene.fresh else None
        if piece in lifted:
            rect = carried.get(piece) or rect.moved(0, _LIFT * rect.width)
        yield piece, Pose(rect, cell, is_on_felt, halo, None if is_dim else badge, is_dim)

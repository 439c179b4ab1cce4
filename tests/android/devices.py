"""The tablets and phones that the app is started on. Run by itself, it lists their names."""

from typing import NamedTuple


class Device(NamedTuple):
    api: int
    pixels: tuple[int, int]
    dpi: int
    text_percent: int
    # What covers the left, the top, the right and the bottom of the screen, in pixels.
    bars: tuple[int, ...] = (0, 0, 0, 0)
    cutout: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def covered(self):
        return [*map(max, self.bars, self.cutout)]

    def turned(self):
        """A quarter turn. The cut-out goes with the glass, and the bars stay above and below."""
        cutout = (*self.cutout[1:], self.cutout[0])
        return self._replace(pixels=self.pixels[::-1], cutout=cutout)


DEVICES = {
    "tablet": Device(36, (2560, 1600), 320, 100, bars=(0, 48, 0, 120)),
    "old-tablet": Device(24, (1920, 1200), 240, 130),
    "phone": Device(36, (1080, 2400), 420, 130, bars=(0, 63, 0, 63), cutout=(0, 132, 0, 0)),
    "small-phone": Device(35, (720, 1600), 280, 100, cutout=(0, 56, 0, 0)),
}

if __name__ == "__main__":
    print(*DEVICES)

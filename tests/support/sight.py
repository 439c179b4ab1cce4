"""Reads the drawn frame, and says what is not where the app claims it to be. Needs real GL."""

from functools import cache

from tests.support.headless import WINDOW  # isort: split

from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFont, ImageStat

from tutor.rules.tiles import COLORS, NUMBERS, Tile
from tutor.ui import theme

_LEAST_CONTRAST = 50  # grey levels between a letter and its ground
_LEAST_SHARE_SEEN = 0.9  # of a text's solid ink
_NARROWEST_TO_READ = 24  # pixels of a tile's width
_NUMBER = (0.08, 0.1, 0.92, 0.52)  # where it lies on a tile, in shares from the top left
_GLYPH = (24, 24)


def frame(driver):
    """Once all that moves has come to rest."""
    for _frame in range(2):
        driver.wait(1.5)
    driver.draw()
    pixels = glReadPixels(0, 0, *WINDOW.size, GL_RGBA, GL_UNSIGNED_BYTE)
    image = Image.frombytes("RGBA", tuple(WINDOW.size), pixels).convert("RGB")
    return image.transpose(Image.FLIP_TOP_BOTTOM)


def crop(image, rect):
    left, top = round(rect.x), round(image.height - rect.top)
    return image.crop((left, top, left + round(rect.width), top + round(rect.height)))


def shows_text(image, rect, letters):
    """`letters` is how much ink each pixel of the rectangle should have."""
    solid = letters.point(lambda ink: 255 * (ink > 200))
    bare = letters.point(lambda ink: 255 * (ink == 0))
    if not solid.getbbox():
        return False
    grey = crop(image, rect).convert("L")
    (ground,) = ImageStat.Stat(grey, bare).median
    inked = grey.point(lambda level: 255 * (abs(level - ground) >= _LEAST_CONTRAST))
    seen, stray = (ImageStat.Stat(inked, mask).mean[0] / 255 for mask in (solid, bare))
    return seen >= _LEAST_SHARE_SEEN and stray < 0.05


def read_tile(image, rect):
    """The tile that is drawn there, by the shape of its number and the colour of its ink."""
    face = crop(image, rect)
    face = face.crop([share * side for share, side in zip(_NUMBER, face.size * 2, strict=True)])
    ink = ImageChops.invert(face.convert("L")).point(lambda level: max(0, level - 60) * 2)
    solid = ink.point(lambda level: 255 * (level > 130))
    if not solid.getbbox():
        return None
    glyph, seen = _normalised(ink), ImageStat.Stat(face, solid).median

    def unlikeness(number):
        return ImageStat.Stat(ImageChops.difference(glyph, _digits(number))).rms[0]

    def distance(color):
        wanted = ImageColor.getrgb(theme.TILE_INKS[color])
        return sum((a - b) ** 2 for a, b in zip(seen, wanted, strict=True))

    return Tile(min(COLORS, key=distance), min(NUMBERS, key=unlikeness))


def can_be_read(tile, rect):
    return not tile.is_joker and rect.width >= _NARROWEST_TO_READ


@cache
def _digits(number):
    """From the font, and not from the app's pictures of the tiles."""
    sheet = Image.new("L", (200, 150))
    ImageDraw.Draw(sheet).text((20, 0), str(number), 255, ImageFont.truetype(theme.BOLD_FONT, 100))
    return _normalised(sheet)


def _normalised(ink):
    ink = ink.resize((4 * ink.width, 4 * ink.height), Image.BICUBIC)
    strongest = ink.getextrema()[1]
    ink = ink.point(lambda level: 255 * (level > strongest / 2))
    return ink.crop(ink.getbbox()).resize(_GLYPH, Image.BOX)

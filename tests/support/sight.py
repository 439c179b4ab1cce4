"""Reads the drawn frame, and says what is not where the app claims it to be. Needs real GL."""

from functools import cache

from tests.support.headless import WINDOW  # isort: split

from kivy.core.text import Label
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageStat

from tests.support.inspection import is_inside, name_of
from tutor.rules.tiles import COLORS, NUMBERS, Tile
from tutor.text.prose import plain
from tutor.ui import theme
from tutor.ui.render.lettering import runs_in
from tutor.ui.view.nodes import Lettering
from tutor.ui.view.pictures import Strip
from tutor.ui.view.slots import EVERY_TILE, Palette

_LEAST_CONTRAST = 50  # grey levels between a letter and its ground
_LEAST_SHARE_SEEN = 0.9  # of a text's solid ink
_NARROWEST_TO_READ = 24  # pixels of a tile's width
_NUMBER = (0.08, 0.1, 0.92, 0.52)  # where it lies on a tile, in shares from the top left
_GLYPH = (24, 24)


def unseen(driver):
    """What the screen claims to show, and the drawn frame does not."""
    driver.hide_the_finger()
    image = frame(driver)
    for placed, rect in _wholly_in_sight(driver, Lettering):
        runs = [*runs_in(placed.mark, rect)]
        letters = [letter for run, _place in runs for letter in run.text if letter.isalnum()]
        is_what_it_says = letters == [*filter(str.isalnum, plain(placed.mark.prose))]
        is_drawn = (
            _shows(image, run, placed.mark.size, at) for run, at in runs if run.text.strip()
        )
        if not (is_what_it_says and all(is_drawn)):
            yield f"{name_of(placed)} is not drawn"
    for tile, rect in _tiles(driver):
        is_legible = not tile.is_joker and rect.width >= _NARROWEST_TO_READ
        if is_legible and (seen := _read_tile(image, rect)) != tile:
            yield f"{tile} is drawn as {seen}"


def _wholly_in_sight(driver, kind):
    for placed in driver.placed(kind):
        rect, pane = driver.screen.sheet.where(placed), placed.around.pane
        if pane is None or is_inside(
            rect.grown(2), pane.rect._replace(x=rect.x - 2, width=rect.width + 4)
        ):
            yield placed, rect


def _tiles(driver):
    """Each that lies face up and in full colour, with its place."""
    if driver.screen.board:
        scene = driver.layout.scene
        others = scene.face_down | scene.dimmed | scene.chosen
        for piece, rect in driver.layout.pieces.items():
            is_hidden = piece in driver.layout.on_felt and not is_inside(rect, driver.layout.view)
            if piece not in others and not is_hidden:
                yield piece.tile, rect
    for placed, rect in _wholly_in_sight(driver, Strip):
        yield from ((tile, place) for tile, _stands_for, place in placed.mark.cells(rect))
    for (keys, *_rest), rect in _wholly_in_sight(driver, Palette):
        yield from ((tile, keys.face(rect, tile)) for tile in EVERY_TILE if tile not in keys.spent)


def frame(driver):
    """Once all that moves has come to rest."""
    for _frame in range(2):
        driver.wait(1.5)
    driver.draw()
    pixels = glReadPixels(0, 0, *WINDOW.size, GL_RGBA, GL_UNSIGNED_BYTE)
    image = Image.frombytes("RGBA", tuple(WINDOW.size), pixels).convert("RGB")
    return image.transpose(Image.FLIP_TOP_BOTTOM)


def _crop(image, rect):
    left, top = round(rect.x), round(image.height - rect.top)
    return image.crop((left, top, left + round(rect.width), top + round(rect.height)))


def _shows(image, run, size, rect):
    """The letters are set again here, and must stand out from their ground in the same pixels."""
    label = Label(text=run.text, font_name=run.font, font_size=size)
    label.refresh()
    label.texture.bind()
    letters = Image.frombytes("RGBA", label.texture.size, label.texture.pixels).getchannel("A")
    box = letters.filter(ImageFilter.MaxFilter(5)).getbbox()  # with a little of their ground
    letters, strongest = letters.crop(box), letters.getextrema()[1]
    solid = letters.point(lambda ink: 255 * (ink > 0.8 * strongest))
    bare = letters.point(lambda ink: 255 * (ink == 0))
    grey = _crop(image, rect).crop(box).convert("L")
    (ground,) = ImageStat.Stat(grey, bare).median
    inked = grey.point(lambda level: 255 * (abs(level - ground) >= _LEAST_CONTRAST))
    seen, stray = (ImageStat.Stat(inked, mask).mean[0] / 255 for mask in (solid, bare))
    return seen >= _LEAST_SHARE_SEEN and stray < 0.05


def _read_tile(image, rect):
    """The tile that is drawn there, by the shape of its number and the colour of its ink."""
    face = _crop(image, rect)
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

"""Draws assets/images: tile sheets, felt, wood, pile, hand, shapes and icon. Needs Pillow.

python -m scripts.draw_art
"""

import math
from importlib.util import find_spec
from pathlib import Path
from random import Random

from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

from tutor import resources
from tutor.rules.tiles import COLORS, JOKER, NUMBERS, SUITS, Color, Tile
from tutor.ui import theme
from tutor.ui.geometry import atlas
from tutor.ui.geometry.atlas import Emblem

IMAGES = resources.ASSETS / "images"
WIDTH = 384  # drawn this large, then reduced
HEIGHT, MARGIN = round(WIDTH * atlas.ASPECT), round(WIDTH * atlas.MARGIN)
RADIUS = WIDTH * 0.15
SYMBOLS = Path(find_spec("kivy").origin).parent / theme.SYMBOL_FONT


def box(left, top, right, bottom):
    """From shares of the tile to pixels of its cell."""
    return [
        MARGIN + share * side
        for share, side in zip((left, top, right, bottom), (WIDTH, HEIGHT) * 2, strict=True)
    ]


def empty(color=(0, 0, 0)):
    return Image.new("RGBA", atlas.cell_size(WIDTH), (*color, 0))


def blend(start, end, share):
    pairs = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return tuple(round(a + (b - a) * share) for a, b in pairs)


def blank_tile():
    image = empty()
    ImageDraw.Draw(image).rounded_rectangle(box(0, 0.015, 1, 1.015), RADIUS, (0, 0, 0, 120))
    image = image.filter(ImageFilter.GaussianBlur(MARGIN / 3))
    ImageDraw.Draw(image).rounded_rectangle(box(0, 0, 1, 1), RADIUS, "#CBB586")
    face = Image.new("RGB", (1, 64))
    face.putdata([blend("#FFFEF8", "#F6ECD3", y / 63) for y in range(64)])
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(box(0.008, 0.004, 0.992, 0.955), RADIUS, 255)
    image.paste(face.resize(image.size), mask=mask)
    return image


def write(image, text, color, size, y, font=theme.BOLD_FONT):
    """Centres the ink itself, whatever the font's own margins."""
    typeface = ImageFont.truetype(str(font), round(size * WIDTH))
    left, top, right, bottom = typeface.getbbox(text)
    where = (MARGIN + (WIDTH - left - right) / 2, MARGIN + y * HEIGHT - (top + bottom) / 2)
    inscribe(ImageDraw.Draw(image), where, text, color, typeface)


def inscribe(draw, where, text, color, typeface, **options):
    """A colour too light for ivory comes as a pair: a dark outline, and its own fill."""
    outline, fill = color if isinstance(color, tuple) else (None, color)
    stroke = {"stroke_width": round(typeface.size / 24), "stroke_fill": outline} if outline else {}
    draw.text(where, text, fill, typeface, **stroke, **options)


def tile_face(tile, stands_for=None, inks=theme.TILE_INKS):
    image, ink = blank_tile(), inks[tile.color]
    if not tile.is_joker:
        write(image, str(tile.number), ink, 0.68, 0.31)
        write(image, SUITS[tile.color], ink, 0.5, 0.71, SYMBOLS)
    elif stands_for is None:
        write(image, "★", ink, 0.86, 0.46, SYMBOLS)
    else:
        write(image, "★", ink, 0.62, 0.27, SYMBOLS)
        suit = "" if stands_for.color is Color.WILD else SUITS[stands_for.color]
        number_and_suit(image, str(stands_for.number), suit, inks[stands_for.color])
    return image


def number_and_suit(image, number, suit, ink):
    digits = ImageFont.truetype(theme.BOLD_FONT, round(0.5 * WIDTH))
    symbols = ImageFont.truetype(str(SYMBOLS), round(0.36 * WIDTH))
    left = MARGIN + (WIDTH - digits.getlength(number) - symbols.getlength(suit)) / 2
    draw, baseline = ImageDraw.Draw(image), MARGIN + 0.84 * HEIGHT
    inscribe(draw, (left, baseline), number, ink, digits, anchor="ls")
    inscribe(
        draw, (left + digits.getlength(number), baseline - 12), suit, ink, symbols, anchor="ls"
    )


def back():
    image = blank_tile()
    ImageDraw.Draw(image).rounded_rectangle(
        box(0.13, 0.1, 0.87, 0.86), RADIUS / 2, None, "#DCCBA2", 12
    )
    write(image, "❖", "#DCCBA2", 0.5, 0.48, SYMBOLS)
    return image


def halo():
    image = empty((255, 255, 255))
    ImageDraw.Draw(image).rounded_rectangle(box(0, 0, 1, 1), RADIUS * 1.25, "white")
    return image


def glow():
    """A bright ring that fades outward."""
    image = empty((255, 255, 255))
    across, down = 0.055, 0.055 / atlas.ASPECT
    ring = box(across, down, 1 - across, 1 - down)
    ImageDraw.Draw(image).rounded_rectangle(box(0.03, 0.025, 0.97, 0.975), RADIUS * 1.5, "white")
    image.putalpha(image.getchannel("A").filter(ImageFilter.GaussianBlur(MARGIN * 0.8)))
    ImageDraw.Draw(image).rounded_rectangle(ring, RADIUS, "white")
    return image


def badge(fill):
    image, half = empty(), 0.5 / atlas.ASPECT
    ImageDraw.Draw(image).ellipse(box(0, 0.5 - half, 1, 0.5 + half), fill, theme.FELT_SHADE, 28)
    return image


def signed_badge(fill, sign, size, font=SYMBOLS):
    image = badge(fill)
    write(image, sign, theme.FELT_SHADE, size, 0.5, font)
    return image


def padlock():
    image = badge(theme.FELT_SHADE)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(box(0.35, 0.28, 0.65, 0.6), WIDTH * 0.15, None, "white", 28)
    draw.rounded_rectangle(box(0.27, 0.46, 0.73, 0.7), WIDTH * 0.05, "white")
    return image


def draw_sheets():
    cells = {Emblem.JOKER.cell: tile_face(JOKER), Emblem.BACK.cell: back()}
    cells |= {
        Emblem.HALO.cell: halo(),
        Emblem.GLOW.cell: glow(),
        Emblem.SPARK.cell: signed_badge(theme.FRESH, "✦", 0.9),
        Emblem.TICK.cell: signed_badge(theme.GOOD, "✔", 0.8),
        Emblem.WARNING.cell: signed_badge(theme.NOT_YET, "!", 0.85, theme.BOLD_FONT),
        Emblem.PADLOCK.cell: padlock(),
        Emblem.DOT.cell: signed_badge(theme.OWN, "●", 0.45),
    }
    for tile in (Tile(color, number) for color in Color for number in NUMBERS):
        cells[atlas.cell_of(JOKER, tile)] = tile_face(JOKER, tile)
        if tile.color in COLORS:
            cells[atlas.cell_of(tile)] = tile_face(tile)
    save_sheets(cells, atlas.LINES, "")
    for name, pair in theme.OTHER_FOURTH_INKS.items():
        inks, cells = theme.TILE_INKS | {Color.GREEN: pair}, {}
        for column, tile in enumerate(Tile(Color.GREEN, number) for number in NUMBERS):
            cells[column, 0] = tile_face(tile, inks=inks)
            cells[column, 1] = tile_face(JOKER, tile, inks)
        save_sheets(cells, len(atlas.FOURTH_LINES), f"-{name}")


def save_sheets(cells, lines, suffix):
    for width in atlas.TILE_WIDTHS:
        size = atlas.cell_size(width)
        sheet = Image.new("RGBA", (size[0] * atlas.COLUMNS, size[1] * lines))
        for (column, line), image in cells.items():
            sheet.paste(image.resize(size, Image.LANCZOS), (column * size[0], line * size[1]))
        sheet.save(IMAGES / f"tiles-{width}{suffix}.png", optimize=True)


def felt(side):
    image = Image.new("RGB", (side, side))
    reaches = [
        math.hypot(x - side / 2, y - side / 2) / (side * 0.72)
        for y in range(side)
        for x in range(side)
    ]
    shares = [(1 - math.cos(math.pi * min(1, reach))) / 2 for reach in reaches]
    image.putdata([blend(theme.FELT_CENTER, theme.FELT_RIM, share) for share in shares])
    return image


def wood():
    """A slope for the tiles to lean on, and a darker ledge below."""
    rng, (width, height), ledge = Random(1), (256, 128), 112
    streaks = [rng.uniform(-0.04, 0.04) for _line in range(height)]

    def shade(x, y):
        grain = streaks[y] * (1 + math.sin(x / 37 + y * y)) / 2
        if y < ledge:
            return blend("#B57A41", "#8A5527", y / ledge + grain)
        return blend("#5A3315", "#74451F", (y - ledge) / (height - ledge) + grain)

    image = Image.new("RGB", (width, height))
    image.putdata([shade(x, y) for y in range(height) for x in range(width)])
    return image


def _round_mask(side):
    mask = Image.new("L", (8 * side, 8 * side))
    ImageDraw.Draw(mask).ellipse((0, 0, 8 * side - 1, 8 * side - 1), 255)
    return mask.resize((side, side), Image.BOX)


def disc(side):
    """Cut in nine and tinted, it makes every rounded shape."""
    image = Image.new("RGBA", (side, side), "white")
    image.putalpha(_round_mask(side))
    return image


def corners():
    """What a disc leaves of its square. Tinted as the ground, it rounds off a picture."""
    image = Image.new("RGBA", (64, 64), "white")
    image.putalpha(_round_mask(64).point(lambda level: 255 - level))
    return image


def pile():
    image, tile = Image.new("RGBA", (1100, 880)), back()
    heap = ((-62, 380, 470), (58, 730, 480), (-24, 430, 400), (28, 690, 400), (80, 560, 540))
    for angle, x, y in (*heap, (-8, 580, 390), (36, 520, 450)):
        turned = tile.rotate(angle, Image.BICUBIC, expand=True)
        image.alpha_composite(turned, (x - turned.width // 2, y - turned.height // 2))
    return image.resize((275, 220), Image.LANCZOS)


def finger():
    """A pointing hand, whose tip is two fifths across its top."""
    hand = Image.new("L", (800, 1000))
    pen = ImageDraw.Draw(hand)
    for left, top in ((250, 30), (385, 330), (515, 375), (635, 435)):
        pen.rounded_rectangle((left, top, left + 130, 780), 65, 255)
    pen.rounded_rectangle((250, 520, 765, 970), 190, 255)
    pen.line((110, 590, 350, 870), 255, 140)
    pen.ellipse((40, 520, 180, 660), 255)
    edge = hand.filter(ImageFilter.GaussianBlur(12)).point(lambda level: 255 * (level > 10))
    image = Image.new("RGBA", hand.size, theme.INK)
    image.paste(theme.CARD, mask=hand)
    for x, top in ((382, 390), (515, 430), (640, 490)):
        ImageDraw.Draw(image).line((x, top, x, 600), theme.INK, 16)
    image.putalpha(edge)
    return image.resize((160, 200), Image.LANCZOS)


def icon():
    image = felt(512).convert("RGBA")
    for tile, angle, left, top in ((Tile(Color.RED, 7), 11, 36, 92), (JOKER, -9, 196, 84)):
        picture = tile_face(tile).resize((236, 315), Image.LANCZOS)
        image.alpha_composite(picture.rotate(angle, Image.BICUBIC, expand=True), (left, top - 12))
    return image


if __name__ == "__main__":
    draw_sheets()
    felt(256).save(IMAGES / "felt.png", optimize=True)
    wood().save(IMAGES / "wood.png", optimize=True)
    for side in atlas.DISC_SIDES:
        disc(side).save(IMAGES / f"disc-{side}.png", optimize=True)
    for shape in (corners, pile, finger):
        shape().save(IMAGES / f"{shape.__name__}.png", optimize=True)
    icon().save(IMAGES / "icon.png", optimize=True)

"""Draws the bots' faces into assets/images. Needs Pillow.

python -m scripts.draw_faces
"""

from PIL import Image, ImageDraw

from tutor import resources

SIDE, UNIT = 192, 8  # drawn on a grid of 100, at this many pixels a unit
INK = "#2B2018"


class Face:
    def __init__(self, ground, shirt):
        self.image = Image.new("RGB", (100 * UNIT, 100 * UNIT), ground)
        self._draw = ImageDraw.Draw(self.image)
        self._shirt = shirt

    def oval(self, x, y, across, down, fill=None, outline=None):
        self._draw.ellipse(_box(x, y, across, down), fill, outline, round(1.6 * UNIT))

    def dome(self, x, y, across, down, fill):
        self._draw.pieslice(_box(x, y, across, down), 180, 360, fill)

    def head(self, skin):
        self.oval(50, 104, 36, 26, self._shirt)
        self.oval(50, 76, 8, 9, skin)
        for x, across, down in ((27, 4, 5), (73, 4, 5), (50, 23, 25)):
            self.oval(x, 51, across, down, skin)
        for side in (-1, 1):
            self.oval(50 + 9 * side, 51, 2.3, 2.8, INK)
            self.oval(50 + 15 * side, 60, 3.6, 2.4, "#E08D74")
        self._draw.arc(_box(50, 61, 8, 7), 25, 155, INK, round(1.7 * UNIT))

    def save(self, bot):
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).ellipse(_box(50, 50, 50, 50), 255)
        self.image.putalpha(mask)
        small = self.image.resize((SIDE, SIDE), Image.LANCZOS)
        small.save(resources.ASSETS / "images" / f"bot-{bot}.png", optimize=True)


def _box(x, y, across, down):
    return [UNIT * edge for edge in (x - across, y - down, x + across, y + down)]


def boy_in_a_cap(ground, shirt, cap):
    face = Face(ground, shirt)
    face.head("#D9A273")
    face.dome(50, 41, 24, 21, cap)
    face.oval(61, 40, 22, 3.5, cap)
    return face


def girl_with_braids(ground, shirt, hair):
    face = Face(ground, shirt)
    for x in (24, 76):
        for y in (58, 67, 76):
            face.oval(x, y, 5.5, 6, hair)
        face.oval(x, 84, 4, 3, "#F4B233")
    face.oval(50, 46, 27, 27, hair)
    face.head("#C68B5C")
    for x in (38, 62):
        face.oval(x, 33, 14, 9, hair)
    return face


def man_with_a_moustache(ground, shirt, hair):
    face = Face(ground, shirt)
    face.head("#B67B4F")
    face.dome(50, 39, 23, 18, hair)
    for x in (44, 56):
        face.oval(x, 61, 7, 2.8, hair)
    return face


def grandmother_in_glasses(ground, shirt, hair):
    face = Face(ground, shirt)
    face.oval(50, 17, 11, 9, hair)
    face.oval(50, 44, 26, 23, hair)
    face.head("#E0B088")
    for x in (40.5, 59.5):
        face.oval(x + (x - 50) / 5, 32, 13, 8, hair)
        face.oval(x, 51, 8.5, 7.5, outline=shirt)
    for x in (26.5, 73.5):
        face.oval(x, 58, 2.2, 2.2, "#F4B233")
    return face


def grandfather_in_a_hat(ground, shirt, hat):
    face = Face(ground, shirt)
    face.head("#C68B5C")
    face.oval(50, 73, 12, 7, "#F2F0EC")
    for x in (44, 56):
        face.oval(x, 61, 7, 2.8, "#F2F0EC")
    face.dome(50, 36, 21, 24, hat)
    face.oval(50, 33, 21, 3.5, shirt)
    face.oval(50, 38, 36, 4.5, hat)
    return face


def woman_with_curls(ground, shirt, hair):
    face = Face(ground, shirt)
    for x, y in ((28, 58), (27, 42), (36, 28), (50, 23), (64, 28), (73, 42), (72, 58)):
        face.oval(x, y, 12, 12, hair)
    face.head("#A86F45")
    for x, y in ((37, 33), (50, 29), (63, 33)):
        face.oval(x, y, 9, 7, hair)
    return face


# Each bot, and then the two who play just like it: the ground, the shirt, and the hair or cap.
FAMILIES = {
    ("principiante", boy_in_a_cap): [
        ("#FBE3A8", "#1456C4", "#C4221F"),
        ("#F9D3C8", "#F4B233", "#0E6F33"),
        ("#D8EFC4", "#C4221F", "#1456C4"),
    ],
    ("intermedio", girl_with_braids): [
        ("#CDEBDD", "#D6457E", INK),
        ("#FBE3A8", "#1D8A9B", "#7A3F1A"),
        ("#F6D5E8", "#6F35A5", "#B4541E"),
    ],
    ("avanzado", man_with_a_moustache): [
        ("#CFE2F7", "#0E6F33", INK),
        ("#FBD9B5", "#8A2A2A", "#77747A"),
        ("#E3E0F7", "#D98512", "#6B3A17"),
    ],
    ("experto", grandmother_in_glasses): [
        ("#E6D8F3", "#6F35A5", "#8E8B91"),
        ("#BFE3E0", "#B5284B", "#F2F0EC"),
        ("#FBE9B8", "#17565A", "#4A4448"),
    ],
    ("maestro", grandfather_in_a_hat): [
        ("#BFE3E0", "#8A2A2A", "#D9B35B"),
        ("#F9D3C8", "#17565A", "#6B3A17"),
        ("#FBE9B8", "#1456C4", "#4A4448"),
    ],
    ("parejo", woman_with_curls): [
        ("#FBD0B5", "#1D8A9B", INK),
        ("#D8EFC4", "#B5284B", "#6B3A17"),
        ("#CFE2F7", "#D98512", "#8A2A2A"),
    ],
}

if __name__ == "__main__":
    for (bot, draw), looks in FAMILIES.items():
        for number, look in enumerate(looks, start=1):
            draw(*look).save(bot if number == 1 else f"{bot}-{number}")

"""The parts of a page. Every text passes through `prose` or `escape` on its way in."""

from html import escape

from tutor.i18n import _, language
from tutor.rules.notation import format_tile
from tutor.rules.tiles import COLORS, SUITS, Color, Table, Tile, Tiles
from tutor.text.colors import FOURTH_COLORS, color_name, fourth_color
from tutor.text.prose import spans

_STYLE = """
@page { margin: 13mm; }
body { font: 11pt/1.35 Lexend, Verdana, sans-serif; color: #000; max-width: 190mm; margin: auto; }
h1 { font-size: 19pt; margin: 0 0 2mm; }
h2 { font-size: 12pt; margin: 0 0 1mm; }
p, ol { margin: 0 0 1.5mm; }
section { break-inside: avoid; border-top: 1px solid #000; padding: 2.5mm 0 1.5mm; }
.new-page { break-before: page; }
.columns { display: grid; grid-template-columns: 1fr 1fr; column-gap: 8mm; }
.small { font-size: 9.5pt; }
.row { display: inline-block; margin: 0 4mm 1.5mm 0; }
.rack { border: 1.5px solid #000; border-radius: 2mm; padding: 1.2mm 1.2mm 0.6mm; }
.tile { display: inline-block; width: 1.95em; margin: 0 0.4mm 0.6mm 0; padding: 0.15em 0;
  border: 1px solid #000; border-radius: 1.2mm; text-align: center; line-height: 1.1;
  font-weight: bold; vertical-align: top; }
.large { font-size: 13pt; }
.large .row { margin-right: 7mm; vertical-align: middle; }
.large .rack { border-width: 3px; background: #eee; }
.large .tile { background: #fff; font-size: 17pt; }
.line { height: 14mm; border-bottom: 1px dotted #000; }
.line + .line { margin-bottom: 3mm; }
.blanks { display: grid; grid-template-columns: 3fr 1fr; gap: 6mm; margin: 7mm 0 4mm; }
.blanks span { border-bottom: 1px solid #000; }
.box { display: inline-block; margin: 1.5mm 7mm 1.5mm 0; }
.box::before { content: ""; display: inline-block; width: 6mm; height: 6mm; margin-right: 2mm;
  border: 1.5px solid #000; vertical-align: middle; }
.RED { color: #b01815; } .BLUE { color: #1048a8; } .GREEN { color: #0b5c2a; }
.diploma { border: 3mm double #000; margin-top: 25mm; padding: 22mm 12mm; text-align: center;
  font-size: 15pt; overflow-wrap: anywhere; }
.diploma h1 { font-size: 34pt; margin: 8mm 0; }
"""
# Small and black, the suits look alike: two are hollow, and each has its letter.
_ON_PAPER = {**SUITS, Color.RED: "♡", Color.BLUE: "♢", Color.WILD: ""}
_AS_TEXT = "\ufe0e"  # or a phone would draw the suit as a coloured emoji


def page(title: str, *parts: str) -> bytes:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>'
    body = "\n".join(parts)
    html = f'<html lang="{language()}"><head>{head}</head>\n<body>\n{body}\n</body></html>'
    return f"<!DOCTYPE html>\n{html}\n".encode()


def tag(name: str, *inside: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{''.join(inside)}</{name}>"


def prose(text: str) -> str:
    parts = ((escape(span.text), span.bold) for span in spans(text))
    return "".join(tag("b", words) if is_bold else words for words, is_bold in parts)


def row(tiles: Tiles, style: str = "row") -> str:
    return tag("span", *map(_tile, tiles), style=style)


def table(rows: Table) -> str:
    return tag("div", *map(row, rows))


def legend() -> str:
    names = *map(color_name, COLORS), _("comodín")
    pairs = (f"{_suit(color)} {escape(name)}" for color, name in zip(Color, names, strict=True))
    return tag("p", " &emsp; ".join(pairs))


def _suit(color: Color) -> str:
    letters = format_tile(Tile(color, 1))[-1]
    if color is Color.GREEN and fourth_color() != FOURTH_COLORS[0]:
        letters = fourth_color()[:2].capitalize()  # its first is blue's or black's
    return tag("small", _ON_PAPER[color] + _AS_TEXT + letters)


def _tile(tile: Tile) -> str:
    return tag("span", f"{tile.number or '★'}<br>{_suit(tile.color)}", style=f"tile {_ink(tile)}")


def _ink(tile: Tile) -> str:
    """Dark enough to print as black. Yellow and orange would be too pale, so they are black."""
    is_pale = tile.color is Color.GREEN and fourth_color() != FOURTH_COLORS[0]
    return "" if is_pale else tile.color.name

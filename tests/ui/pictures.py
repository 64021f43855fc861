"""A screen as a PNG, for looking at. It needs Pillow, fontconfig and DejaVu Sans Mono."""

import subprocess
from functools import cache

from rich.cells import cell_len

WIDTH, HEIGHT = 12, 23  # one cell of DejaVu Sans Mono at 20 px


@cache
def _font_for(char, bold):
    family = "Noto Color Emoji" if char >= "\U0001f000" else "DejaVu Sans Mono"
    query = f"{family}:charset={ord(char):x}" + ":bold" * bold
    return subprocess.check_output(["fc-match", "-f", "%{file}", query], text=True)


@cache
def _glyph(char, bold, ink, paper):
    from PIL import Image, ImageDraw, ImageFont

    font = _font_for("a" if char < "\u0500" else char, bold)
    cell = Image.new("RGB", (WIDTH * cell_len(char), HEIGHT), paper)
    if "ColorEmoji" in font:  # a bitmap font that loads at one size only
        big = Image.new("RGB", (136, 128), paper)
        emoji = ImageFont.truetype(font, 109)
        ImageDraw.Draw(big).text((0, 0), char, font=emoji, embedded_color=True)
        return big.resize(cell.size)
    ImageDraw.Draw(cell).text((0, 18), char, ink, ImageFont.truetype(font, 20), anchor="ls")
    return cell


def _rgb(color, usual):
    return tuple(color.get_truecolor()) if color and not color.is_default else usual


def draw(app, path):
    """Write what an app's screen shows to a file."""
    from PIL import Image

    image = Image.new("RGB", (WIDTH * app.size.width, HEIGHT * app.size.height))
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        x = 0
        for text, style, _ in strip:
            ink = _rgb(style and style.color, (220, 220, 220))
            paper = _rgb(style and style.bgcolor, (0, 0, 0))
            if style and style.reverse:
                ink, paper = paper, ink
            for char in filter(cell_len, text):
                image.paste(_glyph(char, bool(style and style.bold), ink, paper), (x, row * HEIGHT))
                x += WIDTH * cell_len(char)
    image.save(path, compress_level=1)

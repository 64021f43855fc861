"""The menu's title: the logo between cards from each edition."""

from uno_tui.art import sprites
from uno_tui.art.look import Look
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.scenery import scenery

_LEFT = (("classic", "green-7"), ("angry-birds", "blue-1"))
_RIGHT = (("moo", "yellow-cow"), ("angry-birds", "king-pig"))
# The least columns and rows for each size of the logo and of the cards.
_SIZES = (
    (200, 21, sprites.LARGE, 4),
    (170, 18, sprites.LARGE, 3),
    (126, 14, sprites.MEDIUM, 2),
    (104, 12, sprites.MEDIUM, 1),
)


def paint_title(canvas: Canvas, look: Look) -> None:
    area = canvas.area
    fitting = (
        sizes for columns, rows, *sizes in _SIZES if area.width >= columns and area.height >= rows
    )
    logo_size, size = next(fitting, (sprites.SMALL, 0))
    logo = scenery(look, "common", "title", logo_size)
    faces = [
        face(Deck(look, name, name == "moo", False), card, size) for name, card in (*_LEFT, *_RIGHT)
    ]
    is_narrow = area.width < logo.area.width + sum(picture.area.width for picture in faces)
    place = area.middle(logo.area.width, logo.area.height + 2 + 8 * is_narrow)
    place = place._replace(y=max(0, place.y))
    canvas.paste(logo, place.x, place.y)
    words = area.row(place.y + logo.area.height + 1)
    canvas.center(words, "Angry Birds · Moo · Classic", look.palette.text, bold=True)
    if is_narrow:
        x = area.middle(sum(picture.area.width + 1 for picture in faces), 1).x
        for picture in faces if words.y + 8 <= area.height else ():
            canvas.paste(picture, x, words.y + 2)
            x += picture.area.width + 1
        return
    for side, pictures in ((-1, faces[1::-1]), (1, faces[:1:-1])):
        x = place.x - 1 - size if side < 0 else place.right + 1 + size
        for drop, picture in enumerate(pictures):
            width, height = picture.area[2:]
            canvas.paste(
                picture, x - width * (side < 0), max(0, place.middle(1, height + 2).y) + drop
            )
            x += side * width

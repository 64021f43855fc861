"""The menu's title: the logo between cards from each edition."""

from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.look import Look

_LEFT = (("classic", "green-7"), ("angry-birds", "blue-1"))
_RIGHT = (("moo", "yellow-cow"), ("angry-birds", "king-pig"))
_ROWS = (9, 14, 18)
_COLUMNS = (0, 116, 176)


def paint_title(canvas: Canvas, look: Look) -> None:
    area = canvas.area
    fitting = [s for s in range(3) if area.height >= _ROWS[s] and area.width >= _COLUMNS[s]]
    size = max(fitting, default=art.SMALL)
    logo = art.scenery(look, "common", "title", size)
    place = area.middle(logo.area.width, logo.area.height + 3)
    place = place._replace(y=place.y + (place.y > 1))
    canvas.paste(logo, place.x, place.y)
    for side, cards in ((-1, _LEFT), (1, _RIGHT)):
        x = place.x - 1 - size if side < 0 else place.right + 1 + size
        for drop, (edition, card) in enumerate(reversed(cards)):
            picture = face(Deck(look, edition, edition == "moo", False), card, size)
            width, height = picture.area[2:]
            canvas.paste(picture, x - width * (side < 0), place.middle(1, height + 3).y + drop)
            x += side * width
    words = "Angry Birds · Moo · Classic"
    canvas.center(area.row(place.bottom - 2), words, look.palette.text, bold=True)

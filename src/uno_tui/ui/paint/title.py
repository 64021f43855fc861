"""The menu's title: the logo between cards from each edition."""

from uno_tui.art import sprites
from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.core.editions import EDITIONS
from uno_tui.language import tr
from uno_tui.text.names import Names
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.scenery import scenery

# (least columns, least rows, size of the logo, size of the cards), the largest first
_SIZES = (
    (200, 21, sprites.LARGE, 4),
    (170, 18, sprites.LARGE, 3),
    (126, 14, sprites.MEDIUM, 2),
    (104, 12, sprites.MEDIUM, 1),
)


def paint_title(canvas: Canvas, look: Look) -> None:
    """Paint the logo with cards on both sides or, in a narrow window, under it."""
    area = canvas.area
    fitting = (
        sizes for columns, rows, *sizes in _SIZES if area.width >= columns and area.height >= rows
    )
    logo_size, size = next(fitting, (sprites.SMALL, 0))
    logo = scenery(look, sprites.shared("common", "title"), logo_size)
    left, right = _faces(look, "left-of-logo", size), _faces(look, "right-of-logo", size)
    faces = [*reversed(left), *reversed(right)]
    is_narrow = area.width < logo.area.width + sum(picture.area.width for picture in faces)
    has_cards_below = is_narrow and area.height >= logo.area.height + 10
    place = area.middle(logo.area.width, logo.area.height + (10 if has_cards_below else 2))
    place = place._replace(y=max(0, place.y))
    canvas.paste(logo, place.x, place.y)
    words = area.row(place.y + logo.area.height + 1)
    # Translators: the editions, each without its "UNO". At most 46 letters.
    canvas.center(words, tr("Angry Birds · Moo · Classic · No Mercy"), look.palette.text, bold=True)
    if is_narrow:
        x = area.middle(sum(picture.area.width + 1 for picture in faces), 1).x
        for picture in faces if has_cards_below else ():
            canvas.paste(picture, x, words.y + 2)
            x += picture.area.width + 1
        return
    for side, pictures in ((-1, left), (1, right)):
        x = place.x - 1 - size if side < 0 else place.right + 1 + size
        for drop, picture in enumerate(pictures):
            width, height = picture.area.size
            y = max(0, place.middle(1, height + 2).y) + drop
            canvas.paste(picture, x - width if side < 0 else x, y)
            x += side * width


def _faces(look: Look, where: str, size: int) -> list[Canvas]:
    """Return the sample cards for one side of the logo, from the logo outwards."""
    decks = (Deck.of(look, Names(edition, ())) for edition in EDITIONS.values())
    return [face(deck, card, size) for deck in decks for card in deck.samples(where)]

"""Fitting a picture into a place that it was not drawn for, as a family's own mostly is."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, blend, distance
from uno_tui.art.look import Look
from uno_tui.art.scaling import scaled, trimmed
from uno_tui.art.sprites import SIDES, Sprite
from uno_tui.core.pictures import MOST_PIXELS, Picture

PLATE = "#f6f3ea"  # behind an emoji, which could be of any colour
TOO_ALIKE = 70  # the distance below which a picture is lost on its card
_MOST_LOST = 0.12  # the share of a picture that may be lost on a colour that it is not drawn for
_PLATE_SIDE = 6  # an odd number of a terminal's rows, so that one of them is in the middle


class Place(NamedTuple):
    """The room for a picture, in pixels."""

    x: int
    y: int
    width: int
    height: int

    def middle(self, width: int, height: int) -> "Place":
        """Return a place of the given size, centred on this one."""
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Place(x, y, width, height)


def is_fitted(picture: Picture) -> bool:
    """Whether a picture has too few sizes of its own, and is scaled to its place."""
    return not picture.medium


def proportion(picture: Picture) -> float:
    """A picture's width over its height."""
    if not picture.rows:
        return 1
    rows = picture.rows.split()
    return len(rows[0]) / len(rows)


def best_drawing(look: Look, picture: Picture, suit: str | None, side: int = MOST_PIXELS) -> Sprite:
    """The most detailed of a picture's drawings that fits a square, or else its smallest."""
    drawings = [rows for rows in (picture.rows, *picture.sizes) if rows]
    fitting = [rows for rows in drawings if len(rows.split()) <= side]
    return trimmed(sprites.colored(look, picture, fitting[-1] if fitting else drawings[0], suit))


def plate_in(place: Place) -> Place:
    """Where an emoji's plate lies. A terminal cannot enlarge an emoji, so the plate is small."""
    plate = place.middle(_PLATE_SIDE, _PLATE_SIDE)
    return plate._replace(y=plate.y - plate.y % 2)


def add_fitted(
    pixels: Sprite, look: Look, picture: Picture, place: Place, paper: str | None
) -> None:
    """Draw a picture in the middle of a place. Of an emoji, only its plate is drawn."""
    if picture.emoji:
        plate = plate_in(place)
        sprites.stamp(pixels, sprites.disc(plate.width, plate.height, PLATE), plate.x, plate.y)
        return
    drawing = best_drawing(look, picture, paper, min(place.width, place.height))
    sprite = scaled(drawing, place.width, place.height)
    at = place.middle(len(sprite[0]), len(sprite))
    sprites.stamp(pixels, sprite, at.x, at.y, paper and rim(sprite, paper, is_foreign=True))


def in_size(look: Look, picture: Picture, size: int, paper: str | None = None) -> Sprite:
    """A picture in one of the four sizes: as it is drawn for that size, or else fitted to it."""
    if rows := picture.sizes[size]:
        return sprites.colored(look, picture, rows, paper)
    side = SIDES[size]
    pixels = sprites.blank(side, side)
    add_fitted(pixels, look, picture, Place(0, 0, side, side), paper)
    return pixels


def rim(sprite: Sprite, paper: str, is_foreign: bool) -> str | None:
    """An outline colour for a picture that is too like its card, as a red bird on red; or None.

    If the card's colour `is_foreign`, the picture is not drawn for it, so less may be lost.
    """
    counts = Counter(filter(None, chain(*sprite)))
    lost = {color: n for color, n in counts.items() if distance(color, paper) < TOO_ALIKE}
    ((main, _),) = counts.most_common(1)
    is_lost = main in lost or (is_foreign and sum(lost.values()) > _MOST_LOST * counts.total())
    return blend(paper, BLACK, 0.45) if is_lost else None

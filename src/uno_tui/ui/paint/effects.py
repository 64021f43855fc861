"""What moves over the table."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin
from random import Random

from rich.cells import cell_len

from uno_tui.art import sprites
from uno_tui.art.card_pixels import figure_pixels, shot_pixels
from uno_tui.art.cards import Deck
from uno_tui.art.colors import BLACK, ink_on, readable
from uno_tui.art.glyphs import can_shout, shout
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.cards import COLOR_OF, COLORS, HIDDEN, RANK_OF
from uno_tui.language import tr
from uno_tui.present.scene import Scene
from uno_tui.present.storyboard import Dealer, Flight, Location, Party, Shot, Shout
from uno_tui.text.cast import Character
from uno_tui.text.names import color_name
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.overlays import paint_banner
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.scenery import scenery

Point = tuple[float, float]


def paint_effects(
    canvas: Canvas,
    places: Mapping[Location, Rect],
    stage: Rect,
    deck: Deck,
    size: int,
    scene: Scene,
    done: float,
) -> None:
    for effect in scene.effects:
        match effect:
            case Flight(_, start, end):
                _paint_flight(canvas, deck, size, effect, places[start], places[end], done)
            case Shot(_, _, start, end):
                _paint_shot(canvas, deck, size, effect, places[start], places[end], done)
            case Shout(_, at, start=source):
                start_at = places[at if source is None else source]
                _paint_shout(canvas, deck.look, size, effect, start_at, places[at], done)
            case Dealer():
                _paint_dealer(canvas, deck, size, effect, places["draw"], done)
            case Party(seats, words):
                paint_party(
                    canvas, stage, deck.look, [scene.seats[n].face for n in seats], words, done
                )


def _along(start: Rect, end: Rect, done: float, bow: float = 0) -> Point:
    """Find a point on a way. `bow` bends it upwards, or sideways if it is mostly vertical."""
    (x, y), (to_x, to_y) = ((r.x + r.width / 2, r.y + r.height / 2) for r in (start, end))
    rise = 4 * done * (1 - done) * bow
    is_steep = abs(to_x - x) < 2 * abs(to_y - y)
    x, y = x + (to_x - x) * done, y + (to_y - y) * done
    return (x + 3 * rise, y) if is_steep else (x, y - rise)


def _put(canvas: Canvas, picture: Canvas, at: Point) -> Rect:
    """Draw a picture, moved as far as needed to keep it whole on the canvas."""
    width, height = picture.area[2:]
    x = max(0, min(round(at[0] - width / 2), canvas.area.width - width))
    y = max(0, min(round(at[1] - height / 2), canvas.area.height - height))
    canvas.paste(picture, x, y)
    return Rect(x, y, width, height)


def _paint_flight(
    canvas: Canvas, deck: Deck, size: int, flight: Flight, start: Rect, end: Rect, done: float
) -> None:
    card, eased = flight.card, 1 - (1 - done) ** 2
    if flight.way == "tumble" and deck.look.pixels and not deck.emoji(card):
        pixels = figure_pixels(deck, card, size if done < 0.3 else 0, COLOR_OF[card])
        pixels = [row[::2] for row in pixels[::2]] if done > 0.75 else pixels
        _put(
            canvas, from_pixels(sprites.turned(pixels, -int(done * 5))), _along(start, end, done, 2)
        )
    elif flight.way == "drop":  # it looms, and comes down hard
        _put(canvas, face(deck, card, min(size + 1, 4)), _along(start, end, done**2, 3))
    else:
        _put(canvas, face(deck, card, 0 if card == HIDDEN else size), _along(start, end, eased))


def _paint_shot(
    canvas: Canvas, deck: Deck, size: int, shot: Shot, start: Rect, end: Rect, done: float
) -> None:
    look, spins = deck.look, shot.spins
    bow = 5 + size if spins else 2 + size
    for puff in range(int(done * 12)):
        x, y = _along(start, end, puff / 12, bow)
        canvas.write(round(x), round(y), "•", look.palette.text, bold=True)
    flying = deck.shot(shot.card)
    if look.pixels and flying and flying.emoji:  # a letter cannot be turned
        picture = scenery(look, flying, sprites.SMALL)
    elif look.pixels:
        sprite = shot_pixels(deck, shot.card, shot.color, size > 1)
        turns = int(done * 10) if spins and flying else 0
        picture = from_pixels(sprites.turned(sprite, turns))
    else:
        picture = face(deck, shot.card, 0)
    _put(canvas, picture, _along(start, end, done, bow))


def _paint_shout(
    canvas: Canvas, look: Look, size: int, what: Shout, start: Rect, end: Rect, done: float
) -> None:
    palette = look.palette
    ink = readable(getattr(palette, what.tone), BLACK)
    x, y = at = _along(start, end, min(1.0, done * (2.5 if what.start is not None else 1)))
    if what.burst:
        for spark in range(24):
            reach, angle = (5 + 2 * size) * (0.6 + done) * (1 + spark % 2 / 3), spark * pi / 12
            place = round(x + 2 * reach * cos(angle)), round(y + reach * sin(angle) * 0.8)
            canvas.write(
                *place, "█▀▄"[spark % 3] if look.pixels else "*", ink if spark % 2 else palette.text
            )
    has_pixels = look.pixels and can_shout(what.words)
    if not has_pixels or len(shout(what.words, ink, 1)[0]) > canvas.area.width:
        sign = Canvas(cell_len(what.words) + 6, 3)
        paint_banner(sign, sign.area, look, what.words)
        _put(canvas, sign, at)
        return
    most = min(what.weight, 1 + size // 2 + (len(what.words) < 4), 1 + int(done * 5))
    fitting = (
        times
        for times in range(most, 0, -1)
        if len(shout(what.words, ink, times)[0]) <= canvas.area.width
    )
    shake = (-1) ** int(done * 12) if what.burst and done < 0.5 else 0
    _put(canvas, from_pixels(shout(what.words, ink, next(fitting, 1))), (x + shake, y))


def _paint_dealer(
    canvas: Canvas, deck: Deck, size: int, dealer: Dealer, pile: Rect, done: float
) -> None:
    look, paper = deck.look, deck.look.palette.suit(dealer.color)
    pig = scenery(
        look,
        deck.edition.pictures[RANK_OF[dealer.card]],
        sprites.LARGE if size > 1 else sprites.MEDIUM,
    )
    if not look.pixels:
        canvas.fill(pile.inset(1, 1), look.palette.background)
    x, y = _along(pile, pile, 0)
    _put(canvas, pig, (x, y - (done < 0.5)))
    color = color_name(dealer.color or "")
    # Translators: figures are drawn until one of this colour comes. {shape} is its symbol.
    wanted = tr("until {shape} {color}", shape=SHAPES[dealer.color], color=color)
    canvas.center(pile.row(pile.height).inset(-4), f" {wanted} ", ink_on(paper), paper, bold=True)


def paint_party(
    canvas: Canvas, rect: Rect, look: Look, winners: Sequence[Character], words: str, done: float
) -> None:
    """The winners jump for joy, under confetti that falls as `done` goes from 0 to 1."""
    palette, scatter = look.palette, Random(1).random
    canvas.fill(rect, palette.background)
    for n in range(min(rect.width * rect.height // 14, 90)):
        x, y = scatter(), (scatter() + done * (1 + scatter())) % 1
        ink = palette.suit(COLORS[n % 4]) if look.pixels else palette.text
        place = (rect.x + int(x * rect.width), rect.y + int(y * rect.height))
        canvas.write(*place, "▘▗•▖▝"[n % 5] if look.pixels else "*", ink)
    sign = min(cell_len(words) + 6, rect.width)
    is_beside = rect.width >= sign + 13 * len(winners) + 2
    rows = min(
        rect.height - (1 if is_beside else 3),
        (rect.width - sign if is_beside else rect.width) // len(winners) // 2 - 1,
    )
    faces = [portrait(look, who, "glad", rows) for who in winners]
    width, height = sum(f.area.width + 1 for f in faces), faces[0].area.height
    both = rect.middle(width + sign + 1, height) if is_beside else rect.middle(width, height + 3)
    canvas.fill(both, palette.background)
    for n, picture in enumerate(faces):
        hop = int(done * 8 + n) % 2 if done < 1 and both.y > rect.y else 0
        canvas.paste(picture, both.x + n * (picture.area.width + 1), both.y - hop)
    room = (
        Rect(both.x + width + 1, both.y, sign, height)
        if is_beside
        else rect.middle(sign, 3)._replace(y=both.y + height)
    )
    paint_banner(canvas, room, look, words)

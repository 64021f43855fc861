"""The pictures on the menu's large tiles, in a window with room for them."""

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.core.sheet import Entrant
from uno_tui.storage.summary import Summary
from uno_tui.table.lineup import Lineup
from uno_tui.text.cast import cast_of, characters
from uno_tui.text.names import Names, shown_name
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.portraits import paint_group

_MOST_FACES = 4


def paint_players(
    canvas: Canvas, rect: Rect, look: Look, me: Player, going_on: Summary | None
) -> None:
    """Paint who plays in the match to go on with, or else in a quick game."""
    usual = Lineup.usual()
    seats = going_on.seats if going_on else [me, *usual.players[1:]]
    players = tuple(Entrant(one.name, one.bot, face=one.face) for one in seats)
    cast = characters(going_on.cast if going_on else usual.edition.cast, players)
    names = [shown_name(one.name) for one in players]
    paint_group(canvas, rect.inset(1, 1), look, cast[:_MOST_FACES], names[:_MOST_FACES])


def paint_editions(canvas: Canvas, rect: Rect, look: Look) -> None:
    """Paint one card of each edition."""
    decks = [Deck.of(look, Names(edition, ())) for edition in EDITIONS.values()]
    size = 2 if rect.height > 11 and rect.width > 15 * len(decks) else 1
    pictures = [face(deck, deck.samples("cover")[0], size) for deck in decks]
    widest = max(picture.area.width for picture in pictures)
    step = min(widest + 1, (rect.width - 2 - widest) // (len(pictures) - 1))
    x = rect.middle(step * (len(pictures) - 1) + widest, 1).x
    for n, picture in enumerate(pictures):
        canvas.paste(picture, x + n * step, rect.middle(1, picture.area.height - 1).y)


def paint_friends(canvas: Canvas, rect: Rect, look: Look) -> None:
    paint_group(canvas, rect.inset(1, 1), look, cast_of("faces")[:3], [""] * 3)

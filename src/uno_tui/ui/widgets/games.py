"""Choosing an edition by its art."""

from collections.abc import Mapping

from rich.cells import cell_len
from textual import events
from textual.message import Message

from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.edition import Edition
from uno_tui.text.names import Names
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face
from uno_tui.ui.widgets.painting import Chooser, Painting

# In columns.
_LEAST_TILE = 14
_ARROW = 2


class Games(Chooser):
    """A row of tiles, one for each edition, to choose from. It moves along if they do not fit."""

    class Chosen(Message):
        """The person has chosen an edition."""

        def __init__(self, edition: Edition) -> None:
            super().__init__()
            self.edition = edition

    def __init__(self, editions: Mapping[str, Edition], edition: Edition) -> None:
        super().__init__(self._paint_games, id="games")
        self._editions = editions
        self.edition = edition
        self._first = 0  # the place of the leftmost tile that shows

    @property
    def _place(self) -> int:
        return [one.id for one in self._editions.values()].index(self.edition.id)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right"):
            event.stop()
            editions = list(self._editions.values())
            place = self._place + (1 if event.key == "right" else -1)
            self._choose(editions[place % len(editions)])
        elif event.key == "enter":
            self.screen.focus_next()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if isinstance(event.action, Edition):
            self._choose(event.action)

    def show(self, editions: Mapping[str, Edition], edition: Edition) -> None:
        """Offer editions by their labels, and mark one as chosen without sending `Chosen`."""
        self._editions, self.edition = editions, edition
        self.repaint()

    def _choose(self, edition: Edition) -> None:
        self.show(self._editions, edition)
        self.post_message(self.Chosen(edition))

    def _paint_games(self, canvas: Canvas, look: Look) -> None:
        area = canvas.area
        tiles = list(self._editions.items())
        count = min(len(tiles), max(1, area.width // _LEAST_TILE))
        room = area.width if count == len(tiles) else area.width - 2 * _ARROW
        first = min(self._first, self._place, len(tiles) - count)
        self._first = first = max(first, self._place - count + 1)
        width = min(room // count, max(_LEAST_TILE, 4 * area.height))
        left = area.middle(width * count, 1).x
        for n, (label, edition) in enumerate(tiles[first : first + count]):
            tile = Rect(left + n * width, 0, width - 1, area.height)
            self._paint_tile(canvas, tile, look, label, edition)
        arrows = (
            ("‹", left - _ARROW, first - 1),
            ("›", left + count * width - 1, first + count),
        )
        for arrow, x, place in arrows:
            if 0 <= place < len(tiles):
                rect = Rect(x, 0, _ARROW, area.height)
                canvas.center(rect.row(area.height // 2), arrow, look.palette.accent, bold=True)
                canvas.spot(rect, tiles[place][1])

    def _paint_tile(
        self, canvas: Canvas, tile: Rect, look: Look, label: str, edition: Edition
    ) -> None:
        palette = look.palette
        chosen = edition.id == self.edition.id
        canvas.fill(tile, palette.felt if chosen else palette.panel)
        canvas.spot(tile, edition)
        deck = Deck.of(look, Names(edition, ()))
        _paint_cards(canvas, tile._replace(height=tile.height - 1), deck)
        paper = palette.accent if chosen else palette.panel
        if cell_len(label) + 4 > tile.width:
            label = " ".join(word for word in label.split() if word != "UNO") or label
        marks = ("◀ ", " ▶") if self.has_focus else ("✓ ", "")
        if chosen and cell_len(label.join(marks)) <= tile.width:
            label = label.join(marks)
        row = tile.row(tile.height - 1)
        canvas.fill(row, paper)
        ink = ink_on(paper) if chosen else palette.text
        canvas.center(row, clip(label, tile.width), ink, bold=True)


def _paint_cards(canvas: Canvas, rect: Rect, deck: Deck) -> None:
    """Paint as many of an edition's sample cards as fit, as large as fit."""
    sizes = (n for n in range(LARGEST, 0, -1) if deck.measure(n)[1] < rect.height)
    size = next((n for n in sizes if deck.measure(n)[0] * 2 < rect.width), 0)
    width, height = deck.measure(size)
    cards = deck.samples("cover")[: 1 + max(0, rect.width - width) // (width * 4 // 5)]
    step = min(width + 1, (rect.width - width - 1) // max(1, len(cards) - 1))
    place = rect.middle(step * (len(cards) - 1) + width, height)
    y = place.y + (rect.height - height) % 2
    for n, card in enumerate(cards):
        canvas.paste(face(deck, card, size), place.x + n * step, y)

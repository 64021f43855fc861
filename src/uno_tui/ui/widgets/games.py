"""Choosing an edition by its art."""

from textual import events
from textual.message import Message

from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.edition import Edition
from uno_tui.core.editions import EDITIONS
from uno_tui.text.names import Names
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face
from uno_tui.ui.widgets.painting import Chooser, Painting


class Games(Chooser):
    """A row of tiles, one for each edition, to choose from."""

    class Chosen(Message):
        """The person has chosen an edition."""

        def __init__(self, edition: Edition) -> None:
            super().__init__()
            self.edition = edition

    def __init__(self, edition: Edition) -> None:
        super().__init__(self._paint_games)
        self.edition = edition

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right"):
            event.stop()
            editions = list(EDITIONS.values())
            place = editions.index(self.edition) + (1 if event.key == "right" else -1)
            self._choose(editions[place % len(editions)])
        elif event.key == "enter":
            self.screen.focus_next()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if isinstance(event.action, Edition):
            self._choose(event.action)

    def show(self, edition: Edition) -> None:
        """Mark an edition as chosen, without sending `Chosen`."""
        self.edition = edition
        self.repaint()

    def _choose(self, edition: Edition) -> None:
        self.show(edition)
        self.post_message(self.Chosen(edition))

    def _paint_games(self, canvas: Canvas, look: Look) -> None:
        palette = look.palette
        area = canvas.area
        width = min(area.width // len(EDITIONS), 4 * area.height)
        left = area.middle(width * len(EDITIONS), 1).x
        for n, edition in enumerate(EDITIONS.values()):
            tile = Rect(left + n * width, 0, width - 1, area.height)
            chosen = edition is self.edition
            canvas.fill(tile, palette.felt if chosen else palette.panel)
            canvas.spot(tile, edition)
            deck = Deck.of(look, Names(edition, ()))
            _paint_cards(canvas, tile._replace(height=tile.height - 1), deck)
            paper = palette.accent if chosen else palette.panel
            title = edition.title if tile.width > 20 else edition.title.replace("UNO", "").strip()
            marks = ("◀ ", " ▶") if self.has_focus else ("✓ ", "")
            label = title.join(marks) if chosen and len(title) + 4 <= tile.width else title
            row = tile.row(tile.height - 1)
            canvas.fill(row, paper)
            canvas.center(row, label, ink_on(paper) if chosen else palette.text, bold=True)


def _paint_cards(canvas: Canvas, rect: Rect, deck: Deck) -> None:
    """Paint as many of an edition's sample cards as fit, as large as fit."""
    sizes = (n for n in range(LARGEST, 0, -1) if deck.measure(n)[1] < rect.height)
    size = next((n for n in sizes if deck.measure(n)[0] * 2 < rect.width), 0)
    width, height = deck.measure(size)
    cards = deck.samples("cover")[: 1 + (rect.width - width) // (width * 4 // 5)]
    step = min(width + 1, (rect.width - width - 1) // max(1, len(cards) - 1))
    place = rect.middle(step * (len(cards) - 1) + width, height)
    y = place.y + (rect.height - height) % 2
    for n, card in enumerate(cards):
        canvas.paste(face(deck, card, size), place.x + n * step, y)

"""The rulebook's pages, for the Rules screen and `uno rules`."""

from collections.abc import Sequence
from itertools import accumulate
from textwrap import wrap

from uno_tui.art.cards import Deck
from uno_tui.text.pieces import Section
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import face


def paint_sections(canvas: Canvas, deck: Deck, sections: Sequence[Section], size: int) -> int:
    """Paint the sections, and return the rows needed. A canvas with no rows measures a page."""
    palette = deck.look.palette
    width, height = deck.measure(size)
    y = 0
    for section in sections:
        beside = len(section.cards) == 1
        x = width + 3 if beside else 1
        top = y
        for y, line in enumerate(wrap(section.heading, canvas.area.width - x - 1), start=top):
            canvas.write(x, y, line, palette.accent, bold=True)
        for line in wrap(section.text, canvas.area.width - x - 1):
            y += 1
            canvas.write(x, y, line, palette.text)
        y += 1
        across = max(1, min(5, (canvas.area.width - 1) // (width + 1)))
        first = top if beside else y
        for n, card in enumerate(section.cards):
            row = first + n // across * (height + 1)
            canvas.paste(face(deck, card, size), 1 + n % across * (width + 1), row)
            y = max(y, row + height)
        y += 1
    return y - 1


def paint_in_columns(
    canvas: Canvas, deck: Deck, sections: Sequence[Section], size: int, columns: int
) -> int:
    """Paint the sections in columns of about the same length, and return the rows needed."""
    width = canvas.area.width // columns
    heights = [paint_sections(Canvas(width, 0), deck, [one], size) + 1 for one in sections]
    shares: list[list[Section]] = [[] for _ in range(columns)]
    for section, height, end in zip(sections, heights, accumulate(heights), strict=True):
        shares[(end - height // 2 - 1) * columns // sum(heights)].append(section)
    rows = 0
    for n, share in enumerate(shares):
        column = Canvas(width, canvas.area.height, deck.look.palette.background)
        rows = max(rows, paint_sections(column, deck, share, size))
        canvas.paste(column, n * width, 0)
    return rows

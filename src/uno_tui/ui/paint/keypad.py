"""An edition's cards as keys to tap, for the score pad."""

from msgspec import Struct

from uno_tui.art.cards import SYMBOLS
from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.cards import RANKS
from uno_tui.core.edition import Edition
from uno_tui.text.entries import ranks_of
from uno_tui.ui.paint.canvas import Canvas, Rect

_WIDEST = 100  # columns
_TAKE_BACK = ""  # stands among the ranks for the key that takes the last one back


class PickRank(Struct, frozen=True):
    """A tap on one of the keypad's keys."""

    rank: str | None  # None takes the last one back


def paint_keypad(canvas: Canvas, look: Look, edition: Edition) -> None:
    """Paint a row of keys each for the numbers, the action cards, the wilds and any extras."""
    palette = look.palette
    ranks = ranks_of(edition)
    wilds = [rank for rank in ranks if RANKS[rank].wild and rank not in edition.extras]
    numbers = [rank for rank in ranks if rank.isdigit()]
    actions = [rank for rank in ranks if rank not in (*wilds, *numbers, *edition.extras)]
    rows = [(numbers, palette.blue), (actions, palette.red), ([*wilds, _TAKE_BACK], palette.wild)]
    if edition.extras:
        rows.append(([*edition.extras], palette.wild))
    area = canvas.area.middle(min(_WIDEST, canvas.area.width - 1), canvas.area.height)
    height = area.height // len(rows)
    for y, (row, colour) in enumerate(rows):
        for n, rank in enumerate(row):
            left, right = (area.x + 1 + area.width * m // len(row) for m in (n, n + 1))
            key = Rect(left, y * height, right - left - 1, 2)
            paper = colour if rank else palette.felt
            canvas.fill(key, paper)
            canvas.center(key, SYMBOLS.get(rank, rank or "←"), ink_on(paper), bold=True)
            canvas.center(key.row(1), _name(edition, rank, key.width), ink_on(paper))
            canvas.spot(key, PickRank(rank or None))


def _name(edition: Edition, rank: str, room: int) -> str:
    """Return a key's name, cut down if need be to the word that tells it from its neighbours."""
    if rank.isdigit():
        return ""
    name = edition.rank_name(rank) if rank else "take back"
    if len(name) <= room or rank in edition.extras:
        return name
    last_word_tells = not rank or (RANKS[rank].wild and RANKS[rank].attack)
    return name.split()[-1 if last_word_tells else 0]

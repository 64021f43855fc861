"""An edition's cards as keys to tap, for the score pad."""

from msgspec import Struct

from uno_tui.art.cards import symbols_in
from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.cards import RANKS
from uno_tui.core.edition import Edition
from uno_tui.core.game import Game
from uno_tui.core.house_rules import MERCY, OUT, OUT_POINTS
from uno_tui.language import current_language, noun, trp
from uno_tui.text.entries import ranks_of
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect

_WIDEST = 100  # columns
_TAKE_BACK = ""  # stands among the ranks for the key that takes the last one back


class PickRank(Struct, frozen=True):
    """A tap on one of the keypad's keys."""

    rank: str | None  # None takes the last one back


def paint_keypad(canvas: Canvas, look: Look, game: Game) -> None:
    """Paint a row of keys each for the numbers, the action cards, the wilds and any extras."""
    palette, edition = look.palette, game.edition
    ranks = ranks_of(edition)
    wilds = [rank for rank in ranks if RANKS[rank].wild and rank not in edition.extras]
    numbers = sorted(rank for rank in ranks if rank.isdigit())
    actions = [rank for rank in ranks if rank not in (*wilds, *numbers, *edition.extras)]
    last_keys = [OUT, _TAKE_BACK] if MERCY in game.rules else [_TAKE_BACK]
    rows = [(numbers, palette.blue), (actions, palette.red), ([*wilds, *last_keys], palette.wild)]
    if edition.extras:
        rows.append(([*edition.extras], palette.wild))
    area = canvas.area.middle(min(_WIDEST, canvas.area.width - 1), canvas.area.height)
    height = area.height // len(rows)
    for y, (row, colour) in enumerate(rows):
        for n, rank in enumerate(row):
            left, right = (area.x + 1 + area.width * m // len(row) for m in (n, n + 1))
            key = Rect(left, y * height, right - left - 1, 2)
            paper = palette.felt if rank in last_keys else colour
            canvas.fill(key, paper)
            symbol = symbols_in(current_language()).get(rank, rank or "←")
            canvas.center(
                key, str(noun("out")) if rank == OUT else symbol, ink_on(paper), bold=True
            )
            canvas.center(key.row(1), _name(edition, rank, key.width), ink_on(paper))
            canvas.spot(key, PickRank(rank or None))


def _name(edition: Edition, rank: str, room: int) -> str:
    """Return a key's name, cut down if need be to the word that tells it from its neighbours."""
    if rank == OUT:
        return str(OUT_POINTS)
    if rank.isdigit():
        return clip(edition.own_names.get(rank, ""), room)
    name = str(edition.rank_noun(rank)) if rank else trp("the last card", "take back")
    if len(name) <= room or rank in edition.extras:
        return name
    effect = RANKS.get(rank)
    if effect and effect.attack and effect.reverses:
        return clip(str(noun("Reverse")), room)  # its symbol is the same as a plain Wild Draw's
    last_word_tells = not effect or effect.attack or effect.again or effect.roulette
    return clip(name.split()[-1 if last_word_tells else 0], room)

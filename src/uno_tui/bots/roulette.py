"""Which colour a roulette's victim should name: the one that is likely to come soonest."""

from collections import Counter

from uno_tui.bots.tracker import CardTracker
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, COLORS, Color
from uno_tui.core.moves import Move
from uno_tui.core.view import View


def soonest_color(view: View, tracker: CardTracker) -> Move:
    """Return the move that names the colour with the fewest cards to draw."""
    draws = draws_for_colors(view, tracker)
    return min(moves.NAME_COLOR, key=lambda move: draws[move.color])


def draws_for_colors(view: View, tracker: CardTracker) -> dict[Color | None, float]:
    """Estimate how many cards must be drawn for each colour, from those that were not seen."""
    unseen = Counter(map(COLOR_OF.__getitem__, Counter(tracker.count_unseen()).elements()))
    discards = Counter(map(COLOR_OF.__getitem__, tracker.discard[:-1]))
    draws: dict[Color | None, float] = {}
    for color in COLORS:
        from_pile, misses = _search(unseen, color, view.draw_size)
        after_reshuffle, _ = _search(discards, color, discards.total())
        draws[color] = from_pile + misses * after_reshuffle
    return draws


def _search(cards: Counter[Color | None], color: Color, most: int) -> tuple[float, float]:
    """Draw for a colour, up to so many cards. Return how many on average, and how often in vain."""
    drawn, misses, total = 0.0, 1.0, cards.total()
    for gone in range(most):
        drawn += misses
        misses *= 1 - cards[color] / (total - gone)
    return drawn, misses

"""Simple questions about a seat's legal plays, which bots of every level ask."""

from uno_tui.core import house_rules as house
from uno_tui.core.cards import CHALLENGEABLE, EFFECT_OF, FITTING, RANK_OF, Card, holds_color
from uno_tui.core.legal import moves_hands
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.view import View


def seat_ahead(view: View, steps: int) -> int:
    """Return the seat so many steps after the View's own, in the order of play. -1 is before it."""
    return (view.seat + view.direction * steps) % len(view.sizes)


def silent_plays(view: View) -> list[Move]:
    """Return the legal plays, each in its form without the call."""
    return [move for move in view.legal_moves if move.card and not move.uno]


def honest_plays(view: View) -> list[Move]:
    """Return the silent plays that are neither a bluff nor a mismatch."""
    # The same as `silent_plays`, which the simulator would call for nearly every move.
    plays = [move for move in view.legal_moves if move.card and not move.uno]
    if not CHALLENGEABLE.isdisjoint(view.hand) and holds_color(view.hand, view.color):
        return [move for move in plays if move.card not in CHALLENGEABLE]
    if house.NO_STICKERS in view.rules:
        return [move for move in plays if fits(view, move.card)]
    return plays


def fits(view: View, card: Card | None) -> bool:
    """Whether a card truly matches the top one. Without stickers, others are legal too."""
    return card in FITTING[RANK_OF[view.top], view.color]


def goes_out(view: View, move: Move) -> bool:
    """Whether a move lays down the last of the hand."""
    return bool(move.card) and not cards_left(view, move)


def cards_left(view: View, move: Move) -> list[Card]:
    """Return the cards that a move leaves in the hand, before any is drawn or swapped."""
    if not move.card:
        return list(view.hand)
    _, left = split_hand(view.hand, move)
    return left


def hand_size_after(view: View, move: Move) -> int:
    """Return how many cards a play leaves its player, after any swap or shuffle."""
    assert move.card
    if move.swap is not None:
        return view.sizes[move.swap]
    rank = EFFECT_OF[move.card]
    if rank.moves_hands == "shuffle" and len(view.hand) > 1:
        return (sum(view.sizes) - 1) // len(view.sizes)  # its player is dealt to last
    if move.all or rank.sheds:
        return len(cards_left(view, move))
    return len(view.hand) - 1


def keeping_a_finish(view: View, options: list[Move]) -> list[Move]:
    """Under clean-finish, drop the plays that leave no number, if some other play leaves one."""
    if house.CLEAN_FINISH not in view.rules:
        return options

    def leaves_no_number(move: Move) -> bool:
        if not move.card or moves_hands(view.rules, move.card, len(view.hand)):
            return False
        left = cards_left(view, move)
        return bool(left) and all(EFFECT_OF[card].number is None for card in left)

    kept = [move for move in options if not leaves_no_number(move)]
    return kept if any(move.card for move in kept) else options


def play_nothing(view: View) -> Move:
    """Return the move that plays no card: draw, pass or accept. If none is legal, return a play."""
    for move in view.legal_moves:
        if move.kind in ("draw", "pass", "accept"):
            return move
    return silent_plays(view)[0]

"""Simple questions about a seat's legal plays, which bots of every level ask."""

from collections.abc import Sequence

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import (
    CHALLENGEABLE,
    COLOR_OF,
    EFFECT_OF,
    FITTING,
    RANK_OF,
    Card,
    Color,
    holds_color,
)
from uno_tui.core.legal import answers, moves_hands
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.seats import next_in
from uno_tui.core.view import View, in_order_of_play, is_duel, seat_after


def seat_ahead(view: View, steps: int) -> int:
    """Return the seat so many steps after the View's own, in the order of play. -1 is before it."""
    seat, direction = view.seat, view.direction if steps > 0 else -view.direction
    for _ in range(abs(steps)):
        seat = next_in(seat, direction, len(view.sizes), view.out)
    return seat


def victim_of(view: View, card: Card) -> int:
    """Return whom a card would attack. With two in, one that also reverses hits its own player."""
    rank = EFFECT_OF[card]
    if not rank.reverses:
        return seat_after(view, view.seat)
    return view.seat if rank.attack and is_duel(view) else seat_ahead(view, -1)


def backfires(view: View, move: Move) -> bool:
    """Whether a play attacks its own player, who then has no card to pass the attack on with."""
    if not move.card or victim_of(view, move.card) != view.seat:
        return False
    left, possible = cards_left(view, move), answers(view.rules, RANK_OF[move.card], move.color)
    return bool(left) and all(EFFECT_OF[card].reverses for card in possible.intersection(left))


def is_fatal(view: View, move: Move) -> bool:
    """Whether a move is sure to bring its maker to the limit of `mercy`."""
    drawn = view.attack.total if view.attack and move == moves.ACCEPT else move == moves.DRAW
    if house.MERCY not in view.rules or len(view.hand) + drawn < house.MERCY_LIMIT:
        return False
    in_the_piles = len(view.game.deck) - sum(view.sizes) - 1
    return len(view.hand) + in_the_piles >= house.MERCY_LIMIT


def without_blunders(view: View, options: Sequence[Move]) -> list[Move]:
    """Leave out the moves that are sure to put their maker out, or to hit them, if any is left.

    Such positions are too rare for a network to learn well, and counting settles them.
    """
    alive = [move for move in options if not is_fatal(view, move)] or list(options)
    return [move for move in alive if not backfires(view, move)] or alive


def silent_plays(view: View) -> list[Move]:
    """Return the legal plays, each in its form without the call."""
    return [move for move in view.legal_moves if move.card and not move.uno]


def honest_plays(view: View) -> list[Move]:
    """Return the silent plays that are neither a bluff nor a mismatch."""
    # The same as `silent_plays`, which the simulator would call for nearly every move.
    plays = [move for move in view.legal_moves if move.card and not move.uno]
    if not CHALLENGEABLE.isdisjoint(view.hand) and holds_color(view.hand, view.color):
        return [move for move in plays if move.card not in CHALLENGEABLE]
    if house.NO_STICKERS in view.game.rules:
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


def color_after(view: View, move: Move) -> Color | None:
    """Return the colour that a move leaves in play. A roulette leaves none."""
    return move.color or (COLOR_OF[move.card] if move.card else view.color)


def held_of_color(view: View, move: Move) -> int:
    """Count the cards that a move keeps of the colour that it leaves in play."""
    color = color_after(view, move)
    return sum(COLOR_OF[card] == color for card in cards_left(view, move)) if color else 0


def hand_size_after(view: View, move: Move) -> int:
    """Return how many cards a play leaves its player, after any swap or shuffle."""
    assert move.card
    if move.swap is not None:
        return view.sizes[move.swap]
    rank = EFFECT_OF[move.card]
    if rank.moves_hands == "shuffle" and len(view.hand) > 1:
        players = len(in_order_of_play(view, view.seat))
        return (sum(view.sizes) - 1) // players  # its player is dealt to last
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

"""One line on each thing that a new player will not have met."""

from collections.abc import Iterator

from uno_tui.core import moves
from uno_tui.core.cards import RANK_OF, RANKS
from uno_tui.core.view import View
from uno_tui.text.names import Names


def tips_for(view: View, names: Names, call_key: str = "") -> Iterator[tuple[str, str]]:
    """Those that this moment calls for, each after its name."""
    if moves.CHALLENGE in view.legal_moves:
        tip = "A +4 is a bluff if they held the old colour. Challenge, and they may draw."
        yield "challenge", tip
    if any(move.uno for move in view.legal_moves):
        call = names.edition.words.call + (f" ({call_key})" if call_key else "")
        yield "call", f"Two left: call {call} before you play, or be caught and draw 2."
    at_hand = [RANK_OF[view.top], *(RANK_OF[move.card] for move in view.legal_moves if move.card)]
    if rank := next((rank for rank in at_hand if RANKS[rank].deals), None):
        name = names.rank(rank)
        yield rank, f"{name} deals to the others until one of them gets the colour named."
    if rank := next((rank for rank in at_hand if RANKS[rank].sends_back), None):
        name = names.rank(rank)
        yield rank, f"A {name} turns the play round, or throws an attack back at its sender."

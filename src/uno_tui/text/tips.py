"""One line on each thing that a new player will not have met."""

from collections.abc import Iterator

from uno_tui.core import moves
from uno_tui.core.cards import RANK_OF
from uno_tui.core.view import View
from uno_tui.text.names import Names


def tips_for(view: View, names: Names, call_key: str) -> Iterator[tuple[str, str]]:
    """Those that this moment calls for, each after its name."""
    at_hand = {RANK_OF[view.top], *(RANK_OF[move.card] for move in view.legal_moves if move.card)}
    if moves.CHALLENGE in view.legal_moves:
        yield (
            "challenge",
            "A +4 is a bluff if they held the old colour. Challenge, and they may draw.",
        )
    if any(move.uno for move in view.legal_moves):
        call = names.edition.words.call
        yield (
            "call",
            f"Two left: call {call} ({call_key}) before you play, or be caught and draw 2.",
        )
    if "king-pig" in at_hand:
        yield "king-pig", "King Pig deals to the others until one of them gets the colour named."
    if "boomerang" in at_hand:
        yield (
            "boomerang",
            "A Boomerang turns the play round, or throws an attack back at its sender.",
        )

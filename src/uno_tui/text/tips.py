"""Tips: one line on each thing that a new player will not have met."""

from collections.abc import Iterator

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import RANK_OF, RANKS
from uno_tui.core.view import View
from uno_tui.text import mercy
from uno_tui.text.effects import hits_its_own_player, its_color
from uno_tui.text.names import Names


def tips_for(view: View, names: Names, call_key: str = "") -> Iterator[tuple[str, str]]:
    """The tips that this moment calls for, as pairs of an id and a sentence."""
    if view.attack and moves.CHALLENGE in view.legal_moves:
        amount = RANKS[view.attack.rank].attack
        tip = f"A +{amount} is a bluff if they held the old colour. Challenge, and they may draw."
        yield "challenge", tip
    if any(move.uno for move in view.legal_moves):
        call = names.edition.words.call + (f" ({call_key})" if call_key else "")
        penalty = house.catch_penalty(view.rules)
        lead = "Two left" if len(view.hand) == 2 else "To leave one"
        yield "call", f"{lead}: call {call} before you play, or be caught and draw {penalty}."
    if any(move.all for move in view.legal_moves):
        yield "all", "To lay down all of one number, choose the card that is to end on top."
    for card in dict.fromkeys(move.card for move in view.legal_moves if move.card):
        if hits_its_own_player(view, card):
            yield "own-player", f"With two players in the round, your {names.card(card)} hits you."
    if mercy.is_in_danger(view, view.seat):
        counts = names.score(house.OUT_POINTS)
        limit = names.cards(house.MERCY_LIMIT)
        yield "mercy", f"With {limit} you are out of the round, and count {counts}."
    at_hand = [RANK_OF[view.top], *(RANK_OF[move.card] for move in view.legal_moves if move.card)]
    if rank := next((rank for rank in at_hand if RANKS[rank].deals), None):
        name = names.rank(rank)
        yield rank, f"{name} deals to the others until one of them gets {its_color(RANKS[rank])}."
    if rank := next((rank for rank in at_hand if RANKS[rank].sends_back), None):
        name = names.rank(rank)
        yield rank, f"A {name} turns the play round, or throws an attack back at its sender."

"""Runs: playing a hand to its end without giving up the turn, if nobody answers."""

from collections.abc import Sequence
from functools import lru_cache

from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, FITTING, RANK_OF, Card, Color
from uno_tui.core.house_rules import CLEAN_FINISH
from uno_tui.core.view import View, is_duel

LONGEST_RUN = 7  # cards; a larger hand is not searched
# The cards that keep the turn, by whether there are only two in the round.
KEEP_THE_TURN = {
    only_two: frozenset(
        card
        for card, rank in EFFECT_OF.items()
        # A card that both stops and reverses hits its own player.
        if rank.again or (only_two and rank.stops_the_next != rank.reverses)
    )
    for only_two in (False, True)
}


def can_run_out(view: View, hand: Sequence[Card], rank: str, color: Color) -> bool:
    """Whether a hand has a run that starts on this rank and colour."""
    return not FITTING[rank, color].isdisjoint(run_openers(view, hand))


def run_openers(view: View, hand: Sequence[Card]) -> tuple[Card, ...]:
    """Return the cards with which a run of this hand can begin."""
    return _openers(tuple(sorted(hand)), is_duel(view), CLEAN_FINISH in view.rules)


@lru_cache(maxsize=20_000)
def _openers(hand: tuple[Card, ...], only_two: bool, ends_on_number: bool) -> tuple[Card, ...]:
    if len(hand) == 1:
        return () if ends_on_number and EFFECT_OF[hand[0]].number is None else hand
    found = []
    for place, card in enumerate(hand):
        if card in KEEP_THE_TURN[only_two]:
            after = _openers(hand[:place] + hand[place + 1 :], only_two, ends_on_number)
            color = COLOR_OF[card]
            names_a_color = not color and not EFFECT_OF[card].roulette
            can_go_on = names_a_color or not FITTING[RANK_OF[card], color].isdisjoint(after)
            if after and can_go_on:
                found.append(card)
    return tuple(found)


def colors_to_start(cards: tuple[Card, ...]) -> int:
    """Count the colours on which one of these cards can be played."""
    colors = {COLOR_OF[card] for card in cards}
    return len(COLORS) if None in colors else len(colors)

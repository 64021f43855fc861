"""Runs: playing a hand to its end without giving up the turn, if nobody answers."""

from collections.abc import Sequence
from functools import lru_cache

from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, FITTING, RANK_OF, Card, Color
from uno_tui.core.house_rules import CLEAN_FINISH
from uno_tui.core.view import View

LONGEST_RUN = 7  # cards; a larger hand is not searched
# The cards that keep the turn, by whether there are only two seats.
KEEP_THE_TURN = {
    is_duel: frozenset(
        card
        for card, rank in EFFECT_OF.items()
        if rank.again or (is_duel and (rank.stops_the_next or rank.reverses))
    )
    for is_duel in (False, True)
}


def can_run_out(view: View, hand: Sequence[Card], rank: str, color: Color) -> bool:
    """Whether a hand has a run that starts on this rank and colour."""
    return not FITTING[rank, color].isdisjoint(run_openers(view, hand))


def run_openers(view: View, hand: Sequence[Card]) -> tuple[Card, ...]:
    """Return the cards with which a run of this hand can begin."""
    return _openers(tuple(sorted(hand)), len(view.sizes) == 2, CLEAN_FINISH in view.rules)


@lru_cache(maxsize=20_000)
def _openers(hand: tuple[Card, ...], is_duel: bool, ends_on_number: bool) -> tuple[Card, ...]:
    if len(hand) == 1:
        return () if ends_on_number and EFFECT_OF[hand[0]].number is None else hand
    found = []
    for place, card in enumerate(hand):
        if card in KEEP_THE_TURN[is_duel]:
            after = _openers(hand[:place] + hand[place + 1 :], is_duel, ends_on_number)
            color = COLOR_OF[card]
            can_go_on = not color or not FITTING[RANK_OF[card], color].isdisjoint(after)
            if after and can_go_on:
                found.append(card)
    return tuple(found)


def colors_to_start(cards: tuple[Card, ...]) -> int:
    """Count the colours on which one of these cards can be played."""
    colors = {COLOR_OF[card] for card in cards}
    return len(COLORS) if None in colors else len(colors)

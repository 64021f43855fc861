"""Tips: one line on each thing that a new player will not have met."""

from collections.abc import Iterator

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import RANK_OF, RANKS
from uno_tui.core.view import View
from uno_tui.language import tr
from uno_tui.text import mercy
from uno_tui.text.effects import hits_its_own_player
from uno_tui.text.names import Names, sentence


def tips_for(view: View, names: Names, call_key: str = "") -> Iterator[tuple[str, str]]:
    """The tips that this moment calls for, as pairs of an id and a sentence."""
    if view.attack and moves.CHALLENGE in view.legal_moves:
        tip = tr(
            "A +{count} is a bluff if they held the old colour. Challenge, and they may draw.",
            count=RANKS[view.attack.rank].attack,
        )
        yield "challenge", tip
    if any(move.uno for move in view.legal_moves):
        yield "call", _about_calling(view, names, call_key)
    if any(move.all for move in view.legal_moves):
        yield "all", tr("To lay down all of one number, choose the card that is to end on top.")
    for card in dict.fromkeys(move.card for move in view.legal_moves if move.card):
        if hits_its_own_player(view, card):
            tip = tr("With two players in the round, your {card} hits you.", card=names.card(card))
            yield "own-player", tip
    if mercy.is_in_danger(view, view.seat):
        tip = tr(
            "With {cards} you are out of the round, and count {score}.",
            cards=names.cards(house.MERCY_LIMIT),
            score=names.score(house.OUT_POINTS),
        )
        yield "mercy", tip
    at_hand = [RANK_OF[view.top], *(RANK_OF[move.card] for move in view.legal_moves if move.card)]
    if rank := next((rank for rank in at_hand if RANKS[rank].deals), None):
        yield rank, _about_dealing(rank, names)
    if rank := next((rank for rank in at_hand if RANKS[rank].sends_back), None):
        tip = tr(
            "{rank:a} turns the play round, or throws an attack back at its sender.",
            rank=names.rank(rank),
        )
        yield rank, sentence(tip)


def _about_calling(view: View, names: Names, key: str) -> str:
    call = f"{names.call} ({key})" if key else names.call
    count = house.catch_penalty(view.rules)
    if len(view.hand) == 2:
        return tr(
            "Two left: call {call} before you play, or be caught and draw {count}.",
            call=call,
            count=count,
        )
    return tr(
        "To leave one: call {call} before you play, or be caught and draw {count}.",
        call=call,
        count=count,
    )


def _about_dealing(rank: str, names: Names) -> str:
    name = names.rank(rank)
    if RANKS[rank].wild:
        return tr("{rank} deals to the others until one of them gets the colour named.", rank=name)
    return tr("{rank} deals to the others until one of them gets its colour.", rank=name)

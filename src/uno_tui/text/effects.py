"""What an extra wild does, in words that are read from its effects."""

from uno_tui.core.cards import EFFECT_OF, Card
from uno_tui.text.names import sentence


def what_it_does(card: Card) -> str:
    """A clause, to follow the card's name."""
    rank = EFFECT_OF[card]
    if rank.moves_hands == "swap":
        return "its player swaps hands with anybody they choose"
    if rank.moves_hands:
        return "all the hands are shuffled together and dealt out again"
    if rank.attack:
        return f"the next player draws {rank.attack} and loses the turn"
    if rank.hits_all:
        return f"every other player draws {rank.hits_all}"
    if rank.until_color:
        return "the next player draws until the colour comes and loses a turn"
    if rank.again:
        return "its player takes another turn"
    assert rank.sheds, card
    return "all its player's cards of the colour named go down with it"


def in_full(card: Card) -> str:
    return f"{sentence(what_it_does(card))}. {_small_print(card)}".strip()


def _small_print(card: Card) -> str:
    rank = EFFECT_OF[card]
    if rank.moves_hands:
        start = "The next player is dealt to first. " if rank.moves_hands == "shuffle" else ""
        return f"{start}Nobody calls on such a play. As your last card it is a plain wild."
    if rank.attack:
        return "It is never a bluff, and cannot be challenged."
    if rank.hits_all:
        return "Nobody loses a turn."
    if rank.until_color:
        return "It cannot be answered."
    return "They have no effect, and shedding the whole hand goes out." if rank.sheds else ""

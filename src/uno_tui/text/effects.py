"""What an action card does, in words that are read from its rank's effects."""

from uno_tui.core.cards import EFFECT_OF, Card, Rank
from uno_tui.core.view import View, is_duel
from uno_tui.text.names import sentence

_MOVING_HANDS = {
    "swap": "its player swaps hands with anybody they choose",
    "pass": "every hand moves on one seat",
    "shuffle": "all the hands are shuffled together and dealt out again",
}


def _is_unfamiliar(rank: Rank) -> bool:
    """Whether it does something that no card of the boxed games does."""
    if not rank.is_action:
        return False
    if rank.wild:
        return not (rank.challengeable or rank.deals)
    return rank.effects not in (["attack"], ["reverses"])


# The cards to explain at the table, as even somebody who knows the game will not know them.
UNFAMILIAR = frozenset(card for card, rank in EFFECT_OF.items() if _is_unfamiliar(rank))


def its_color(rank: Rank) -> str:
    """The words for the colour that a card's effect goes by."""
    return "the colour named" if rank.wild else "its colour"


def what_it_does(card: Card) -> str:
    """An action card's effect as a clause, to follow the card's name."""
    rank = EFFECT_OF[card]
    if rank.moves_hands:
        return _MOVING_HANDS[rank.moves_hands]
    if rank.attack and rank.reverses:
        return f"play changes direction, and then the next player draws {rank.attack}"
    if rank.attack is not None:
        draws = f"draws {rank.attack} and " if rank.attack else ""
        return f"the next player {draws}loses the turn"
    if rank.reverses:
        return "play changes direction"
    if rank.deals:
        return f"the others are dealt cards until one of them gets {its_color(rank)}"
    if rank.hits_all:
        return f"every other player draws {rank.hits_all}"
    if rank.until_color:
        color = "the colour" if rank.wild else "its colour"
        return f"the next player draws until {color} comes and loses a turn"
    if rank.roulette:
        return "the next player names a colour and draws until it comes"
    if rank.again:
        return "its player takes another turn"
    if rank.sheds:
        return f"all its player's cards of {its_color(rank)} go down with it"
    raise ValueError(f"there are no words for what {card} does")


def hits_its_own_player(view: View, card: Card) -> bool:
    """Whether this card, played from the viewer's hand, would make the viewer face its draw."""
    rank = EFFECT_OF[card]
    return rank.reverses and bool(rank.attack) and is_duel(view) and len(view.hand) > 1


def in_full(card: Card) -> str:
    """An action card's effect as a sentence, followed by the details."""
    return f"{sentence(what_it_does(card))}. {_details(EFFECT_OF[card])}".strip()


def _details(rank: Rank) -> str:
    if rank.moves_hands:
        start = "The next player is dealt to first. " if rank.moves_hands == "shuffle" else ""
        as_last = "is a plain wild" if rank.wild else "just wins"
        return f"{start}You need not call with it. As your last card it {as_last}."
    if rank.reverses and rank.attack:
        return "They lose the turn. With two players, it hits you."
    if rank.reverses:
        return "With two players, you go again."
    if rank.attack:
        return "It is never a bluff, and cannot be challenged."
    if rank.deals:
        return "Nobody loses a turn. As the opening card or your last, it deals nothing."
    if rank.hits_all:
        return "Nobody loses a turn."
    if rank.until_color:
        return "It cannot be answered."
    if rank.roulette:
        return (
            "They draw face up, and lose the turn. A wild does not stop the draw. "
            "It cannot be answered, and is no answer itself."
        )
    if rank.sheds:
        return "They have no effect, and shedding the whole hand goes out."
    return ""

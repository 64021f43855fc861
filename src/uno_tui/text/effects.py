"""What an action card does, in words that are read from its rank's effects."""

from uno_tui.core.cards import EFFECT_OF, Card, Rank
from uno_tui.core.view import View, is_duel
from uno_tui.language import tr, trp
from uno_tui.text.names import sentence


def _is_unfamiliar(rank: Rank) -> bool:
    """Whether it does something that no card of the boxed games does."""
    if not rank.is_action:
        return False
    if rank.wild:
        return not (rank.challengeable or rank.deals)
    return rank.effects not in (["attack"], ["reverses"])


# The cards to explain at the table, as even somebody who knows the game will not know them.
UNFAMILIAR = frozenset(card for card, rank in EFFECT_OF.items() if _is_unfamiliar(rank))


def what_it_does(card: Card) -> str:
    """An action card's effect as a clause, to follow the card's name and a colon."""
    rank = EFFECT_OF[card]
    if rank.moves_hands:
        return _how_it_moves_hands(rank)
    if rank.attack is not None:
        return _how_it_attacks(rank)
    if rank.deals or rank.until_color or rank.sheds:
        return _by_the_color_named(rank) if rank.wild else _by_its_color(rank)
    if rank.reverses:
        return trp("what a card does", "play changes direction")
    if rank.hits_all:
        return trp("what a card does", "every other player draws {count}", count=rank.hits_all)
    if rank.roulette:
        return trp("what a card does", "the next player names a colour and draws until it comes")
    if rank.again:
        return trp("what a card does", "its player takes another turn")
    raise ValueError(f"there are no words for what {card} does")


def _how_it_moves_hands(rank: Rank) -> str:
    if rank.moves_hands == "swap":
        return trp("what a card does", "its player swaps hands with anybody they choose")
    if rank.moves_hands == "pass":
        return trp("what a card does", "every hand moves on one seat")
    return trp("what a card does", "all the hands are shuffled together and dealt out again")


def _how_it_attacks(rank: Rank) -> str:
    if not (count := rank.attack):
        return trp("what a card does", "the next player loses the turn")
    if rank.reverses:
        return trp(
            "what a card does",
            "play changes direction, and then the next player draws {count}",
            count=count,
        )
    return trp("what a card does", "the next player draws {count} and loses the turn", count=count)


def _by_the_color_named(rank: Rank) -> str:
    if rank.deals:
        return trp(
            "what a card does", "the others are dealt cards until one of them gets the colour named"
        )
    if rank.until_color:
        return trp(
            "what a card does", "the next player draws until the colour comes and loses a turn"
        )
    return trp("what a card does", "all its player's cards of the colour named go down with it")


def _by_its_color(rank: Rank) -> str:
    if rank.deals:
        return trp(
            "what a card does", "the others are dealt cards until one of them gets its colour"
        )
    if rank.until_color:
        return trp(
            "what a card does", "the next player draws until its colour comes and loses a turn"
        )
    return trp("what a card does", "all its player's cards of its colour go down with it")


def hits_its_own_player(view: View, card: Card) -> bool:
    """Whether this card, played from the viewer's hand, would make the viewer face its draw."""
    rank = EFFECT_OF[card]
    return rank.reverses and bool(rank.attack) and is_duel(view) and len(view.hand) > 1


def in_full(card: Card) -> str:
    """An action card's effect as a sentence, followed by the details."""
    return f"{sentence(what_it_does(card))}. {_details(EFFECT_OF[card])}".strip()


def _details(rank: Rank) -> str:
    if rank.moves_hands:
        told = [tr("The next player is dealt to first.")] if rank.moves_hands == "shuffle" else []
        if rank.wild:
            told.append(tr("You need not call with it. As your last card it is a plain wild."))
        else:
            told.append(tr("You need not call with it. As your last card it just wins."))
        return " ".join(told)
    if rank.reverses and rank.attack:
        # Translators: "they" is the next player, who has had to draw.
        return tr("They lose the turn. With two players, it hits you.")
    if rank.reverses:
        return tr("With two players, you go again.")
    if rank.attack:
        return tr("It is never a bluff, and cannot be challenged.")
    if rank.deals:
        return tr("Nobody loses a turn. As the opening card or your last, it deals nothing.")
    if rank.hits_all:
        return tr("Nobody loses a turn.")
    if rank.until_color:
        # Translators: "it" is a card. To answer one is to pass its draw on with another.
        return tr("It cannot be answered.")
    if rank.roulette:
        # Translators: "they" is the next player, and "it" is the roulette card.
        return tr(
            "They draw face up, and lose the turn. A wild does not stop the draw. "
            "It cannot be answered, and is no answer itself."
        )
    if rank.sheds:
        # Translators: "they" are the cards that go down with this one.
        return tr("They have no effect, and shedding the whole hand goes out.")
    return ""

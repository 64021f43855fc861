"""The editions, as data. A new edition is one more entry in EDITIONS."""

from collections.abc import Iterable

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import ANIMALS, COLOR_OF, NUMBERS, RANK_OF, Card, in_each_color
from uno_tui.core.errors import SetupError, quoted


class Words(Struct, frozen=True):
    """What an edition calls its things."""

    card: str = "card"
    pile: str = "draw pile"
    hand: str = "hand"
    call: str = "UNO!"
    score: str = "points"


class Edition(Struct, frozen=True):
    id: str
    title: str
    deck: tuple[Card, ...]
    names: dict[str, str]  # rank -> name, where that is not the rank itself
    house_rules: tuple[str, ...]
    usual_rules: tuple[str, ...] = ()  # on unless switched off, in the menu and `uno play`
    words: Words = Words()
    hand_size: int = 7
    most_players: int = 10
    target: int = 500
    youngest_starts: bool = False  # else the players draw for dealer
    opening_attack: bool = True
    has_barn: bool = False  # a covered figure goes back into the barn: no discard pile
    draw_by_choice: bool = True
    late_call: bool = True
    scores_hands: bool = True  # else a round won scores 1

    def rank_name(self, rank: str) -> str:
        return self.names.get(rank, rank)

    def card_name(self, card: Card) -> str:
        color, name = COLOR_OF[card], self.rank_name(RANK_OF[card])
        return f"{color} {name}" if color else name

    def full_deck(self, rules: Iterable[str]) -> list[Card]:
        deck = list(self.deck)
        for rule in sorted(rules):
            deck += house.HOUSE_RULES[rule].cards
        return deck

    def check_rules(self, rules: Iterable[str]) -> tuple[str, ...]:
        """The chosen house rules, once each and in the edition's order."""
        chosen = [rules] if isinstance(rules, str) else list(rules)
        for rule in chosen:
            if rule not in self.house_rules:
                offered = ", ".join(self.house_rules)
                raise SetupError(f"{self.title} has no house rule {quoted(rule)}; it has {offered}")
        return tuple(rule for rule in self.house_rules if rule in chosen)


_CLASSIC_DECK = (
    in_each_color("0")
    + in_each_color(*NUMBERS[1:], "skip", "reverse", "draw2") * 2
    + ("wild", "wild4") * 4
)
_WILD_NAMES = {"wild": "Wild", "wild4": "Wild Draw Four"}
_CARD_RULES = (
    house.STACKING,
    house.NO_BLUFFING,
    house.SEVEN_ZERO,
    house.JUMP_IN,
    house.DRAW_TO_MATCH,
    house.FORCE_PLAY,
)

EDITIONS = {
    edition.id: edition
    for edition in (
        Edition(
            id="angry-birds",
            title="UNO Angry Birds",
            deck=_CLASSIC_DECK + ("king-pig",) * 4,
            names={
                "skip": "Block",
                "reverse": "Turn the Tables",
                "draw2": "Hit",
                "boomerang": "Boomerang",
                **_WILD_NAMES,
                "king-pig": "King Pig",
                "angry-birds": "Angry Birds",
            },
            house_rules=(house.BONUS_CARDS, *_CARD_RULES),
            usual_rules=(house.BONUS_CARDS,),
        ),
        Edition(
            id="classic",
            title="Classic UNO",
            deck=_CLASSIC_DECK,
            names={"skip": "Skip", "reverse": "Reverse", "draw2": "Draw Two", **_WILD_NAMES},
            house_rules=_CARD_RULES,
        ),
        Edition(
            id="moo",
            title="UNO Moo",
            deck=in_each_color(*ANIMALS, "skunk") + ("farmer",) * 4,
            names={},
            house_rules=(house.NO_STICKERS,),
            words=Words("figure", "barn", "haystack", "UNO Moo!", "rounds"),
            hand_size=5,
            most_players=4,
            target=1,
            youngest_starts=True,
            opening_attack=False,
            has_barn=True,
            draw_by_choice=False,
            late_call=False,
            scores_hands=False,
        ),
    )
}
DEFAULT_EDITION = "angry-birds"


def find_edition(name: str) -> Edition:
    if name not in EDITIONS:
        raise SetupError(f"there is no edition {quoted(name)}; there are {', '.join(EDITIONS)}")
    return EDITIONS[name]

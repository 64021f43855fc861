"""The editions, as data. A new edition is one more entry in EDITIONS."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.cards import ANIMALS, COLOR_OF, NUMBERS, RANK_NAMES, RANK_OF, Card, in_each_color
from uno_tui.core.errors import SetupError, nearest, quoted
from uno_tui.core.extras import NO_EXTRAS, USUAL_NAMES, Extras, checked_extras


class Words(Struct, frozen=True):
    """What an edition calls its things."""

    card: str = "card"
    pile: str = "draw pile"
    hand: str = "hand"
    call: str = "UNO!"
    score: str = "points"


class Edition(Struct, frozen=True):
    """A box of UNO: its deck, names and rules, and any extra wilds that a table has added."""

    id: str
    title: str
    deck: tuple[Card, ...]
    names: dict[str, str]  # rank -> name, where the edition renames it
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
    most_dealt: int = 75  # to all the hands together; a number is then always left to turn up
    takes_extras: bool = True
    extras: Extras = NO_EXTRAS  # those that are in `deck`

    def with_extras(self, counts: Mapping[Card, int], names: Mapping[Card, str]) -> "Edition":
        """Add extra wilds to the deck, some under a family's own names. Raises SetupError."""
        if not (extras := checked_extras(counts)):
            return self
        if not self.takes_extras:
            raise SetupError(f"{self.title} takes no extra wilds")
        own = {card: name for card, name in names.items() if card in extras}
        return replace(self, deck=self.deck + extras.cards(), names=self.names | own, extras=extras)

    @property
    def own_names(self) -> dict[Card, str]:
        """What a family calls its extra wilds, where that is not the usual name."""
        return {c: name for c in self.extras if (name := self.rank_name(c)) != USUAL_NAMES[c]}

    def rank_name(self, rank: str) -> str:
        return self.names.get(rank) or RANK_NAMES.get(rank, rank)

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
        if not chosen:
            return ()
        for rule in chosen:
            if rule not in self.house_rules:
                is_anothers = isinstance(rule, str) and rule in house.HOUSE_RULES
                offered = f"it has {', '.join(self.house_rules)}"
                advice = offered if is_anothers else nearest(rule, self.house_rules)
                raise SetupError(f"{self.title} has no house rule {quoted(rule)}; {advice}")
        return tuple(rule for rule in self.house_rules if rule in chosen)


_CLASSIC_DECK = (
    in_each_color("0")
    + in_each_color(*NUMBERS[1:], "skip", "reverse", "draw2") * 2
    + ("wild", "wild4") * 4
)

EDITIONS = {
    edition.id: edition
    for edition in (
        Edition(
            id="angry-birds",
            title="UNO Angry Birds",
            deck=_CLASSIC_DECK + ("king-pig",) * 4,
            names={"skip": "Block", "reverse": "Turn the Tables", "draw2": "Hit"},
            house_rules=house.offered_by("angry-birds"),
            usual_rules=(house.BONUS_CARDS,),
        ),
        Edition(
            id="classic",
            title="Classic UNO",
            deck=_CLASSIC_DECK,
            names={},
            house_rules=house.offered_by("classic"),
        ),
        Edition(
            id="moo",
            title="UNO Moo",
            deck=in_each_color(*ANIMALS, "skunk") + ("farmer",) * 4,
            names={},
            house_rules=house.offered_by("moo"),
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
            most_dealt=21,
            takes_extras=False,
        ),
    )
}
DEFAULT_EDITION = "angry-birds"


def find_edition(name: str) -> Edition:
    if name not in EDITIONS:
        raise SetupError(f"there is no edition {quoted(name)}; there are {', '.join(EDITIONS)}")
    return EDITIONS[name]

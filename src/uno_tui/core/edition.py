"""An edition: a box of UNO as it is played with."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.box import Box
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, RANK_NAMES, RANK_OF, RANKS, Card
from uno_tui.core.errors import SetupError, nearest, quoted
from uno_tui.core.extras import NO_EXTRAS, Extras, checked_extras
from uno_tui.core.pictures import Picture
from uno_tui.core.shown_text import name_key
from uno_tui.language import Phrase, Wording, noun, phrase
from uno_tui.language.messages import NAME


class Words(Struct, frozen=True):
    """What an edition calls its things."""

    card: str = "card"
    pile: str = "draw pile"
    hand: str = "hand"
    call: str = "UNO!"
    score: str = "points"


def colored(color: str | None, rank: Wording) -> Wording:
    """Join a colour, if there is one, to a rank's name, so that the two agree."""
    return Phrase("{color} {rank}", {"color": noun(color), "rank": rank}, NAME) if color else rank


class Edition(Struct, frozen=True, kw_only=True):
    """A box of UNO: its deck, names, pictures and rules, and any extra wilds that a table added."""

    id: str
    title: str
    box: Box | None = None  # of a family's own edition, which is kept wherever its id is
    deck: tuple[Card, ...] = ()
    names: dict[str, str] = {}  # rank -> name, where the edition renames it
    own_names: dict[str, str] = {}  # those of them that a family chose, which go on the cards
    points_of: dict[Card, int]
    pictures: dict[str, Picture] = {}  # by rank; also "back", the scenery and the textures
    samples: dict[str, tuple[Card, ...]] = {}  # cards to show off, by where they are shown
    theme: str
    cast: str
    always: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()  # those that it offers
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
    most_dealt: int = 75  # to all the hands together; a card that opens is then always left
    takes_extras: bool = True
    extras: Extras = NO_EXTRAS  # those that are in `deck`
    extra_names: dict[Card, str] = {}  # what a table calls them, where the edition does not

    def __hash__(self) -> int:
        return hash(self.id)

    def with_extras(self, counts: Mapping[Card, int], names: Mapping[Card, str]) -> "Edition":
        """Add extra wilds to the deck, some under a family's own names. Raises SetupError."""
        if not (extras := checked_extras(counts)):
            return self
        if not self.takes_extras:
            raise SetupError(phrase("{edition} takes no extra wilds", edition=self.title_noun))
        own = {c: names[c] for c in extras if c in names and names[c] != self.rank_name(c)}
        return replace(
            self,
            deck=self.deck + extras.cards(),
            names=self.names | own,
            own_names=self.own_names | own,
            extras=extras,
            extra_names=own,
        )

    @property
    def title_noun(self) -> Wording:
        """The title, for a reader. One that a family gave is not translated."""
        return self.title if self.box else noun(self.title)

    @property
    def piece_noun(self) -> Phrase:
        """What is played with, for a reader: "card" or "figure"."""
        return noun(self.words.card)

    @property
    def pieces_noun(self) -> Phrase:
        """What is played with, for a reader: "cards" or "figures"."""
        return noun(f"{self.words.card}s")

    def rank_noun(self, rank: str) -> Wording:
        """Return a rank's name, for a reader. One that a family gave is not translated."""
        return self.own_names.get(rank) or noun(self.rank_name(rank))

    def card_noun(self, card: Card) -> Wording:
        """Return a card's name, for a reader."""
        return colored(COLOR_OF[card], self.rank_noun(RANK_OF[card]))

    def rank_name(self, rank: str) -> str:
        """Return a rank's name in English, as files and programs have it."""
        return self.names.get(rank) or RANK_NAMES.get(rank, rank)

    def card_name(self, card: Card) -> str:
        color, name = COLOR_OF[card], self.rank_name(RANK_OF[card])
        return f"{color} {name}" if color else name

    def points(self, hand: Iterable[Card]) -> int:
        """What a hand counts at the end of a round."""
        return sum(map(self.points_of.__getitem__, hand))

    def rank_points(self, rank: str) -> int:
        return self.points_of[rank if RANKS[rank].wild else f"red-{rank}"]

    def worth(self, piece: str) -> int:
        """The points of a card, or of what a score pad holds: a rank, some points, or OUT."""
        if piece == house.OUT:
            return house.OUT_POINTS
        return int(piece) if piece.isdigit() else self.rank_points(RANK_OF.get(piece, piece))

    def is_repriced(self, piece: str) -> bool:
        """Whether this is a number that counts other than its face value."""
        return piece.isdigit() and piece in RANKS and self.rank_points(piece) != int(piece)

    def full_deck(self, rules: Iterable[str]) -> list[Card]:
        """Every card that is played with under these rules, and those that are always on."""
        deck = list(self.deck)
        for rule in sorted({*rules, *self.always}):
            deck += house.HOUSE_RULES[rule].cards
        return deck

    def in_force(self, rules: Sequence[str]) -> tuple[str, ...]:
        """The chosen house rules together with those that are always on."""
        return house.in_order({*rules, *self.always})

    def most_dealt_under(self, rules: Sequence[str]) -> int:
        """How many cards all the hands may take, so that one is left to open the round."""
        if house.NUMBER_START not in self.in_force(rules):
            return self.most_dealt
        numbers = sum(EFFECT_OF[card].number is not None for card in self.deck)
        return min(self.most_dealt, max(0, numbers - 1))

    def check_rules(self, chosen: Sequence[str]) -> tuple[str, ...]:
        """The chosen house rules, once each and in order, less those that are always on."""
        if not chosen:
            return ()
        for rule in chosen:
            if rule not in self.house_rules and rule not in self.always:
                raise SetupError(
                    phrase(
                        "{edition} has no house rule {typed}; {advice}",
                        edition=self.title_noun,
                        typed=quoted(rule),
                        advice=self._in_place_of(rule),
                    )
                )
        return tuple(rule for rule in self.house_rules if rule in chosen)

    def _in_place_of(self, rule: object) -> Phrase:
        """Say what could be chosen in place of a house rule that it does not offer."""
        if not (isinstance(rule, str) and rule in house.HOUSE_RULES):
            return nearest(rule, house.HOUSE_RULES)
        if not self.house_rules:
            # Translators: the edition has no house rules at all. It follows a semicolon.
            return phrase("it has none")
        # Translators: the house rules that the edition has. It follows a semicolon.
        return phrase("it has {rules}", rules=", ".join(self.house_rules))

    def check_no_two_alike(self) -> None:
        """Raise SetupError if a name that a family chose is also another card's."""
        deck = set(self.full_deck(self.house_rules))
        for rank, name in self.own_names.items():
            others = [card for card in deck if RANK_OF[card] != rank]
            taken = {*map(self.card_name, others), *(self.rank_name(RANK_OF[c]) for c in others)}
            if name_key(name) in map(name_key, taken):
                raise SetupError(phrase("two cards are called {name}", name=quoted(name)))

"""What things are called at one particular table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, Protocol, Self

from msgspec import Struct, field

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, ORDER_OF, RANK_OF, RANKS, Card
from uno_tui.core.edition import Edition, colored
from uno_tui.core.game import Game
from uno_tui.core.rule_set import CHANGED
from uno_tui.core.scoring import STANDARD, Terms
from uno_tui.core.setup import Player
from uno_tui.language import (
    Noun,
    Phrase,
    Wording,
    as_noun,
    cached_by_language,
    current_language,
    marked,
    noun,
    nphrase,
    tr,
    translated,
    trn,
    trp,
)
from uno_tui.language.catalogues import ENGLISH
from uno_tui.language.messages import NAME
from uno_tui.language.phrases import in_form

if TYPE_CHECKING:
    from uno_tui.core.moves import Move
    from uno_tui.core.sheet import Entrant

# What an animal is called under no-stickers, where only its texture shows.
TEXTURES = {
    "cow": noun("patches"),
    "pig": noun("dots"),
    "sheep": noun("waves"),
    "chicken": noun("zigzag"),
    "dog": noun("stripes"),
}
# These stand in saves and rooms for somebody who has given no name.
_STAND_INS = (marked("You", "player"), marked("Host", "player"), marked("The sender", "player"))
_RANK_ORDER = list(RANKS)


class _Table(Protocol):
    """A match, or a score sheet."""

    @property
    def game(self) -> Game: ...
    @property
    def players(self) -> Sequence[Player | Entrant]: ...


class Names(Struct, frozen=True, cache_hash=True):
    """The names of one table's players and cards, and the grammar that goes with them."""

    edition: Edition
    rules: tuple[str, ...]
    players: tuple[str, ...] = ()
    you: int | None = None  # the seat that is spoken to as "you"
    language: str = field(default_factory=current_language)  # so that caches keep readers apart

    @classmethod
    def of(cls, table: _Table, you: int | None = None) -> Self:
        """The names at a match or a score sheet."""
        return cls(table.game.edition, table.game.rules, tuple(p.name for p in table.players), you)

    @classmethod
    def for_seats(cls, table: _Table, seats: Sequence[int]) -> Self:
        """The names for whoever plays these seats.

        A lone person is spoken to as "you", unless that is a player's name.
        """
        game, players = table.game, tuple([player.name for player in table.players])
        is_you = len(seats) == 1 and "you" not in map(str.lower, players)
        return cls(game.edition, game.rules, players, seats[0] if is_you else None)

    def is_you(self, seat: int) -> bool:
        return seat == self.you or self.players[seat].lower() == "you"

    def name(self, seat: int) -> str:
        """Return a player's name, as a label or for a place in a message."""
        return shown_name(self.players[seat])

    def label(self, seat: int) -> str:
        """Return a player's name, or "You", for a list or a heading."""
        return translated("You", "player") if self.is_you(seat) else self.name(seat)

    def group(self, seats: Sequence[int]) -> str:
        """Return several players as the subject of a sentence, with the reader first."""
        return listing([self.label(seat) for seat in sorted(seats, key=self.is_you, reverse=True)])

    def has_you(self, seats: Iterable[int]) -> bool:
        """Whether the reader is among some players, which changes the verb in some languages."""
        return any(map(self.is_you, seats))

    def about(self, seat: int, to_you: str, of_another: str, /, **places: object) -> Phrase:
        """Choose between two messages: one speaks to the reader, and the other has {player}."""
        english = to_you if self.is_you(seat) else of_another
        return Phrase(english, {"player": self.name(seat), **places})

    def about_two(
        self, seat: int, other: int, by_you: str, to_you: str, of_others: str, /, **places: object
    ) -> Phrase:
        """Choose among three messages about what {player} does to {other}."""
        english = by_you if self.is_you(seat) else to_you if self.is_you(other) else of_others
        return Phrase(english, {"player": self.name(seat), "other": self.name(other), **places})

    @property
    def title(self) -> str:
        return as_noun(self.edition.title_noun)

    @property
    def piece(self) -> str:
        """What is played with: "card" or "figure"."""
        return as_noun(self.edition.piece_noun)

    @property
    def pieces(self) -> str:
        """What is played with: "cards" or "figures"."""
        return as_noun(self.edition.pieces_noun)

    @property
    def pile(self) -> str:
        """What is drawn from: "draw pile" or "barn"."""
        return as_noun(noun(self.edition.words.pile))

    @property
    def holding(self) -> str:
        """What a player holds: "hand" or "haystack"."""
        return as_noun(noun(self.edition.words.hand))

    @property
    def call(self) -> str:
        """What is called with one card left: "UNO!"."""
        return as_noun(noun(self.edition.words.call))

    def rank(self, rank: str) -> str:
        return as_noun(self._rank(rank))

    @cached_by_language(2048)
    def card(self, card: Card) -> str:
        return as_noun(colored(COLOR_OF[card], self._rank(RANK_OF[card])))

    def _rank(self, rank: str) -> Wording:
        if house.NO_STICKERS in self.rules and rank in TEXTURES:
            return TEXTURES[rank]
        return self.edition.rank_noun(rank)

    @cached_by_language(512)
    def cards(self, count: int) -> str:
        """A count of pieces: "a card" or "3 figures"."""
        match piece := self.edition.words.card:
            case "card":
                return as_noun(nphrase("a card", "{count} cards", count))
            case "figure":
                return as_noun(nphrase("a figure", "{count} figures", count))
        # Translators: {piece} is a word that a family chose, in place of "card".
        return trn("a {piece}", "{count} {piece}s", count, piece=piece)

    @cached_by_language(512)
    def counted(self, count: int) -> str:
        """A count of pieces, always in figures: "1 card" or "3 figures"."""
        match piece := self.edition.words.card:
            case "card":
                return as_noun(nphrase("{count} card", "{count} cards", count))
            case "figure":
                return as_noun(nphrase("{count} figure", "{count} figures", count))
        # Translators: {piece} is a word that a family chose, in place of "card".
        return trn("{count} {piece}", "{count} {piece}s", count, piece=piece)

    def hand(self, cards: Sequence[Card]) -> str:
        """The names of some cards, in order and with commas between."""
        if not all(card in COLOR_OF for card in cards):  # a score pad's ranks and points
            return with_commas([self.rank(rank) for rank in cards])
        return with_commas([self.card(card) for card in in_order(cards)])

    @cached_by_language(512)
    def score(self, amount: int) -> str:
        """An amount with its unit: "1 point" or "2 rounds"."""
        match unit := self.edition.words.score:
            case "points":
                return as_noun(nphrase("{count} point", "{count} points", amount))
            case "rounds":
                return as_noun(nphrase("{count} round", "{count} rounds", amount))
        return f"{amount} {unit.removesuffix('s') if amount == 1 else unit}"

    def goal(self, terms: Terms) -> str:
        """How a match ends, as in "first to 500 points"."""
        if terms.is_one_round:
            length = tr("a single round")
        elif terms.rounds:
            length = trn("{count} round", "{count} rounds", terms.rounds)
        elif terms.way.lowest_wins:
            length = tr("ends at {score}", score=self.score(terms.target))
        else:
            length = tr("first to {score}", score=self.score(terms.target))
        if terms.scoring == STANDARD:
            return length
        return f"{within_a_sentence(translated(terms.way.title))}, {length}"

    def move(self, move: Move) -> str:
        """A move as advice: "play Wild and name blue"."""
        color = move.color and color_name(move.color)
        if not move.card:
            return trp("advice", "name {color}", color=color) if color else _advice(move.kind)
        card, rank = self.card(move.card), self.rank(RANK_OF[move.card])
        if move.swap is None:
            if color:
                return trp("advice", "play {card} and name {color}", card=card, color=color)
            if move.all:
                return trp("advice", "play {card} with all your {rank}s", card=card, rank=rank)
            return trp("advice", "play {card}", card=card)
        player = self.name(move.swap)
        if not color:
            return trp("advice", "play {card} and swap with {player}", card=card, player=player)
        return trp(
            "advice",
            "play {card} and name {color} and swap with {player}",
            card=card,
            color=color,
            player=player,
        )


def _advice(kind: str) -> str:
    """Name a move that is not a play."""
    words = {
        "draw": marked("draw", "advice"),
        "pass": marked("pass", "advice"),
        "accept": marked("accept", "advice"),
        "challenge": marked("challenge", "advice"),
        "catch": marked("catch", "advice"),
        "uno": marked("uno", "advice"),
        "deal": marked("deal", "advice"),
    }
    return translated(words.get(kind, kind), "advice")


def shown_name(name: str) -> str:
    """Return a player's name as it is shown. Only what stands in for a name is translated."""
    return translated(name, "player") if name in _STAND_INS else name


def shown_title(title: str) -> str:
    """Return an edition's stored title as it is shown. Only a shipped one's is in a catalogue."""
    return translated(title, NAME)


def shown_rule_set(title: str, may_be_shipped: bool = True) -> str:
    """Return a rule set's title as it is shown. Only a shipped one's name is in a catalogue."""
    name = title.removesuffix(CHANGED)
    name = translated(name, "rule set") if may_be_shipped else name
    # Translators: a rule set that is not played just as it is kept.
    return tr("{name} (changed)", name=name) if title.endswith(CHANGED) else name


def color_name(color: str) -> str:
    return as_noun(noun(color))


def sentence(text: str) -> str:
    """The text with its first letter in capitals, unless it starts with the name of a file."""
    if text.partition(" ")[0].rstrip(":").endswith((".toml", ".json", ".jsonl")):
        return text
    return text[:1].upper() + text[1:]


def within_a_sentence(text: str) -> str:
    """The text without its opening capital. Only in English is that sure to be right."""
    return text[:1].lower() + text[1:] if current_language() == ENGLISH else text


def in_a_sentence(error: Exception) -> str:
    """An error's message, with a capital and a full stop."""
    return f"{sentence(str(error))}."


def with_commas(things: Sequence[str]) -> str:
    """Things joined as in "a, b, c". A form that is asked of the list is asked of each."""
    if current_language() == ENGLISH:
        return ", ".join(things)
    return Noun.of(lambda form: ", ".join(in_form(thing, form) for thing in things))


def listing(things: Sequence[str], last: Literal["and", "or"] = "and") -> str:
    """Things joined as in "a, b and c". A form that is asked of the list is asked of each."""
    if len(things) < 2:
        return things[0] if things else ""

    def joined(form: str) -> str:
        *others, final = (in_form(thing, form) for thing in things)
        if last == "or":
            return trp("list", "{others} or {last}", others=", ".join(others), last=final)
        return trp("list", "{others} and {last}", others=", ".join(others), last=final)

    return joined("") if current_language() == ENGLISH else Noun.of(joined)


def standings(players: Iterable[str], totals: Iterable[int]) -> str:
    """Each player with their total: "Ann 120, Bo 45"."""
    pairs = zip(map(shown_name, players), totals, strict=True)
    return ", ".join(f"{name} {total}" for name, total in pairs)


def in_order(hand: Sequence[Card], order: str = "color") -> list[Card]:
    """A hand sorted by "color" or by "rank", or left as "dealt"."""
    if order == "dealt":
        return list(hand)
    by_color = sorted(hand, key=ORDER_OF.__getitem__)
    if order == "rank":
        by_color.sort(key=lambda card: _RANK_ORDER.index(RANK_OF[card]))
    return by_color

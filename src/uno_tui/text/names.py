"""What things are called at one particular table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, Self

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, ORDER_OF, RANK_OF, RANKS, Card
from uno_tui.core.edition import Edition
from uno_tui.core.game import Game
from uno_tui.core.scoring import STANDARD, Terms
from uno_tui.core.setup import Player

if TYPE_CHECKING:
    from uno_tui.core.moves import Move
    from uno_tui.core.sheet import Entrant

# What an animal is called under no-stickers, where only its texture shows.
TEXTURES = {
    "cow": "patches",
    "pig": "dots",
    "sheep": "waves",
    "chicken": "zigzag",
    "dog": "stripes",
}
NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_RANK_ORDER = list(RANKS)


class _Table(Protocol):
    """A match, or a score sheet."""

    @property
    def game(self) -> Game: ...
    @property
    def players(self) -> Sequence[Player | Entrant]: ...


class Names(Struct, frozen=True):
    """The names of one table's players and cards, and the grammar that goes with them."""

    edition: Edition
    rules: tuple[str, ...]
    players: tuple[str, ...] = ()
    you: int | None = None  # the seat that is spoken to as "you"

    @classmethod
    def of(cls, table: _Table, you: int | None = None) -> Self:
        """The names at a match or a score sheet."""
        return cls(table.game.edition, table.game.rules, tuple(p.name for p in table.players), you)

    @classmethod
    def for_seats(cls, table: _Table, seats: Sequence[int]) -> Self:
        """The names for whoever plays these seats.

        A lone person is spoken to as "you", unless that is a player's name.
        """
        named_you = any(player.name.lower() == "you" for player in table.players)
        return cls.of(table, seats[0] if len(seats) == 1 and not named_you else None)

    def is_you(self, seat: int) -> bool:
        return seat == self.you or self.players[seat].lower() == "you"

    def who(self, seat: int) -> str:
        """A player as the object of a sentence: "you" or "Bo"."""
        return "you" if self.is_you(seat) else self.players[seat]

    def whose(self, seat: int) -> str:
        """A player as an owner: "your" or "Bo's"."""
        return "your" if self.is_you(seat) else f"{self.players[seat]}'s"

    def does(self, seat: int, verb: str) -> str:
        """A player with a verb: "You play" or "Bo plays"."""
        return f"{'You' if self.is_you(seat) else self.players[seat]} {self.verb(seat, verb)}"

    def together(self, seats: Sequence[int], verb: str) -> str:
        """One or more players with a verb: "Bo wins" or "Ann and Cy win"."""
        if len(seats) == 1:
            return self.does(seats[0], verb)
        who = [self.who(seat) for seat in sorted(seats, key=self.is_you, reverse=True)]
        return f"{listing(['You', *who[1:]] if who[0] == 'you' else who)} {verb}"

    def verb(self, seat: int, verb: str) -> str:
        """A verb in the form that agrees with a player: "play" or "plays"."""
        if self.is_you(seat) or not verb:
            return verb
        first, space, rest = verb.partition(" ")
        regular = first + ("es" if first.endswith(("s", "ch", "o")) else "s")
        return {"are": "is", "were": "was", "have": "has"}.get(first, regular) + space + rest

    def rank(self, rank: str) -> str:
        if house.NO_STICKERS in self.rules and rank in TEXTURES:
            return TEXTURES[rank]
        return self.edition.rank_name(rank)

    def card(self, card: Card) -> str:
        color, name = COLOR_OF[card], self.rank(RANK_OF[card])
        return f"{color} {name}" if color else name

    def cards(self, count: int) -> str:
        """A count of pieces: "a card" or "3 figures"."""
        piece = self.edition.words.card
        return f"a {piece}" if count == 1 else f"{count} {piece}s"

    def hand(self, cards: Sequence[Card]) -> str:
        """The names of some cards, in order and with commas between."""
        if not all(card in COLOR_OF for card in cards):  # a score pad's ranks and points
            return ", ".join(map(self.rank, cards))
        return ", ".join(map(self.card, in_order(cards)))

    def score(self, amount: int) -> str:
        """An amount with its unit: "1 point" or "2 rounds"."""
        unit = self.edition.words.score
        return f"{amount} {unit.removesuffix('s') if amount == 1 else unit}"

    def goal(self, terms: Terms) -> str:
        """How a match ends, as in "first to 500 points"."""
        way = "" if terms.scoring == STANDARD else f"{terms.way.title.lower()}, "
        if (terms.rounds or terms.target) == 1:
            return f"{way}a single round"
        if terms.rounds:
            return f"{way}{terms.rounds} rounds"
        until = "ends at" if terms.way.lowest_wins else "first to"
        return f"{way}{until} {self.score(terms.target)}"

    def move(self, move: Move) -> str:
        """A move as advice: "play Wild and name blue"."""
        if not move.card:
            return f"name {move.color}" if move.color else move.kind
        text = f"play {self.card(move.card)}"
        if move.color:
            text += f" and name {move.color}"
        if move.all:
            text += f" with all your {RANK_OF[move.card]}s"
        if move.swap is not None:
            text += f" and swap with {self.who(move.swap)}"
        return text


def sentence(text: str) -> str:
    """The text with its first letter in capitals, unless it starts with the name of a file."""
    if text.partition(" ")[0].rstrip(":").endswith((".toml", ".json", ".jsonl")):
        return text
    return text[:1].upper() + text[1:]


def in_a_sentence(error: Exception) -> str:
    """An error's message, with a capital and a full stop."""
    return f"{sentence(str(error))}."


def listing(things: Sequence[str], last: str = "and") -> str:
    """Things joined as in "a, b and c"; `last` is the word before the last one."""
    return f"{', '.join(things[:-1])} {last} {things[-1]}" if len(things) > 1 else "".join(things)


def standings(players: Iterable[str], totals: Iterable[int]) -> str:
    """Each player with their total: "Ann 120, Bo 45"."""
    return ", ".join(f"{name} {total}" for name, total in zip(players, totals, strict=True))


def in_order(hand: Sequence[Card], order: str = "color") -> list[Card]:
    """A hand sorted by "color" or by "rank", or left as "dealt"."""
    if order == "dealt":
        return list(hand)
    by_color = sorted(hand, key=ORDER_OF.__getitem__)
    if order == "rank":
        by_color.sort(key=lambda card: _RANK_ORDER.index(RANK_OF[card]))
    return by_color

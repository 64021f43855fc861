"""Cards and figures. A card is its notation, such as "red-5"; the tables here say what it is."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

Color = Literal["red", "yellow", "green", "blue"]
COLORS: tuple[Color, ...] = ("red", "yellow", "green", "blue")


LARGEST_DRAW = 10  # that one card may declare


class Rank(Struct, frozen=True):
    """A number, symbol or animal, and what playing it does. Code reads this, never its id.

    A card's colour is its own, or the one named if it is wild. A rank has at most one effect,
    except that a card may both reverse and make the next player draw. A declaration that the
    rules cannot carry out raises ValueError.
    """

    points: int
    name: str = ""  # what players call it, unless an edition renames it; by default its id

    # What it is
    number: int | None = None
    animal: bool = False  # without stickers, it may be played where it does not match
    wild: bool = False
    opens: bool = True  # if not, it goes back into the deck when turned up as the opening card

    # Its effect
    attack: int | None = None  # the next player draws this many and loses the turn
    reverses: bool = False  # the direction of play turns, before any attack
    deals: bool = False  # the others are dealt cards until one of them gets its colour
    moves_hands: Literal["swap", "pass", "shuffle"] | None = None  # a number: under seven-zero
    hits_all: int = 0  # every other player draws this many, and keeps the turn
    until_color: bool = False  # the next player draws until its colour comes, and loses the turn
    roulette: bool = False  # likewise, but the next player names the colour, and draws face up
    again: bool = False  # its player takes another turn
    sheds: bool = False  # its player's other cards of its colour go beneath it

    # Its part in answering attacks
    stacks: bool = False  # it is a draw card: under stacking it answers others, and they answer it
    challengeable: bool = False  # it is honest only from a hand without the colour in play
    sends_back: bool = False  # it answers any attack, in any colour, and returns it to its sender

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise ValueError(f"cannot declare {self.name or 'this rank'}: {fault}")

    @property
    def effects(self) -> list[str]:
        """The names of the effects that it declares."""
        declared = {
            "attack": self.attack is not None,
            "reverses": self.reverses,
            "deals": self.deals,
            "moves_hands": self.moves_hands,
            "hits_all": self.hits_all,
            "until_color": self.until_color,
            "roulette": self.roulette,
            "again": self.again,
            "sheds": self.sheds,
        }
        return [effect for effect, value in declared.items() if value]

    @property
    def is_action(self) -> bool:
        """Whether it has an effect under any rules. A number's effect needs a house rule."""
        return self.number is None and bool(self.effects)

    @property
    def only_reverses(self) -> bool:
        """Whether it reverses without attacking. As an answer, it then returns the attack."""
        return self.reverses and self.attack is None

    @property
    def stops_the_next(self) -> bool:
        """Whether it makes the next player lose the turn."""
        return self.attack is not None or self.until_color or self.roulette

    def _fault(self) -> str | None:
        """Why the rules cannot carry out this declaration, or None if they can."""
        effects, is_number = self.effects, self.number is not None
        if is_number + self.animal + self.wild > 1:
            return "it can be only one of number, animal and wild"
        if self.moves_hands not in (None, "swap", "pass", "shuffle"):
            return "moves_hands must be 'swap', 'pass' or 'shuffle'"
        if not all(0 <= amount <= LARGEST_DRAW for amount in (self.attack or 0, self.hits_all)):
            return f"attack and hits_all must be from 0 to {LARGEST_DRAW}"
        if self.animal and effects:
            return "an animal can have no effect"
        if is_number and effects not in ([], ["moves_hands"]):
            return "a number can have no effect but moves_hands"
        reverses_and_draws = effects == ["attack", "reverses"] and self.attack
        if len(effects) > 1 and not reverses_and_draws:
            return f"{' and '.join(effects)} cannot be combined; only reverses and a draw can"
        if (self.stacks or self.challengeable) and not self.attack:
            return "stacks and challengeable need an attack of at least 1"
        if self.challengeable and (self.reverses or not self.wild):
            return "only a wild that does not reverse can be challengeable"
        if self.roulette and not self.wild:
            return "only a wild can be a roulette, as it leaves no colour in play"
        if self.sends_back and not self.only_reverses:
            return "sends_back needs reverses, and no attack"
        return None


NUMBERS = tuple("0123456789")
ANIMALS = ("cow", "pig", "sheep", "chicken", "dog")
_AMOUNTS = "Zero One Two Three Four Five Six Seven Eight Nine Ten".split()  # noqa: SIM905

# The wilds that a table may add to its deck. They are shuffled in from this order.
_extra = partial(Rank, 40, wild=True)
EXTRA_WILDS: dict[str, Rank] = {
    "wild-swap": _extra("Swap Hands", moves_hands="swap"),
    "wild-shuffle": _extra("Shuffle Hands", moves_hands="shuffle"),
    **{
        f"wild-draw{amount}": _extra(f"Wild Draw {_AMOUNTS[amount]}", attack=amount, stacks=True)
        for amount in range(1, 11)
        if amount != 4
    },
    **{
        f"wild-all{amount}": _extra(f"Everyone Draws {_AMOUNTS[amount]}", hits_all=amount)
        for amount in range(1, 5)
    },
    "wild-until": _extra("Draw to Colour", until_color=True),
    "wild-again": _extra("Go Again", again=True),
    "wild-shed": _extra("Shed a Colour", sheds=True),
}

# Every rank, by its id. Hands are sorted, and the rulebook lists cards, in this order.
RANKS: dict[str, Rank] = {
    **{number: Rank(int(number), number=int(number)) for number in NUMBERS},
    "0": Rank(0, number=0, moves_hands="pass"),
    "7": Rank(7, number=7, moves_hands="swap"),
    **{animal: Rank(0, animal=True) for animal in ANIMALS},
    "skip": Rank(20, "Skip", attack=0),
    "reverse": Rank(20, "Reverse", reverses=True),
    "draw2": Rank(20, "Draw Two", attack=2, stacks=True),
    "draw4": Rank(20, "Draw Four", attack=4, stacks=True),
    "shed": Rank(20, "Discard All", sheds=True),
    "again": Rank(20, "Skip Everyone", again=True),
    "boomerang": Rank(20, "Boomerang", reverses=True, sends_back=True),
    "skunk": Rank(0, attack=2),
    "wild": Rank(50, "Wild", wild=True),
    "angry-birds": Rank(50, "Angry Birds", wild=True),
    "king-pig": Rank(50, "King Pig", wild=True, deals=True),
    "wild4": Rank(
        50, "Wild Draw Four", wild=True, attack=4, stacks=True, challengeable=True, opens=False
    ),
    "farmer": Rank(0, wild=True),
    "wild-reverse4": Rank(50, "Reverse Draw Four", wild=True, attack=4, reverses=True, stacks=True),
    **EXTRA_WILDS,
    "wild-roulette": Rank(50, "Colour Roulette", wild=True, roulette=True),
}
RANK_NAMES = {rank_id: rank.name or rank_id for rank_id, rank in RANKS.items()}

# Each card's colour and rank.
_FACES: dict[str, tuple[Color | None, str]] = {
    **{f"{c}-{name}": (c, name) for c in COLORS for name, rank in RANKS.items() if not rank.wild},
    **{name: (None, name) for name, rank in RANKS.items() if rank.wild},
}
COLOR_OF = {card: color for card, (color, _) in _FACES.items()}
RANK_OF = {card: rank for card, (_, rank) in _FACES.items()}
EFFECT_OF = {card: RANKS[rank] for card, rank in RANK_OF.items()}
POINTS_OF = {card: rank.points for card, rank in EFFECT_OF.items()}  # unless an edition says
ACTIONS = frozenset(card for card, rank in EFFECT_OF.items() if rank.is_action)
SENDING_BACK = frozenset(card for card, rank in EFFECT_OF.items() if rank.sends_back)
CHALLENGEABLE = frozenset(card for card, rank in EFFECT_OF.items() if rank.challengeable)
ORDER_OF = {card: place for place, card in enumerate(_FACES)}

if TYPE_CHECKING:
    Card = str
else:
    Card = Literal[tuple(_FACES)]  # so that msgspec refuses unknown cards as it decodes

HIDDEN = "?"  # stands in a View for a card whose face the seat may not see

_OF_RANK = {rank: frozenset(c for c in _FACES if RANK_OF[c] == rank) for rank in RANKS}
_ON_COLOR = {
    color: frozenset(c for c in _FACES if COLOR_OF[c] in (None, color)) for color in (*COLORS, None)
}
# The cards that go on a given rank when a given colour is in play.
FITTING: dict[tuple[str, Color | None], frozenset[Card]] = {
    (top, in_play): _OF_RANK[top] | cards for top in RANKS for in_play, cards in _ON_COLOR.items()
}


def holds_color(hand: Iterable[Card], color: Color | None) -> bool:
    return color in map(COLOR_OF.__getitem__, hand)


def is_bluff(card: Card | None, hand: Iterable[Card], in_play: Color | None) -> bool:
    """Whether playing a challengeable card from this hand would be dishonest."""
    return card in CHALLENGEABLE and holds_color(hand, in_play)


def in_each_color(*ranks: str) -> tuple[Card, ...]:
    """One card of each of these ranks in every colour."""
    return tuple(f"{color}-{rank}" for color in COLORS for rank in ranks)

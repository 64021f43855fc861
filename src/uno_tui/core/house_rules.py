"""The house rules: each one's id and words, in one declaration."""

from collections.abc import Container, Sequence

from msgspec import Struct

from uno_tui.core.cards import Card, in_each_color
from uno_tui.language import marked

MERCY_LIMIT = 25  # whoever comes to hold this many cards is out of the round
OUT = "out"  # on a score pad, the whole hand of a player who is out
OUT_POINTS = 250  # what a seat that is out counts, in place of a hand


class HouseRule(Struct, frozen=True):
    """A house rule as players meet it. What it does is in legal.py and rules.py.

    Its words are English, and are `translated` where they are shown.
    """

    title: str
    summary: str  # one line, for a menu
    explanation: str  # for the rulebook; "{draw2}" stands for the edition's name for that rank
    is_for_figures: bool  # or else for cards
    cards: tuple[Card, ...]  # the cards that it adds to the deck


HOUSE_RULES: dict[str, HouseRule] = {}  # by id, in the order of their declarations


def _declare(
    rule_id: str,
    title: str,
    summary: str,
    explanation: str,
    is_for_figures: bool = False,
    cards: tuple[Card, ...] = (),
) -> str:
    """Add a rule to HOUSE_RULES, and return its id."""
    HOUSE_RULES[rule_id] = HouseRule(title, summary, explanation, is_for_figures, cards)
    return rule_id


BONUS_CARDS = _declare(
    "bonus-cards",
    marked("Bonus cards"),
    marked("Adds Boomerangs and Angry Birds cards."),
    marked("Four Boomerangs and two Angry Birds cards join the boxed game's 112."),
    cards=in_each_color("boomerang") + ("angry-birds",) * 2,
)
STACKING = _declare(
    "stacking",
    marked("Stacking"),
    marked("Pass a +2 or a +4 on with another."),
    marked(
        "Answer a {draw2} with a {draw2}, or a {wild4} with another, never mixed. "
        "The total passes on."
    ),
)
STACK_UP = _declare(
    "stack-up",
    marked("Stack up"),
    marked("Pass a draw card on with one as large: a +4 on a +2."),
    marked(
        "Answer a card that makes you draw with one that is at least as large: a {wild4} goes on a "
        "{draw2}. The total passes on."
    ),
)
STACK_ANY = _declare(
    "stack-any",
    marked("Stack any"),
    marked("Pass a draw card on with any other."),
    marked("Answer a card that makes you draw with any other such card. The total passes on."),
)
REVERSE_BACK = _declare(
    "reverse-back",
    marked("Reverse back"),
    marked("A Reverse of the colour in play returns a draw card."),
    marked(
        "Answer a card that makes you draw with a {reverse} of the colour in play: play changes "
        "direction, and the attack flies back. Its sender may answer too, but not challenge."
    ),
)
NO_BLUFFING = _declare(
    "no-bluffing",
    marked("No bluffing"),
    marked("A +4 must be honest; no challenges."),
    marked("You cannot play a {wild4} while you hold the colour in play, and nobody challenges."),
)
SEVEN_ZERO = _declare(
    "seven-zero",
    marked("Seven-zero"),
    marked("A 7 swaps hands; a 0 passes them all."),
    marked(
        "A 7 swaps your hand with the player you name. A 0 passes every hand one seat on. You need "
        "not call with either, and as a last card it just wins."
    ),
)
JUMP_IN = _declare(
    "jump-in",
    marked("Jump-in"),
    marked("Play the top card's twin out of turn."),
    marked(
        "Out of turn, play a card of the same colour and number or symbol as the top one, before "
        "the next player draws or plays. Play goes on from you."
    ),
)
DRAW_TO_MATCH = _declare(
    "draw-to-match",
    marked("Draw to match"),
    marked("Keep drawing until a card fits."),
    marked("When you draw, you go on drawing until a card fits."),
)
FORCE_PLAY = _declare(
    "force-play",
    marked("Force play"),
    marked("A drawn card that fits must be played."),
    marked("A drawn card that fits must be played, unless that would be a bluff."),
)
SAME_NUMBER = _declare(
    "same-number",
    marked("Same number"),
    marked("Lay down all your cards of one number at once."),
    marked(
        "On your turn, before drawing, you may lay down all your cards of one number at once. The "
        "one that you choose ends on top, and one of the others must fit. If that leaves one card, "
        "call with it."
    ),
)
CLEAN_FINISH = _declare(
    "clean-finish",
    marked("Clean finish"),
    marked("You can go out only on a number."),
    marked(
        "You can go out only with a number on top. Whoever is left with any other card must draw."
    ),
)
MUST_PLAY = _declare(
    "must-play",
    marked("Must play"),
    marked("Whoever can play may not draw."),
    marked("If you can play, even just a wild card, you may not draw."),
)
NUMBER_START = _declare(
    "number-start",
    marked("Number start"),
    marked("Every round opens on a number."),
    marked("An opening card that is not a number goes back, and another is turned up."),
)
BIG_PENALTY = _declare(
    "big-penalty",
    marked("Big penalty"),
    marked("Whoever is caught not calling draws 4."),
    marked("Whoever is caught not calling draws 4."),
)
# Its words spell out MERCY_LIMIT and OUT_POINTS, as a translation must agree with the numbers.
MERCY = _declare(
    "mercy",
    marked("Mercy"),
    marked("With 25 cards you are out of the round."),
    marked(
        "Whoever comes to hold 25 cards is out of the round at once, and counts "
        "250 points in place of a hand. The last one in wins the round. It cannot be "
        "played with partners."
    ),
)
NO_STICKERS = _declare(
    "no-stickers",
    marked("No stickers"),
    marked("Textures for faces; catch a mismatch."),
    marked(
        "Animals show only a texture. Any but a skunk may go on the door, matching or not, unless "
        "it is your last or the barn is empty. If a mismatch is caught you take it back with one "
        "more. Only a true match stops you from drawing."
    ),
    is_for_figures=True,
)

WAYS_TO_STACK = (STACKING, STACK_UP, STACK_ANY)  # of several, the loosest and last applies
# With these alone a round has no limit of moves, as saved matches were played without one.
FIRST_EDITIONS = ("angry-birds", "classic", "moo")
FIRST_RULES = frozenset(
    {
        BONUS_CARDS,
        STACKING,
        NO_BLUFFING,
        SEVEN_ZERO,
        JUMP_IN,
        DRAW_TO_MATCH,
        FORCE_PLAY,
        NO_STICKERS,
    }
)


def in_order(rules: Container[str]) -> tuple[str, ...]:
    """These house rules, in the order in which they are listed."""
    return tuple(rule for rule in HOUSE_RULES if rule in rules)


def way_to_stack(rules: Container[str]) -> str | None:
    """The loosest way to stack among these rules, or None."""
    return next((rule for rule in reversed(WAYS_TO_STACK) if rule in rules), None)


def in_force(rules: Sequence[str]) -> list[str]:
    """The rules that apply: of several ways to stack, only the loosest."""
    return [rule for rule in rules if rule not in WAYS_TO_STACK or rule == way_to_stack(rules)]


def catch_penalty(rules: Container[str]) -> int:
    """How many cards a player draws when caught not calling."""
    return 4 if BIG_PENALTY in rules else 2

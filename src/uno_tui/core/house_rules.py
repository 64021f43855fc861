"""The house rules. Each constant is looked at only where it changes the game."""

from collections.abc import Container, Sequence

from msgspec import Struct

from uno_tui.core.cards import Card, in_each_color

BONUS_CARDS = "bonus-cards"
STACKING = "stacking"
NO_BLUFFING = "no-bluffing"
SEVEN_ZERO = "seven-zero"
JUMP_IN = "jump-in"
DRAW_TO_MATCH = "draw-to-match"
FORCE_PLAY = "force-play"
NO_STICKERS = "no-stickers"
STACK_UP = "stack-up"
STACK_ANY = "stack-any"
REVERSE_BACK = "reverse-back"
SAME_NUMBER = "same-number"
CLEAN_FINISH = "clean-finish"
MUST_PLAY = "must-play"
NUMBER_START = "number-start"
BIG_PENALTY = "big-penalty"

WAYS_TO_STACK = (STACKING, STACK_UP, STACK_ANY)  # of several, the loosest and last applies
# Under these rules alone a round has no limit of moves, as saved matches were played without one.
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


class HouseRule(Struct, frozen=True):
    title: str
    summary: str
    cards: tuple[Card, ...] = ()  # added to the deck


HOUSE_RULES = {
    BONUS_CARDS: HouseRule(
        "Bonus cards",
        "Adds Boomerangs and Angry Birds cards.",
        cards=in_each_color("boomerang") + ("angry-birds",) * 2,
    ),
    STACKING: HouseRule("Stacking", "Pass a +2 or a +4 on with another."),
    NO_BLUFFING: HouseRule("No bluffing", "A +4 must be honest; no challenges."),
    SEVEN_ZERO: HouseRule("Seven-zero", "A 7 swaps hands; a 0 passes them all."),
    JUMP_IN: HouseRule("Jump-in", "Play the top card's twin out of turn."),
    DRAW_TO_MATCH: HouseRule("Draw to match", "Keep drawing until a card fits."),
    FORCE_PLAY: HouseRule("Force play", "A drawn card that fits must be played."),
    NO_STICKERS: HouseRule("No stickers", "Textures for faces; catch a mismatch."),
    STACK_UP: HouseRule("Stack up", "Pass a draw card on with one as large: a +4 on a +2."),
    STACK_ANY: HouseRule("Stack any", "Pass a draw card on with any other."),
    REVERSE_BACK: HouseRule("Reverse back", "A Reverse of the colour in play returns a draw card."),
    SAME_NUMBER: HouseRule("Same number", "Lay down all your cards of one number at once."),
    CLEAN_FINISH: HouseRule("Clean finish", "You can go out only on a number."),
    MUST_PLAY: HouseRule("Must play", "Whoever can play may not draw."),
    NUMBER_START: HouseRule("Number start", "Every round opens on a number."),
    BIG_PENALTY: HouseRule("Big penalty", "Whoever is caught not calling draws 4."),
}


def way_to_stack(rules: Container[str]) -> str | None:
    return next((rule for rule in reversed(WAYS_TO_STACK) if rule in rules), None)


def in_force(rules: Sequence[str]) -> list[str]:
    """Without the ways to stack that a looser one takes in."""
    return [rule for rule in rules if rule not in WAYS_TO_STACK or rule == way_to_stack(rules)]


def catch_penalty(rules: Container[str]) -> int:
    return 4 if BIG_PENALTY in rules else 2

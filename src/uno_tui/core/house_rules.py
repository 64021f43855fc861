"""The house rules. Each constant is looked at only where it changes the game."""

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
}

"""Each house rule in full, in the names of one edition."""

from uno_tui.core import house_rules as house
from uno_tui.core.cards import EFFECT_OF
from uno_tui.core.editions import Edition

_TEXTS = {
    house.BONUS_CARDS: "Four Boomerangs and two Angry Birds cards join the boxed game's 112.",
    house.STACKING: "Answer a {draw2} with a {draw2}, or a {wild4} with another, never mixed. The "
    "total passes on.",
    house.STACK_UP: "Answer a card that makes you draw with one that is at least as large: a "
    "{wild4} goes on a {draw2}. The total passes on.",
    house.STACK_ANY: "Answer a card that makes you draw with any other such card. The total passes "
    "on.",
    house.REVERSE_BACK: "Answer a card that makes you draw with a {reverse} of the colour in play: "
    "play changes direction, and the attack flies back. Its sender may answer too, but not "
    "challenge.",
    house.NO_BLUFFING: "You cannot play a {wild4} while you hold the colour in play, and nobody "
    "challenges.",
    house.SEVEN_ZERO: "A 7 swaps your hand with the player you name. A 0 passes every hand one "
    "seat on. Nobody calls on such a play, and as a last card it just wins.",
    house.JUMP_IN: "Out of turn, play a card of the same colour and number or symbol as the top "
    "one, before the next player draws or plays. Play goes on from you.",
    house.DRAW_TO_MATCH: "When you draw, you go on drawing until a card fits.",
    house.FORCE_PLAY: "A drawn card that fits must be played, unless that would be a bluff.",
    house.NO_STICKERS: "Animals show only a texture. Any but a skunk may go on the door, matching "
    "or not, unless it is your last or the barn is empty. If a mismatch is caught you take it back "
    "with one more. Only a true match stops you from drawing.",
    house.SAME_NUMBER: "On your turn, before drawing, you may lay down all your cards of one "
    "number at once. The one that you choose ends on top, and one of the others must fit. If "
    "that leaves one card, call with it.",
    house.CLEAN_FINISH: "You can go out only with a number on top. Whoever is left with any other "
    "card must draw.",
    house.MUST_PLAY: "If you can play, even just a wild card, you may not draw.",
    house.NUMBER_START: "An opening card that is not a number goes back, and another is turned up.",
    house.BIG_PENALTY: "Whoever is caught not calling draws 4.",
}
_CHALLENGE = (
    "A challenge is about the latest {wild4}: a bluffer draws the total, a wrong challenger the "
    "total and 2."
)
_MIXED_BLUFF = "A {wild4} on a red {draw2} is a bluff from a hand with red in it."
_ON_A_WILD = "A {draw2} answers a wild card only in the colour named."


def rule_text(rule: str, edition: Edition, rules: tuple[str, ...] = ()) -> str:
    """With what it means beside the table's other `rules` and its extra wilds."""
    parts, amounts = [_TEXTS[rule]], [n for card in edition.extras if (n := EFFECT_OF[card].attack)]
    if rule == house.STACKING and amounts:
        parts.append("So too an extra wild that makes you draw, with one of the same kind.")
    if rule == house.STACK_ANY or (rule == house.STACK_UP and min(amounts, default=4) <= 2):
        parts.append(_ON_A_WILD)
    if rule in (house.STACK_UP, house.STACK_ANY):
        parts.append(_MIXED_BLUFF)
    if rule in house.WAYS_TO_STACK and house.NO_BLUFFING not in rules:
        parts.append(_CHALLENGE)
    if rule == house.SAME_NUMBER and house.SEVEN_ZERO in rules:
        parts.append("7s and 0s go singly.")
    return " ".join(parts).format_map(edition.names)

"""The rules in words for players: the one source for the Rules screen and `uno rules`."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS, RANK_OF, RANKS, Card
from uno_tui.core.editions import Edition
from uno_tui.core.legal import can_be_challenged
from uno_tui.core.rules import BLOCKED_AFTER, WRONG_CHALLENGE_PENALTY
from uno_tui.core.scoring import WAYS
from uno_tui.text.names import Names, sentence


class Section(Struct, frozen=True):
    heading: str
    text: str
    cards: tuple[Card, ...] = ()  # pictured with it


_CARD_GAME = {
    "The aim": "Be first to play your last card. You then score the cards that the others hold: "
    "numbers at face value, other coloured cards 20, wild cards 50. The first to reach the "
    "target, usually 500, wins the match.",
    "Starting": "Everyone draws a card and the highest number deals; symbols count zero, and those "
    "tied draw again. Each gets 7 cards and one is turned up. The dealer's left starts, and the "
    "deal moves one seat left each round.",
    "Your turn": "Play a card of the colour in play, or with the top card's number or symbol, or "
    "a wild card. Or draw one, even if you could play; you may then play that card and no other.",
    "UNO!": "Call as you play your next-to-last card. Until the next move you can still call late, "
    "and anybody can catch you: you then draw 2.",
    "The opening card": "It acts on the first player, who cannot answer it. After a {reverse} the "
    "dealer starts, anticlockwise. On a wild card the first player names the colour. A {wild4} "
    "goes back into the deck.",
    "The last card": "If it is a {draw2} or a {wild4}, the next player draws before the hands are "
    "counted, and cannot answer.",
    "An empty pile": "The discards are shuffled into a new pile. If there are none, a penalty is "
    "cut short; whoever can play must, and whoever cannot passes.",
    "A blocked round": f"After {BLOCKED_AFTER} such shuffles with no card played but ones just "
    "drawn, the next draw ends the round. The hand worth least counts as having gone out.",
}
_BARN_GAME = {
    "The aim": "Be first to put your last figure on the barn door. That wins the round.",
    "Starting": "Each player hides 5 figures behind a haystack, and one goes on the barn door. The "
    "youngest starts, clockwise; in later rounds the start moves one seat left. On an opening "
    "farmer the first player names the colour. An opening skunk does nothing.",
    "Your turn": "Put a figure on the door that matches its colour or its animal, or a farmer. The "
    "one that was there goes back into the barn. If nothing fits, take one from the barn; if that "
    "one fits you may play it at once. With the barn empty, pass.",
    "UNO Moo!": "Call before your next-to-last figure touches the door: there is no late call. If "
    "you are caught before the next player plays or draws, you take 2.",
}
_SENDS_BACK = (
    "On your turn it acts as {reverse}. When a {skip}, {draw2} or {wild4} is played at you, answer "
    "with one of any colour: play changes direction and the attack flies back. Its sender may "
    "answer too, but not challenge."
)
_DEALS = (
    "Goes on anything. Name a colour: cards are dealt to your opponents one at a time, clockwise "
    "from your left, until somebody gets that colour. Nobody loses a turn. As the opening card or "
    "your last, it deals nothing."
)
_HOUSE_RULES = {
    house.BONUS_CARDS: "Four Boomerangs and two Angry Birds cards join the boxed game's 112.",
    house.STACKING: "Answer a {draw2} with a {draw2}, or a {wild4} with another, never mixed. The "
    "total passes on. A challenge is about the latest {wild4}: a bluffer draws the total, a wrong "
    "challenger the total and 2.",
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
}


def how_to_play(edition: Edition, rules: Sequence[str] | None) -> list[Section]:
    """With `rules` None, every house rule on offer is explained; else those in force."""
    basics = _BARN_GAME if edition.has_barn else _CARD_GAME
    sections = [
        Section(heading, text.format_map(edition.names)) for heading, text in basics.items()
    ]
    ways = (way for way in WAYS.values() if edition.scores_hands or not way.lowest_wins)
    scoring = " ".join(f"{way.title}: {way.summary[0].lower()}{way.summary[1:]}" for way in ways)
    ending = "A match ends at its target or its last round; if the lead is shared, play on."
    sections.append(Section("Ways to score", f"{scoring} {ending}"))
    label = "House rule on offer" if rules is None else "House rule in force"
    for rule in edition.house_rules if rules is None else rules:
        text = _HOUSE_RULES[rule].format_map(edition.names)
        sections.append(Section(f"{label}: {house.HOUSE_RULES[rule].title}", text))
    return sections


def the_pieces(edition: Edition, rules: Sequence[str] | None) -> list[Section]:
    names = Names(edition, edition.usual_rules if rules is None else tuple(rules))
    counts = Counter(RANK_OF[card] for card in edition.full_deck(names.rules))
    in_deck = [rank for rank in RANKS if rank in counts]
    plain = [rank for rank in in_deck if RANKS[rank].number is not None or RANKS[rank].animal]
    kind, alike = ("Animals", "animal") if edition.has_barn else ("Numbers", "number")
    text = f"Each goes on its own colour or the same {alike}."
    sections = [Section(kind, text, tuple(f"{COLORS[n % 4]}-{r}" for n, r in enumerate(plain)))]
    for n, rank in enumerate(rank for rank in in_deck if rank not in plain):
        worth = f", {RANKS[rank].points} points each" if edition.scores_hands else ""
        card = rank if RANKS[rank].wild else f"{COLORS[n % 4]}-{rank}"
        heading = f"{sentence(names.rank(rank))} ({counts[rank]} in all{worth})"
        sections.append(Section(heading, _what_it_does(rank, names), (card,)))
    return sections


def _what_it_does(name: str, names: Names) -> str:
    rank = RANKS[name]
    if rank.attack is not None:
        return _how_it_attacks(name, rank.attack, names)
    if rank.sends_back:
        return _SENDS_BACK.format_map(names.edition.names)
    if rank.reverses:
        return "Play changes direction. With two players, you go again."
    return _DEALS if rank.deals else "Goes on anything. Name any colour."


def _how_it_attacks(name: str, count: int, names: Names) -> str:
    rank, has_barn = RANKS[name], names.edition.has_barn
    draws = f"{'takes' if has_barn else 'draws'} {count} and " if count else ""
    text = f"{'Name a colour; the' if rank.wild else 'The'} next player {draws}loses the turn."
    if has_barn:
        text = f"Goes on its own colour or any {names.rank(name)}. {text}"
    if rank.challengeable:
        text += " It is a bluff if you hold the colour in play."
    if can_be_challenged(names.rules, name):
        text += (
            f" Its victim may challenge, and sees your hand. If you bluffed, you draw the {count} "
            "and the challenger plays; if not, the challenger draws "
            f"{count + WRONG_CHALLENGE_PENALTY}."
        )
    return text

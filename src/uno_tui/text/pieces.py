"""The rulebook's page of cards or figures: each one in a table's deck, and what it does."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS, EXTRA_WILDS, RANK_OF, RANKS, Card
from uno_tui.core.editions import Edition
from uno_tui.core.legal import can_be_challenged
from uno_tui.core.rules import WRONG_CHALLENGE_PENALTY
from uno_tui.text.effects import in_full
from uno_tui.text.names import Names, sentence


class Section(Struct, frozen=True):
    heading: str
    text: str
    cards: tuple[Card, ...] = ()  # pictured with it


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
        name = names.rank(rank) if rank in EXTRA_WILDS else sentence(names.rank(rank))
        heading = f"{name} ({counts[rank]} in all{worth})"
        sections.append(Section(heading, _what_it_does(rank, names), (card,)))
    return sections


def _what_it_does(name: str, names: Names) -> str:
    rank = RANKS[name]
    if name in EXTRA_WILDS:
        return f"Goes on anything, and names a colour. {in_full(name)}"
    if rank.attack is not None:
        return _how_it_attacks(name, rank.attack, names)
    if rank.sends_back:
        extra = any(RANKS[card].attack for card in names.edition.extras)
        also = " It also answers an extra wild that makes you draw a set number." if extra else ""
        return _SENDS_BACK.format_map(names.edition.names) + also
    if rank.reverses:
        also = " It can also send an attack back." if house.REVERSE_BACK in names.rules else ""
        return f"Play changes direction. With two players, you go again.{also}"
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

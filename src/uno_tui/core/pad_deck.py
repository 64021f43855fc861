"""Whether one deck can make the hands that are entered on a score pad."""

from collections import Counter
from collections.abc import Iterable, Sequence

from uno_tui.core.cards import NUMBERS, RANK_OF, RANKS, Card
from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError
from uno_tui.core.house_rules import OUT
from uno_tui.language import nphrase, phrase


def deck_of(edition: Edition) -> list[Card]:
    return edition.full_deck(edition.usual_rules)


def check_hands(edition: Edition, hands: Iterable[Sequence[str]]) -> None:
    """Raise SetupError unless the deck has these cards, and enough left for the totals."""
    named, totals = Counter[str](), list[int]()
    # A number with a price of its own is written down as its points.
    has_own_prices = any(map(edition.is_repriced, NUMBERS))
    for hand in hands:
        for piece in hand:
            if piece == OUT:  # their cards went back into the pile
                continue
            # A digit alone is a total: 7 may be a 3 and a 4.
            if piece.isdigit() and (len(hand) == 1 or piece not in RANKS or has_own_prices):
                totals.append(int(piece))
            else:
                named[piece] += 1
    deck = Counter(RANK_OF[card] for card in deck_of(edition))
    for rank, count in named.items():
        if count > deck[rank]:
            raise SetupError(
                nphrase(
                    "the deck has only {count} '{rank}' card, not {given}",
                    "the deck has only {count} '{rank}' cards, not {given}",
                    deck[rank],
                    rank=edition.rank_noun(rank),
                    given=count,
                )
            )
    left = [edition.rank_points(rank) for rank in (deck - named).elements()]
    if sum(totals) > sum(left):
        raise SetupError(phrase("that is more than the whole deck is worth"))
    if totals.count(0) > left.count(0):
        raise SetupError(
            nphrase(
                "the deck has only {count} card left that is worth 0",
                "the deck has only {count} cards left that are worth 0",
                left.count(0),
            )
        )
    for total in sorted(set(totals)):
        # Small totals compete for the small cards.
        sums = _sums(points for points in left if points <= total)
        with_smaller_ones = sum(other for other in totals if other <= total)
        if not sums >> total & 1 or not sums >> with_smaller_ones & 1:
            raise SetupError(phrase("the deck has no cards left to make {total}", total=total))


def can_make(edition: Edition, total: int, size: int) -> bool:
    """Whether some `size` cards are worth `total`."""
    deck = deck_of(edition)
    if size > len(deck):
        return False
    sums = [1] + [0] * size  # for each number of cards, a bit for each total
    for points in map(edition.worth, deck):
        for cards in range(size, 0, -1):
            sums[cards] |= sums[cards - 1] << points
    return bool(sums[size] >> total & 1)


def _sums(worths: Iterable[int]) -> int:
    """Return a bit for each total that some of these make."""
    sums = 1
    for points in worths:
        sums |= sums << points
    return sums

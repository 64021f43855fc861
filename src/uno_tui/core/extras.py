"""The extra wilds that a table adds to its deck: how many of each, and what they are called."""

from collections.abc import Mapping
from typing import NoReturn, TypeVar

from uno_tui.core.cards import EXTRA_WILDS, RANK_NAMES, Card
from uno_tui.core.errors import SetupError, quoted, unknown
from uno_tui.language import noun, nphrase, phrase

V = TypeVar("V")
MOST_OF_A_KIND = 4
MOST_IN_ALL = 12

USUAL_NAMES = {card: RANK_NAMES[card] for card in EXTRA_WILDS}


class FrozenDict(dict[str, V]):
    """A dict that cannot be changed, so that a View stays immutable and hashable."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (dict(self),)

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("the extra wilds of a match cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


class Extras(FrozenDict[int]):
    """How many there are of each kind of extra wild."""

    def cards(self) -> tuple[Card, ...]:
        """The cards to add to the deck."""
        return tuple(card for card, count in self.items() for _ in range(count))


NO_EXTRAS = Extras()


def check_extra(card: object) -> None:
    """Raise SetupError unless this is an extra wild."""
    if card not in EXTRA_WILDS:
        raise SetupError(unknown(noun("extra wild"), card, EXTRA_WILDS))


def checked_extras(counts: Mapping[Card, int]) -> Extras:
    """Check the counts of extra wilds, and freeze them. Raises SetupError.

    They are put in their usual order, so that the same counts deal the same cards.
    """
    if not isinstance(counts, Mapping):
        raise SetupError("extras must give a count for each card")
    for card, count in counts.items():
        check_extra(card)
        if type(count) is not int or not 0 <= count <= MOST_OF_A_KIND:
            raise SetupError(
                phrase(
                    "the count of {card} must be from 0 to {most}, not {given}",
                    card=card,
                    most=MOST_OF_A_KIND,
                    given=quoted(count),
                )
            )
    if (total := sum(counts.values())) > MOST_IN_ALL:
        raise SetupError(
            nphrase(
                "a deck takes from 0 to {count} extra wild in all, not {given}",
                "a deck takes from 0 to {count} extra wilds in all, not {given}",
                MOST_IN_ALL,
                given=total,
            )
        )
    return Extras({card: counts[card] for card in EXTRA_WILDS if counts.get(card)})

"""Explaining each unfamiliar card, such as an extra wild, the first time a person meets it."""

from uno_tui.core import events as ev
from uno_tui.core.cards import RANK_OF
from uno_tui.core.view import View
from uno_tui.text.effects import UNFAMILIAR, what_it_does
from uno_tui.text.names import Names


class FirstTimes:
    """Remembers which ranks have been explained. A front end keeps one while it is at a table."""

    def __init__(self) -> None:
        # By seat, as people may share a keyboard; by name too, as the next match may rename it.
        self._explained: set[tuple[int, str, str]] = set()

    def next(self, view: View, names: Names) -> str:
        """Explain one card on the pile or in the hand that is still new; "" if there is none."""
        if UNFAMILIAR.isdisjoint(view.game.deck):
            return ""
        shown = [e.card for e in reversed(view.events) if isinstance(e, (ev.Played, ev.TurnedUp))]
        for card in filter(UNFAMILIAR.__contains__, (*shown, *view.hand)):
            rank = RANK_OF[card]
            key = (view.seat, rank, names.edition.rank_name(rank))
            if key not in self._explained:
                self._explained.add(key)
                return f"{names.rank(rank)}: {what_it_does(card)}."
        return ""

    def all(self, view: View, names: Names) -> list[str]:
        """Explain every card that is still new, for a front end with room for several lines."""
        return list(iter(lambda: self.next(view, names), ""))

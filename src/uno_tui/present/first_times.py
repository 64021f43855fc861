"""Explaining each extra wild, the first time that a person meets it."""

from uno_tui.core import events as ev
from uno_tui.core.cards import Card
from uno_tui.core.view import View
from uno_tui.text.effects import what_it_does
from uno_tui.text.names import Names


class FirstTimes:
    """A front end keeps one for as long as it is at a table."""

    def __init__(self) -> None:
        self._told: set[tuple[int, Card, str]] = set()

    def next(self, view: View, names: Names) -> str:
        """A sentence on one that has come onto the pile or into the hand, if any is still new."""
        if not view.extras:
            return ""
        seen = [e.card for e in reversed(view.events) if isinstance(e, ev.Played | ev.TurnedUp)]
        for card in (*seen, *view.hand):
            # By seat, as people may share a keyboard; by name, as the next match may differ.
            if (
                card in view.extras
                and (one := (view.seat, card, names.card(card))) not in self._told
            ):
                self._told.add(one)
                return f"{names.card(card)}: {what_it_does(card)}."
        return ""

    def all(self, view: View, names: Names) -> list[str]:
        """For where there is room for several."""
        return list(iter(lambda: self.next(view, names), ""))

"""The numbered list of moves. A number means only what the person was shown."""

import re

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.language import phrase
from uno_tui.present.offers import whole_moves

NUMBERED = re.compile(r"([0-9]{1,3})( uno)?")  # a number, and perhaps the call
_EARLIER_LISTS = 9  # that are remembered beside the latest


class OutOfDate(IllegalMove):
    """A typed number was refused, as it may be from an earlier list than the present one."""


class Numbers:
    """Remembers the lists of moves that were shown, to tell what a typed number means."""

    def __init__(self) -> None:
        self._last: list[Move] = []
        self._unanswered: list[list[Move]] = []  # a line being typed may be meant for any of them
        self._shown_before_line: list[list[Move]] = []

    def show(self, view: View) -> None:
        """Note that the moves of a view have been listed."""
        self._last = whole_moves(view)
        if self._last not in self._unanswered:
            self._unanswered = [*self._unanswered[-_EARLIER_LISTS:], self._last]

    def hear(self) -> None:
        """Note that a line has come: it answers the lists that were shown since the last."""
        self._shown_before_line, self._unanswered = self._unanswered, []

    def move(self, number: int, calling: bool, view: View) -> Move:
        """Return the move with a number. Raises IllegalMove if there is none, or any doubt."""
        listed = whole_moves(view)
        meanings = {one[number - 1] for one in self._shown_before_line if 1 <= number <= len(one)}
        if listed != self._last or len(meanings) > 1:
            raise OutOfDate(phrase("The table has changed since that list, so nothing was played"))
        if not 1 <= number <= len(listed):
            raise IllegalMove(phrase("There is no move {number} in the list", number=number))
        return replace(listed[number - 1], uno=calling)

"""The question of an undo, with who is awaited and the time that is left."""

from math import ceil

from textual.content import Content
from textual.widgets import Label

from uno_tui.table import protocol
from uno_tui.text.names import listing
from uno_tui.ui.widgets.dialogs import Confirm


class VoteScreen(Confirm):
    def __init__(self, seat: protocol.Connection, vote: protocol.Vote) -> None:
        yes = "Redo" if vote.is_redo else "Undo"
        super().__init__(vote.question, yes if vote.awaits_you else None, ok="Never mind")
        self._seat, self._vote = seat, vote

    def on_mount(self) -> None:
        if self._vote.lapses_at is not None:
            self._count_down()
            self.set_interval(0.5, self._count_down)

    def _count_down(self) -> None:
        now = self._seat.snapshot()
        if isinstance(vote := now.waiting, protocol.Vote) and vote.lapses_at is not None:
            awaited = listing([now.names.who(seat) for seat in vote.awaited])
            left = max(0, ceil(vote.lapses_at - now.time))
            told = f"{vote.question}\n\nWaiting for {awaited}. No answer in {left} s is a no."
            for label in self.query(Label):
                label.update(Content(told))

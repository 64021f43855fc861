"""The question of an undo, with who is awaited and the time that is left."""

from textual.content import Content
from textual.widgets import Label

from uno_tui.present import status
from uno_tui.table import protocol
from uno_tui.ui.widgets.dialogs import Confirm


class VoteScreen(Confirm):
    """A dialog that asks for a vote, and counts down the time that is left."""

    def __init__(self, connection: protocol.Connection, vote: protocol.Vote) -> None:
        yes, no = status.vote_answers(vote)
        super().__init__(vote.question, yes, no, ok=no)
        self._connection = connection

    def on_mount(self) -> None:
        self._count_down()
        self.set_interval(0.5, self._count_down)

    def _count_down(self) -> None:
        now = self._connection.snapshot()
        if isinstance(vote := now.waiting, protocol.Vote):
            told = "\n\n".join([vote.question, *status.vote_notes(now, vote)])
            for label in self.query(Label):
                label.update(Content(told))

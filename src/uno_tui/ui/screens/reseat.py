"""Changing who sits where, in the middle of a match."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.setup import Player
from uno_tui.table.protocol import Connection, Reseat
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.seats import BOTS, HERE, Seats


class ReseatScreen(Dialog[bool]):
    """The form in which the players of a match are changed."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, now = connection, connection.snapshot()
        players = [Player(one.name, one.bot, face=one.face) for one in now.seats]
        self._seats = Seats(players, [HERE, *BOTS], removable=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text("Players", "heading")
            yield text("Let a bot take over a seat, take one back, or change a name.\n", "muted")
            yield self._seats
            yield text("", "fault", "fault")
            yield buttons(done="Done", cancel="Cancel")

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "done":
            self.close(False)
        elif refusal := self._connection.send(Reseat(self._seats.players), 0):
            self.query_one("#fault", Label).update(Content(refusal.reason))
        else:
            self.close(True)

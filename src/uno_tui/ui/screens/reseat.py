"""Changing who sits where, in the middle of a match."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.errors import SetupError
from uno_tui.host.host import Host
from uno_tui.text.names import sentence
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.seats import Seats


class ReseatScreen(Dialog[bool]):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._seats = host, Seats(host.match.players, removable=False)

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
        try:
            if event.button.id == "done":
                self._host.reseat(self._seats.players)
        except SetupError as error:
            self.query_one("#fault", Label).update(Content(sentence(str(error))))
        else:
            self.close(event.button.id == "done")

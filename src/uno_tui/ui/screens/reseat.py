"""Changing who sits where, in the middle of a match."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.setup import Player
from uno_tui.table.seam import Reseat
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.seats import BOTS, GUEST, HERE, Seats


class ReseatScreen(Dialog[bool]):
    def __init__(self, front: FrontEnd) -> None:
        super().__init__()
        players = [Player(seat.name, seat.bot) for seat in front.now.seats]
        guests = [n for n, seat in enumerate(front.now.seats) if seat.guest]
        kinds = [HERE, *[GUEST] * front.now.is_hosted, *BOTS]
        self._front, self._seats = front, Seats(players, kinds, guests, removable=False)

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
        if event.button.id == "done" and not self._front.send(
            Reseat(self._seats.players, self._seats.guests)
        ):
            self.query_one("#fault", Label).update(Content(self._front.note))
            self._front.say("")
        else:
            self.close(event.button.id == "done")

"""Changing who sits where, in the middle of a match."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.setup import Player
from uno_tui.table.protocol import Connection, Reseat
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.seats import BOTS, GUEST, HERE, Seats


class ReseatScreen(Dialog[bool]):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, now = connection, connection.snapshot()
        self._at_first = players = [Player(one.name, one.bot) for one in now.seats]
        guests = [n for n, one in enumerate(now.seats) if one.guest]
        self._seats = Seats(
            players,
            [HERE, GUEST, *BOTS] if now.is_hosted else [HERE, *BOTS],
            guests,
            removable=False,
        )

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text("Players", "heading")
            yield text("Let a bot take over a seat, take one back, or change a name.\n", "muted")
            yield self._seats
            yield text("", "fault", "fault")
            yield buttons(done="Done", cancel="Cancel")

    def on_input_submitted(self) -> None:
        self.focus_next()

    def _players(self) -> tuple[Player, ...]:
        """A guest may have taken a new name meanwhile, which stands unless one was typed here."""
        rows = zip(
            self._seats.players, self._at_first, self._connection.snapshot().seats, strict=True
        )
        return tuple(
            Player(now.name if typed.name == first.name else typed.name, typed.bot, face=now.face)
            for typed, first, now in rows
        )

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "done":
            self.close(False)
        elif refusal := self._connection.send(Reseat(self._players(), self._seats.guests), 0):
            self.query_one("#fault", Label).update(Content(refusal.reason))
        else:
            self.close(True)

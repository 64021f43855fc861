"""Changing who sits where, in the middle of a match."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.setup import Player
from uno_tui.core.shown_text import name_key
from uno_tui.language import tr, trp
from uno_tui.table.protocol import Connection, Reseat
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import ButtonDialog, Dialog
from uno_tui.ui.widgets.seats import BOTS, HERE, Seats


class ReseatScreen(Dialog[bool]):
    """The form in which the players of a match are changed."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, now = connection, connection.snapshot()
        self._before = [Player(one.name, one.bot) for one in now.seats]
        self._seats = Seats(self._before, [HERE, *BOTS], removable=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text(tr("Players"), "heading")
            purpose = tr("Let a bot take over a seat, take one back, or change a name.")
            yield text(f"{purpose}\n", "muted")
            yield self._seats
            yield text("", "fault", "fault")
            yield buttons(done=trp("button", "Done"), cancel=tr("Cancel"))

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "done":
            self.close(False)
        elif self.app.screen is self:
            work_on(self, self._reseat, "reseat")

    async def _reseat(self) -> None:
        """Ask of each new name whether it is a new person's, and then change the seats."""
        players = self._seats.players
        newcomers = []
        for seat, (was, now) in enumerate(zip(self._before, players, strict=True)):
            if now.name and not (was.bot or now.bot) and name_key(was.name) != name_key(now.name):
                question = tr(
                    "Is {player} somebody else, who takes over this seat?", player=now.name
                )
                answers = {"new": tr("Somebody else"), "no": tr("Only a new name")}
                answer = await self.app.push_screen_wait(ButtonDialog(question, answers))
                if answer is None:
                    return
                newcomers += [seat] if answer == "new" else []
        if refusal := self._connection.send(Reseat(players, tuple(newcomers)), 0):
            self.query_one("#fault", Label).update(Content(refusal.reason))
        else:
            self.close(True)

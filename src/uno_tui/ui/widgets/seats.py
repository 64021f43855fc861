"""Rows for naming the players and saying who is a bot."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from uno_tui.bots.levels import LEVELS
from uno_tui.core.setup import Player
from uno_tui.ui.widgets.controls import Choice, button


class SeatRow(Horizontal):
    def __init__(self, player: Player, removable: bool) -> None:
        super().__init__()
        kinds = [("person", ""), *((f"{level} bot", level) for level in LEVELS)]
        if player.bot and player.bot not in LEVELS:  # a level from a later version
            kinds.append(("bot", player.bot))
        self._name_input = Input(player.name, compact=True, max_length=200)
        self._name_input.cursor_blink = False
        self._kind, self._removable = Choice(kinds, player.bot or ""), removable
        self._kind_at_first = player.bot or ""

    def compose(self) -> ComposeResult:
        yield self._name_input
        yield self._kind
        if self._removable:
            yield button("✕", "remove")

    @property
    def player(self) -> Player:
        level = self._kind.value if isinstance(self._kind.value, str) else self._kind_at_first
        return Player(self._name_input.value.strip(), level or None)

    def offer(self, player: Player) -> None:
        if self.is_mounted:
            self._name_input.value, self._kind.value = player.name, player.bot or ""


class Seats(Vertical):
    def __init__(self, players: Sequence[Player], removable: bool) -> None:
        self.rows = [SeatRow(player, removable) for player in players]
        super().__init__(*self.rows)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(row.player for row in self.rows)

    async def add(self, player: Player) -> None:
        self.rows.append(SeatRow(player, removable=True))
        await self.mount(self.rows[-1])

    async def drop(self, row: SeatRow) -> None:
        if row in self.rows:
            self.rows.remove(row)
            await row.remove()

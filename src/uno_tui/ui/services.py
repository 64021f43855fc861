"""What a screen may ask of its app."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, cast

from textual.message_pump import MessagePump

from uno_tui.storage.errors import SaveError
from uno_tui.storage.profile import OwnProfile
from uno_tui.table.hosting import Lobby
from uno_tui.table.lineup import Lineup
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Connection, Replays, Viewpoint
from uno_tui.table.tables import Tables
from uno_tui.ui.style import Style


class Hosts(Protocol):
    """What opens an app's table to guests."""

    async def open(
        self,
        what: Lineup | Path | None,
        guests: frozenset[int] | None,
        tell: Callable[[str], object],
    ) -> tuple[Lobby, Connection]:
        """`tell` is for later trouble. Raises HostError or SaveError."""

    async def stop(self) -> None: ...


class Services(Protocol):
    style: Style
    profile: OwnProfile
    tables: Tables | None  # a guest has none
    paint_queue: Callable[
        [Callable[[], None]], object
    ]  # runs a painter: at once, or when it has room

    def restyle(self, edition: str | None = None) -> None:
        """Show a change of `style`, or of the edition whose theme is worn."""

    def sit_down(
        self,
        connect: Callable[[Tables], Connection | OpenPad],
        resumed: bool = False,
        advice: str = "",
    ) -> None: ...

    def invite(self, what: Lineup | Path | None, guests: frozenset[int] | None) -> None:
        """Open a table and its lobby. With None, the guests are those invited before."""

    def show_lobby(self) -> None: ...

    def set_up_pad(self, lineup: Lineup) -> None: ...

    def show_replay(self, replays: Replays, at: Viewpoint, review: bool = False) -> None: ...

    def watch_save(self, path: Path, round_number: int = 1, seat: int | None = None) -> None: ...

    def explain(self, error: SaveError) -> None: ...

    def leave_for(self, go: Callable[[], object]) -> None:
        """Do what ends the match being played, after a warning if that would lose moves."""

    def to_menu(self) -> None: ...


def services_of(node: MessagePump) -> Services:
    return cast(Services, node.app)

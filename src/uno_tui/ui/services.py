"""What a screen may ask of its app."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast, runtime_checkable

from textual.message_pump import MessagePump

from uno_tui.core.edition import Edition
from uno_tui.core.setup import Player
from uno_tui.language import Reader
from uno_tui.room.tables import Tables
from uno_tui.storage.errors import SaveError
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.ui.style import Style

if TYPE_CHECKING:
    from uno_tui.present.choices import Choice, Go, Show
    from uno_tui.room.protocol import RoomConnection, RoomSnapshot
    from uno_tui.table.lineup import Lineup
    from uno_tui.table.open_pad import OpenPad
    from uno_tui.table.protocol import Connection, Replays, Viewpoint


@runtime_checkable
class HasWords(Protocol):
    """A screen that can be open while the language changes."""

    def reword(self) -> None:
        """Show everything in the reader's language, and keep what has been chosen."""


class Hosts(Protocol):
    """What opens a room to guests."""

    async def open(self, me: Player, save: Path | None) -> RoomConnection:
        """Open the room of a match, or else the usual one. Raises RoomError or SaveError."""

    async def stop(self) -> None: ...


class RoomServices(Protocol):
    """What a screen may ask of the room that its app is in."""

    now: RoomSnapshot
    shown: Show | None  # the invitation, unless it is the usual

    @property
    def has_table(self) -> bool: ...

    def show_lobby(self) -> None: ...

    def rematch(self) -> None: ...

    def choose(self, choice: Choice, path: Sequence[str] = ()) -> None:
        """Carry out a menu's choice. `path` leads to the menu that it is in."""

    def go(self, where: Go) -> None: ...


class Services(Protocol):
    """The app, as its screens know it."""

    style: Style
    reader: Reader
    profile: OwnProfile
    tables: Tables | None  # a guest has none
    room: RoomServices | None
    # Runs a painter: at once, or when it has room.
    paint_queue: Callable[[Callable[[], None]], object]

    @property
    def hosted_room(self) -> RoomServices | None:
        """The room, unless it is a private one."""

    def restyle(self, edition: Edition | None = None) -> None:
        """Show a change of `style`, or of the edition whose theme is worn."""

    def follow_the_language(self) -> None:
        """Put the language of the settings in force, on every screen that is open."""

    def sit_down(
        self,
        connect: Callable[[Tables], RoomConnection | OpenPad],
        resumed: bool = False,
    ) -> None:
        """Open a match in a private room, or a pad. Like `leave_for`, it may warn first."""

    def resume(self, save: Path) -> None:
        """Go on with a save. If it was played with guests, first ask how."""

    def host(self, save: Path | None = None) -> None:
        """Open the room of that match, or else the usual one. In a room, take the match up."""

    def set_up_pad(self, lineup: Lineup) -> None: ...

    def review_save(self, path: Path, holder: int) -> None: ...

    def show_replay(self, replays: Replays, at: Viewpoint, review: bool = False) -> None: ...

    def watch_save(self, path: Path, round_number: int = 1, seat: int | None = None) -> None: ...

    def show_help(self) -> None:
        """Open the rules, and the keys of the screen in front."""

    def explain(self, error: SaveError) -> None: ...

    def leave_for(self, go: Callable[[], object]) -> None:
        """Do what ends the match being played, after a warning if that loses moves or guests."""

    def close_screens(self) -> None:
        """Close every screen but the menu."""

    def take_seat(self, connection: Connection, resumed: bool = False) -> None: ...

    def to_menu(self) -> None: ...


def services_of(node: MessagePump) -> Services:
    return cast(Services, node.app)

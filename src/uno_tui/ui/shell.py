"""What a screen may ask of its app."""

from collections.abc import Callable
from typing import Protocol, cast

from textual.message_pump import MessagePump

from uno_tui.storage.errors import SaveError
from uno_tui.table.replay import Replay
from uno_tui.table.seam import Seat
from uno_tui.table.tables import Tables
from uno_tui.ui.style import Style


class Shell(Protocol):
    style: Style
    tables: Tables | None  # a guest has none

    def restyle(self, edition: str | None = None) -> None:
        """Show a change of `style`, or of the edition whose theme is worn."""

    def sit_down(self, open_seat: Callable[[Tables], Seat], resumed: bool = False) -> None: ...

    def show_replay(self, replay: Replay) -> None: ...

    def explain(self, error: SaveError) -> None: ...

    def leave_for(self, go: Callable[[], object]) -> None:
        """Do what ends the match being played, after a warning if that would lose moves."""

    def to_menu(self) -> None: ...


def shell_of(node: MessagePump) -> Shell:
    return cast(Shell, node.app)

"""How a table is hosted, and what the host's own screen may ask of whatever hosts it."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

WATCH = -1  # in place of a seat


class Hosting(Struct, frozen=True, kw_only=True):
    guests: frozenset[int] = frozenset()  # the seats that are played from elsewhere
    hints: bool = False
    turn_limit: float | None = None
    in_lobby: bool = False  # nothing is played until the host starts


class HostError(Exception):
    """A table cannot be opened to guests. The message is one line."""


class Invitation(Struct, frozen=True):
    seat: int  # or WATCH
    name: str
    ssh: str
    link: str
    present: int


class Lobby(Protocol):
    fingerprint: str
    hosting: Hosting
    on_change: Callable[[], None]

    def invitations(self) -> list[Invitation]: ...

    def replace_code(self, seat: int) -> None:
        """Raises HostError."""

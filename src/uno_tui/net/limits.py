"""The limits on connections and their input. docs/friends.md lists them."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

# Ten players and eight watchers may all come at once, from the one address of a proxy. Each may
# mistype a code three times, and a browser opens six connections.
WRONG_CODES = 60  # a minute, from one address
WRONG_CODES_IN_ALL = 240
KNOCKING = 128  # connections from one address that have not logged in yet
KNOCKING_IN_ALL = 192  # macOS allows 256 open files
TIME_FOR_SSH = 120.0  # seconds to log in, in which a person compares the host's key
TIME_FOR_WEB = 20.0
LONGEST_MESSAGE = 8192  # bytes
BYTES_A_SECOND = 8192
INPUTS_A_SECOND = 40
MESSAGE_COST = 16  # bytes added to each message's size, as even an empty one takes work to read
LEAST_WINDOW = (20, 5)  # columns and rows
LARGEST_WINDOW = (240, 80)
_SAVED_UP = 2  # seconds' worth of an Allowance
_MINUTE = 60


class Allowance:
    """A limit of so much a second, of which two seconds' worth can be saved up."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._left = _SAVED_UP * rate
        self._counted_at = monotonic()

    def covers(self, amount: float) -> bool:
        """Spend an amount if that much is left, and return whether it was."""
        now = monotonic()
        earned = (now - self._counted_at) * self._rate
        self._counted_at = now
        self._left = min(_SAVED_UP * self._rate, self._left + earned)
        if amount > self._left:
            return False
        self._left -= amount
        return True


class _Knock(NamedTuple):
    """A connection that has not logged in yet."""

    address: str
    cut: Callable[[], object]
    timer: asyncio.TimerHandle


class _WrongCode(NamedTuple):
    time: float
    address: str


class Admission:
    """Checks codes, and limits both wrong guesses and connections that have not logged in."""

    def __init__(self, holder_of: Callable[[str], object | None]) -> None:
        self._holder_of = holder_of
        self._wrong: deque[_WrongCode] = deque()
        self._knocking: dict[object, _Knock] = {}

    def knock(
        self, connection: object, address: str, cut: Callable[[], object], seconds: float
    ) -> None:
        """Count a new connection. Cut it if there are too many, or it does not log in in time."""
        same = sum(other.address == address for other in self._knocking.values())
        if same >= KNOCKING or len(self._knocking) >= KNOCKING_IN_ALL:
            cut()
        else:
            timer = asyncio.get_running_loop().call_later(seconds, cut)
            self._knocking[connection] = _Knock(address, cut, timer)

    def forget(self, connection: object) -> None:
        """Stop counting a connection that has logged in, or gone."""
        if known := self._knocking.pop(connection, None):
            known.timer.cancel()

    def is_barred(self, address: str) -> bool:
        """Whether this address, or all together, gave too many wrong codes in the last minute."""
        while self._wrong and self._wrong[0].time < monotonic() - _MINUTE:
            self._wrong.popleft()
        own = sum(wrong.address == address for wrong in self._wrong)
        return own >= WRONG_CODES or len(self._wrong) >= WRONG_CODES_IN_ALL

    def admits(self, code: str, address: str) -> bool:
        """Whether a code lets somebody in from this address. A wrong one is counted."""
        if self.is_barred(address):
            return False
        if self._holder_of(code) is None:
            self._wrong.append(_WrongCode(monotonic(), address))
            return False
        return True

    def close(self) -> None:
        """Cut every connection that has not logged in."""
        for connection, knock in list(self._knocking.items()):
            self.forget(connection)
            knock.cut()

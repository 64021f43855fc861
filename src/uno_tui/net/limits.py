"""The limits on connections and their input. docs/friends.md lists them."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic

# Ten players and eight watchers may all come at once, from the one address of a proxy. Each may
# mistype a code three times, and a browser opens six connections.
WRONG_CODES, WRONG_CODES_IN_ALL = 60, 240  # a minute: from one address, and from all
KNOCKING, KNOCKING_IN_ALL = 128, 192  # not logged in yet; macOS allows 256 open files
TIME_FOR_SSH = 120.0  # seconds to log in, in which a person compares the host's key
TIME_FOR_WEB = 20.0
LONGEST_MESSAGE = 8192  # bytes
BYTES_A_SECOND = 8192
INPUTS_A_SECOND = 40
LEAST_WINDOW, LARGEST_WINDOW = (20, 5), (240, 80)


class Allowance:
    """So much a second, of which two seconds' worth can be saved up."""

    def __init__(self, rate: float) -> None:
        self._rate, self._left, self._at = rate, 2 * rate, monotonic()

    def covers(self, amount: float) -> bool:
        was, self._at = self._at, monotonic()
        self._left = min(2 * self._rate, self._left + (self._at - was) * self._rate)
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Admission:
    def __init__(self, holder_of: Callable[[str], object | None]) -> None:
        self._holder_of = holder_of
        self._wrong: deque[tuple[float, str]] = deque()
        self._knocking: dict[object, tuple[str, Callable[[], object], asyncio.TimerHandle]] = {}

    def knock(
        self, connection: object, address: str, cut: Callable[[], object], seconds: float
    ) -> None:
        """A new connection. It is cut if there are too many, or if it does not log in in time."""
        same = sum(other == address for other, _, _ in self._knocking.values())
        if same >= KNOCKING or len(self._knocking) >= KNOCKING_IN_ALL:
            cut()
        else:
            timer = asyncio.get_running_loop().call_later(seconds, cut)
            self._knocking[connection] = address, cut, timer

    def forget(self, connection: object) -> None:
        """It has logged in, or gone."""
        if known := self._knocking.pop(connection, None):
            known[2].cancel()

    def is_barred(self, address: str) -> bool:
        while self._wrong and self._wrong[0][0] < monotonic() - 60:
            self._wrong.popleft()
        own = sum(other == address for _, other in self._wrong)
        return own >= WRONG_CODES or len(self._wrong) >= WRONG_CODES_IN_ALL

    def admits(self, code: str, address: str) -> bool:
        if self.is_barred(address):
            return False
        if self._holder_of(code) is None:
            self._wrong.append((monotonic(), address))
            return False
        return True

    def close(self) -> None:
        for connection, (_, cut, _) in list(self._knocking.items()):
            self.forget(connection)
            cut()

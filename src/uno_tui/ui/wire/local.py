"""The terminal that the program was started in, on any system but Windows."""

import asyncio
import locale
import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from uno_tui.ui.wire.driver import ENTER, LEAVE, WireDriver

_IN, _OUT = 0, 1
_ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class LocalDriver(WireDriver):
    """However the program ends or stops, the terminal is put back as it was."""

    encoding = locale.getencoding()
    _before: list[Any] | None = None  # the terminal's settings, while we have changed them

    @property
    def can_suspend(self) -> bool:
        return True

    def write(self, data: str) -> None:
        rest = data.encode(self.encoding, "replace")
        while rest:
            try:
                rest = rest[os.write(_OUT, rest) :]
            except BlockingIOError:
                select.select([], [_OUT], [])
            except OSError:
                return self._end(signal.SIGHUP)

    def start_application_mode(self) -> None:
        loop = asyncio.get_running_loop()
        for ending in _ENDINGS:
            loop.add_signal_handler(ending, self._end, ending)
        loop.add_signal_handler(signal.SIGTSTP, self._stop_for_now)
        loop.add_signal_handler(signal.SIGWINCH, self._measure)
        try:
            self._before = termios.tcgetattr(_IN)
            tty.setraw(_IN, termios.TCSANOW)
            raw = termios.tcgetattr(_IN)
            raw[tty.OFLAG] = self._before[tty.OFLAG]  # Textual ends its rows with a bare newline
            termios.tcsetattr(_IN, termios.TCSANOW, raw)
        except termios.error:
            return self._end(signal.SIGHUP)
        self.write(ENTER)
        loop.add_reader(_IN, self._read)
        self._measure()

    def disable_input(self) -> None:
        asyncio.get_running_loop().remove_reader(_IN)

    def stop_application_mode(self) -> None:
        self.disable_input()
        before, self._before = self._before, None
        if before:
            self.write(LEAVE)
            with suppress(termios.error):
                termios.tcsetattr(_IN, termios.TCSAFLUSH, before)

    def _read(self) -> None:
        try:
            data = os.read(_IN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:  # the terminal has gone, perhaps with no signal to say so
            self._end(signal.SIGHUP)

    def _measure(self) -> None:
        with suppress(OSError):
            width, height = os.get_terminal_size(_OUT)
            self.resize(width or 80, height or 24)

    def _end(self, ending: int) -> None:
        self.disable_input()
        if self.app.return_code is None:
            self.app.exit(return_code=128 + ending)

    def _stop_for_now(self) -> None:
        self.stop_application_mode()
        asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)
        # The whole job stops, as at Ctrl+Z. With no shell to wake us, the system ignores this.
        os.killpg(0, signal.SIGTSTP)
        self.start_application_mode()
        self.app.screen.refresh()

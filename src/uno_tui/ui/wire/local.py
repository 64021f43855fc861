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

_STDIN = 0
_STDOUT = 1
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class LocalDriver(WireDriver):
    """The driver of the local terminal, which it puts back as it was however the program ends."""

    encoding = locale.getencoding()
    _old_settings: list[Any] | None = None  # the terminal's own, while ours are in force

    def write(self, data: str) -> None:
        rest = data.encode(self.encoding, "replace")
        while rest:
            try:
                rest = rest[os.write(_STDOUT, rest) :]
            except BlockingIOError:
                select.select([], [_STDOUT], [])
            except OSError:
                return self._end(signal.SIGHUP)

    def start_application_mode(self) -> None:
        loop = asyncio.get_running_loop()
        for ending in _ENDING_SIGNALS:
            loop.add_signal_handler(ending, self._end, ending)
        loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        loop.add_signal_handler(signal.SIGWINCH, self._report_size)
        try:
            self._old_settings = termios.tcgetattr(_STDIN)
            tty.setraw(_STDIN, termios.TCSANOW)
            raw = termios.tcgetattr(_STDIN)
            # Textual ends its rows with a bare newline.
            raw[tty.OFLAG] = self._old_settings[tty.OFLAG]
            termios.tcsetattr(_STDIN, termios.TCSANOW, raw)
        except termios.error:
            return self._end(signal.SIGHUP)
        self.write(ENTER)
        loop.add_reader(_STDIN, self._read)
        self._report_size()

    def disable_input(self) -> None:
        asyncio.get_running_loop().remove_reader(_STDIN)

    def stop_application_mode(self) -> None:
        self.disable_input()
        before = self._old_settings
        self._old_settings = None
        if before:
            self.write(LEAVE)
            with suppress(termios.error):
                termios.tcsetattr(_STDIN, termios.TCSAFLUSH, before)

    def _read(self) -> None:
        try:
            data = os.read(_STDIN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:  # the terminal has gone, perhaps with no signal to say so
            self._end(signal.SIGHUP)

    def _report_size(self) -> None:
        with suppress(OSError):
            width, height = os.get_terminal_size(_STDOUT)
            self.resize(width or 80, height or 24)

    def _end(self, ending: int) -> None:
        """Exit with the code that a shell gives for this signal."""
        self.disable_input()
        if self.app.return_code is None:
            self.app.exit(return_code=128 + ending)

    def _suspend(self) -> None:
        """Give the terminal back to the shell, and take it again when the job is resumed."""
        self.stop_application_mode()
        asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)
        # The whole job stops, as at Ctrl+Z. With no shell to wake us, the system ignores this.
        os.killpg(0, signal.SIGTSTP)
        self.start_application_mode()
        self.app.screen.refresh()

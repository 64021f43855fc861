"""A real program in a real pty."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
from contextlib import contextmanager, suppress
from time import monotonic

from tests.glass import PATIENCE, Glass


class Pty(Glass):
    def __init__(self, size):
        super().__init__(size)
        self.ours, self.theirs = pty.openpty()
        fcntl.ioctl(self.theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.settings = termios.tcgetattr(self.theirs)

    def type(self, data):
        os.write(self.ours, data)

    def read(self, seconds=0.02):
        while select.select([self.ours], [], [], seconds)[0]:
            data, seconds = os.read(self.ours, 1 << 16), 0
            self.show(data)

    def until(self, wanted):
        """Some words show, or something holds."""
        end = monotonic() + PATIENCE
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert monotonic() < end, f"{wanted!r} never came:\n{self.text}"
            self.read()

    def ends(self):
        self.until(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode

    @property
    def is_as_found(self):
        modes = {b"1049": b"l", b"1000": b"l", b"25": b"h"}
        restored = all(
            self.output.rpartition(b"\x1b[?" + n)[2][:1] == to for n, to in modes.items()
        )
        return restored and termios.tcgetattr(self.theirs) == self.settings


def wait_for_output(terminals, seconds=0.02):
    """Wait until any of them has something to read, but no longer than so many seconds."""
    select.select([terminal.ours for terminal in terminals], [], [], seconds)


@contextmanager
def in_a_pty(*command, size=(80, 24), stderr=None, **environment):
    terminal = Pty(size)
    usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    terminal.process = subprocess.Popen(
        list(map(str, command)),
        stdin=terminal.theirs,
        stdout=terminal.theirs,
        stderr=stderr or terminal.theirs,
        env=os.environ | usual | environment,
        start_new_session=True,
    )
    try:
        yield terminal
    finally:
        terminal.process.kill()
        terminal.process.wait()
        for end in (terminal.ours, terminal.theirs):
            with suppress(OSError):
                os.close(end)

"""The screen that a program's output draws. It needs no pty, so every system has it."""

import sys

import pyte

UNO = (sys.executable, "-m", "uno_tui")
PATIENCE = 60  # seconds


class Glass:
    """What a terminal shows. It answers questions through `type`, as a real one does."""

    def __init__(self, size):
        self.output, self._screen = b"", pyte.Screen(*size)
        self._screen.write_process_input = lambda answer: self.type(answer.encode())
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def place_of(self, words):
        """The column and row of their last showing."""
        y, row = [found for found in enumerate(self._screen.display) if words in found[1]][-1]
        return row.index(words), y

    def show(self, data):
        self.output += data
        self._stream.feed(data.replace(b"\x1b[?2026$p", b""))

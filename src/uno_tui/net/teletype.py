"""Typing lines at a dumb terminal, whose ssh sends each key and leaves the echo to us.

asyncssh's own editor needs a channel of text, and moves the cursor by escape sequences.
"""

import codecs

from rich.cells import cell_len

from uno_tui.net.stream import Stream
from uno_tui.plain.dialogue import LONGEST_LINE

_CTRL_C, _CTRL_D, _CTRL_U, _ESCAPE = "\x03", "\x04", "\x15", "\x1b"
_BACKSPACES = ("\b", "\x7f")


class Teletype:
    """A line editor: it takes keys, echoes them, and hands whole lines to a Stream."""

    def __init__(self, stream: Stream, echoes: bool) -> None:
        self._stream = stream
        self._echoes = echoes
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._typed = self._last_key = ""
        self._is_in_sequence = False  # an escape sequence, such as an arrow key sends

    def receive(self, data: bytes) -> None:
        if self._stream.spend(len(data)):
            for key in self._decoder.decode(data):
                self._press(key)
                self._last_key = key

    def _press(self, key: str) -> None:
        if self._is_in_sequence and key.isprintable():
            opens = self._last_key == _ESCAPE and key in "[O"
            self._is_in_sequence = opens or key in "0123456789;"
            return
        self._is_in_sequence = key == _ESCAPE
        is_enter = key == "\r" or (key == "\n" and self._last_key != "\r")
        if is_enter:
            self._echo("\n")
            self._stream.hand_on(f"{self._typed}\n".encode())
            self._typed = ""
        elif key == _CTRL_C or (key == _CTRL_D and not self._typed):
            self._echo("\n")
            self._stream.end("left")
        elif key in _BACKSPACES:
            self._erase(self._typed[-1:])
        elif key == _CTRL_U:
            self._erase(self._typed)
        elif key >= " " and len(self._typed) < LONGEST_LINE:
            self._typed += key
            self._echo(key)

    def _erase(self, ending: str) -> None:
        self._typed = self._typed.removesuffix(ending)
        self._echo("\b \b" * cell_len(ending))

    def _echo(self, text: str) -> None:
        if self._echoes:
            self._stream.write(text.encode())

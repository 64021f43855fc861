"""The lines that plain play says and hears."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from uno_tui.language import tr
from uno_tui.text.typed_words import NO, YES, means

QUIT = ("quit", "exit", "q")
LONGEST_LINE = 1000
_MOST_LINES = 200  # that wait to be read
_BETWEEN_LINES = 0.025  # seconds, so that a flood of them holds nobody else up


class Leave(Exception):
    """The input has ended, or the person has asked to go."""


class Dialogue(Protocol):
    """Where plain play writes and reads its lines: a terminal, a pipe or a guest's stream."""

    is_piped: bool

    def say(self, text: str = "", end: str = "\n") -> None: ...

    async def hear(self) -> str:
        """Wait for the next line. Raises Leave at the end. Cancelling it loses nothing."""


def tidied(line: str) -> str:
    """Strip a typed line of a byte order mark and of extra spaces."""
    return " ".join(line.lstrip("\ufeff").split())


def is_yes(line: str) -> bool:
    return line.lower() == "y" or means(line, YES)


def is_no(line: str) -> bool:
    return line.lower() in ("n", "cancel") or means(line, NO)


def yes_or_no(question: str) -> str:
    """Add the two answers to a question."""
    return tr("{question} (yes/no)", question=question)


async def agrees(dialogue: Dialogue, question: str) -> bool:
    """Ask a question, and return whether the answer is yes."""
    dialogue.say(yes_or_no(question))
    return is_yes(tidied(await dialogue.hear()))


class StreamDialogue:
    """A Dialogue over a stream of bytes. Lines past the limits are cut, or dropped."""

    is_piped = True

    def __init__(self, write: Callable[[bytes], None], encoding: str = "utf-8") -> None:
        self._write = write
        self._encoding = encoding
        self._begun = b""  # a line whose end has not come yet
        self._lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def say(self, text: str = "", end: str = "\n") -> None:
        self._write((text + end).encode())

    def take(self, data: bytes) -> None:
        """Take some input. Empty data is the end of it."""
        *lines, rest = (self._begun + data).split(b"\n")
        if rest and not data:  # the last line needs no line break
            lines, rest = [rest], b""
        self._begun = rest[:LONGEST_LINE]
        room_for = max(0, _MOST_LINES - self._lines.qsize())
        for line in lines[:room_for]:
            self._lines.put_nowait(line[:LONGEST_LINE])
        if not data:
            self._lines.put_nowait(None)

    def redraw(self) -> None:
        """Do nothing: missed lines are not sent again, and `table` says how things stand."""

    async def hear(self) -> str:
        await asyncio.sleep(_BETWEEN_LINES)
        if (line := await self._lines.get()) is None:
            self._lines.put_nowait(None)
            raise Leave
        return line.decode(self._encoding, "replace")

"""The lines that plain play says and hears."""

import asyncio
from collections.abc import Callable
from typing import Protocol

YES, NO = ("y", "yes"), ("n", "no", "cancel")
QUIT = ("quit", "exit", "q")
LONGEST_LINE = 1000
_MOST_LINES = 200  # that wait to be read
_BETWEEN_LINES = 0.025  # seconds, so that a flood of them holds nobody else up


class Leave(Exception):
    """The input has ended, or the person has asked to go."""


class Dialogue(Protocol):
    is_piped: bool

    def say(self, text: str = "", end: str = "\n") -> None: ...

    async def hear(self) -> str:
        """The next line. Raises Leave. Giving up on it loses nothing."""


def tidied(line: str) -> str:
    return " ".join(line.lstrip("\ufeff").split())


async def agrees(dialogue: Dialogue, question: str) -> bool:
    dialogue.say(f"{question} (yes/no)")
    return tidied(await dialogue.hear()).lower() in YES


class StreamDialogue:
    """Over a stream of bytes. Lines past the limits are cut, or dropped."""

    is_piped = True

    def __init__(self, write: Callable[[bytes], None], encoding: str = "utf-8") -> None:
        self._write, self._encoding = write, encoding
        self._begun = b""
        self._lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def say(self, text: str = "", end: str = "\n") -> None:
        self._write((text + end).encode())

    def take(self, data: bytes) -> None:
        """Some input; none at its end."""
        *lines, rest = (self._begun + data).split(b"\n")
        if rest and not data:  # the last line needs no line break
            lines, rest = [rest], b""
        self._begun = rest[:LONGEST_LINE]
        for line in lines[: max(0, _MOST_LINES - self._lines.qsize())]:
            self._lines.put_nowait(line[:LONGEST_LINE])
        if not data:
            self._lines.put_nowait(None)

    def redraw(self) -> None:
        """Lines that a frozen guest has missed stay missed; `table` says how things stand."""

    async def hear(self) -> str:
        await asyncio.sleep(_BETWEEN_LINES)
        if (line := await self._lines.get()) is None:
            self._lines.put_nowait(None)
            raise Leave
        return line.decode(self._encoding, "replace")

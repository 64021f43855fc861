"""The lines that plain play says and hears."""

from typing import Protocol

LONGEST_LINE = 1000


class Leave(Exception):
    """The input has ended, or the person has asked to go."""


class Talk(Protocol):
    is_piped: bool

    def say(self, text: str = "", end: str = "\n") -> None: ...

    async def hear(self) -> str:
        """The next line. Raises Leave. Giving up on it loses nothing."""


def tidied(line: str) -> str:
    return " ".join(line.lstrip("\ufeff").split())


async def agrees(talk: Talk, question: str) -> bool:
    talk.say(f"{question} (yes/no)")
    return tidied(await talk.hear()).lower() in ("y", "yes")

"""The front end for a browser that has come with no code that works, but is known here."""

import asyncio
from collections.abc import AsyncGenerator, Mapping

import msgspec

from uno_tui.art import svg
from uno_tui.page import lobby
from uno_tui.page.controls import html
from uno_tui.page.messages import Tap, Update
from uno_tui.page.shell import PARTS
from uno_tui.page.state import deck_for
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.storage.settings import BY_EDITION
from uno_tui.text.names import Names


class Doorstep:
    """Asks which of a browser's people this is. It is no member, and shows nothing of the room."""

    def __init__(self, room: RoomSnapshot, known: Mapping[int, str]) -> None:
        """`known` holds the codes, by person, of those who have played in this browser."""
        self._codes = {str(id): code for id, code in known.items()}
        deck = deck_for(Names(room.game.edition, ()), BY_EDITION)
        people = [person for person in room.people if person.id in known]
        question = html(lobby.returning(deck, people, can_join=False))
        self._updates: asyncio.Queue[Update] = asyncio.Queue()
        first = Update(
            parts=dict.fromkeys(PARTS, "") | {"lobby": question},
            art=svg.Gallery().missing([question]),
            mode="in-lobby",
            colors=svg.colors(deck.look.palette),
        )
        self._updates.put_nowait(first)
        self._is_closed = asyncio.Event()

    def hear(self, tap: Tap) -> None:
        code = self._codes.get(tap.do[-1]) if tap.do[:1] == ("return",) else None
        if code or self._updates.empty():
            self._updates.put_nowait(Update(answers=1, code=code, is_another=bool(code)))

    async def updates(self) -> AsyncGenerator[str, None]:
        while True:
            yield msgspec.json.encode(await self._updates.get()).decode()

    async def until_it_ends(self) -> None:
        await self._is_closed.wait()

    def close(self) -> None:
        self._is_closed.set()

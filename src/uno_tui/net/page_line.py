"""One page's socket, from its first message to its end."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

import msgspec
from aiohttp import WSMsgType, web

from uno_tui.net import limits, remembered
from uno_tui.net.sessions import Claim, Sessions
from uno_tui.net.stream import StreamEnding
from uno_tui.page.browser import Browser
from uno_tui.page.doorstep import Doorstep
from uno_tui.page.messages import Hello, Tap
from uno_tui.page.shell import DOOR
from uno_tui.table.clock import until_one_ends

_COMPRESSED_AT_ONCE = 4096  # bytes


class PageLine:
    """Carries taps from one page's socket to its Browser, and updates back."""

    def __init__(
        self, sessions: Sessions, request: web.Request, socket: web.WebSocketResponse
    ) -> None:
        self._sessions = sessions
        self._request = request
        self._socket = socket
        self._ending: StreamEnding = "dropped"
        self._lag = 0.0

    async def serve(self) -> str:
        """Read the page's Hello, let it into the room, and return how its visit ended."""
        sessions = self._sessions
        request = self._request
        async with aclosing(self._messages()) as messages:
            try:
                hello = msgspec.json.decode(await anext(messages, ""), type=Hello)
            except (ValueError, RecursionError):
                return self._ending
            code = request.match_info["code"]
            if not sessions.room.holder_of(code):
                return await self._ask_who_it_is(code, hello, messages)
            sessions.admission.forget(request.transport)
            claim = Claim(
                request.query.get("page", ""), by_itself=request.query.get("again") == "1"
            )
            member = sessions.admit(code, claim, lambda: self._lag)
            if isinstance(member, str):
                return member
            try:
                known = self._known(hello.codes) if member.role == "newcomer" else None
                await self._carry(Browser(member, code, hello, known), messages)
            except Exception as crash:
                sessions.on_crash(crash)
                return "crashed"
            finally:
                ending = member.ending
                member.leave("dropped")
        return ending or self._ending

    async def _ask_who_it_is(self, code: str, hello: Hello, messages: AsyncIterator[str]) -> str:
        """Serve a page with no code that works. Not being let in, it is cut off before long."""
        if known := self._known(hello.codes):
            await self._carry(Doorstep(self._sessions.room.full_snapshot, known), messages)
            return self._ending
        return "no-code" if code == DOOR else "shut"

    def _known(self, stored: list[str]) -> dict[int, str]:
        codes = [*remembered.codes_of(self._request, self._sessions.room_id), *stored]
        return remembered.known_people(codes, self._request.remote or "", self._sessions)

    async def _carry(self, browser: Browser | Doorstep, messages: AsyncIterator[str]) -> None:
        """Pass taps in and updates out, until the socket or the Browser ends."""

        async def listen() -> None:
            taps = limits.Allowance(limits.INPUTS_A_SECOND)
            async for text in messages:
                try:
                    tap = msgspec.json.decode(text, type=Tap)
                except (ValueError, RecursionError):
                    continue  # it has counted against the allowance
                if taps.covers(1):
                    self._lag = tap.lag
                    browser.hear(tap)

        async def tell() -> None:
            async with aclosing(browser.updates()) as updates:
                async for update in updates:
                    sending = self._is_sent(update)
                    # aiohttp compresses a long one in a task, which fails if this is cancelled.
                    is_long = len(update.encode()) > _COMPRESSED_AT_ONCE
                    if not await (asyncio.shield(sending) if is_long else sending):
                        return

        try:
            await until_one_ends(tell(), listen(), browser.until_it_ends())
        finally:
            browser.close()

    async def _is_sent(self, update: str) -> bool:
        try:
            await self._socket.send_str(update)
        except OSError:  # the line has dropped
            return False
        return True

    async def _messages(self) -> AsyncGenerator[str, None]:
        """Yield the socket's messages, until it closes or sends too much."""
        allowance = limits.Allowance(limits.BYTES_A_SECOND)
        # Reading also answers pings, and the line may have dropped by then.
        with suppress(OSError, TimeoutError):
            async for message in self._socket:
                if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                    return
                if not allowance.covers(len(message.data) + limits.MESSAGE_COST):
                    self._ending = "flooded"
                    return
                yield message.data

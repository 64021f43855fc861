"""A host in this process, and guests who come to it. All of it is on loopback."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from html import unescape
from time import monotonic
from urllib.parse import urlsplit

import aiohttp
import asyncssh
from msgspec.structs import replace

from tests.glass import PATIENCE, Glass
from tests.helpers import made, own_library
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.host import Host
from uno_tui.present import lobby
from uno_tui.room.opening import match_room, named_room
from uno_tui.storage import times
from uno_tui.table import protocol
from uno_tui.table.saved_match import SavedMatch

WATCH, JOIN = "watch", "join"  # in place of a seat
LOOPBACK = ServerAddresses("127.0.0.1", 0, 0)
NO_KEY = "\x1b[15~"  # F5: it does nothing, and so parts two presses as a pause would


async def until(holds, explain=str):
    end, pause = monotonic() + PATIENCE, 0.001
    while not holds():
        assert monotonic() < end, f"it never came about\n{explain()}"
        await asyncio.sleep(pause)
        pause = min(2 * pause, 0.02)  # most answers come at once, and looking is not free


def connect(ssh_line, **options):
    _, _, port, login = ssh_line.split()
    code, address = login.split("@")
    assert address == "127.0.0.1"
    nothing_of_home = {"known_hosts": None, "client_keys": None, "config": None, "agent_path": None}
    usual = {"username": code, "compression_algs": ["zlib@openssh.com"]}
    return asyncssh.connect(address, int(port), **usual | nothing_of_home | options)


def open_socket(session, link, **options):
    assert urlsplit(link).hostname == "127.0.0.1"
    usual = {"origin": link.rpartition("/")[0], "compress": 15}
    return session.ws_connect(f"{link}/socket", **usual | options)


class Page:
    """What the page's script does, without a browser."""

    def __init__(self, socket, **hello):
        self.socket, self.updates, self.parts, self.ending = socket, [], {}, None
        self.seen, self._unanswered = [0, 0], 0
        self.type(json.dumps(hello))
        self.reading = asyncio.ensure_future(self._read())

    async def _read(self):
        while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            self.updates.append(update := json.loads(message.data))
            self.parts |= update.get("parts", {})
            self.seen = update.get("seen", self.seen)
            self._unanswered -= update.get("answers", 0)
        self.ending = message.extra

    @property
    def text(self):
        return unescape(re.sub("<.*?>", "", "\n".join(self.parts.values())))

    @property
    def offers(self):
        found = re.findall(r'<button[^>]* data-do="([^"]*)"([^>]*)>', "".join(self.parts.values()))
        return [json.loads(unescape(words)) for words, rest in found if " disabled" not in rest]

    def type(self, text):
        async def send():
            with suppress(OSError):
                await self.socket.send_str(text)

        self._sending = asyncio.ensure_future(send())

    async def tap(self, *words, **more):
        self._unanswered += 1
        self.type(json.dumps({"do": words, "seen": self.seen} | more))
        await until(lambda: not self._unanswered or self.reading.done())

    async def plays(self, card):
        await self.tap("card", card)
        await self.tap("play", card)

    async def sees(self, words):
        await until(lambda: words in self.text, lambda: self.text)

    async def is_gone(self):
        await until(self.reading.done, lambda: self.text)


class Guest(Glass):
    """A terminal at the far end of a line."""

    def __init__(self, size, send, chunks):
        super().__init__(size)
        self.type = lambda data: send(data.decode() if isinstance(data, bytes) else data)
        self.reading = asyncio.ensure_future(self._read(chunks))

    async def _read(self, chunks):
        with suppress(OSError, asyncssh.Error):
            async for data in chunks:
                self.show(data)

    async def sees(self, words):
        await until(lambda: words in self.text or words.encode() in self.output, lambda: self.text)

    async def press(self, *keys):
        for key in keys:
            await asyncio.sleep(0.15)
            self.type(NO_KEY + key)

    async def click(self, words):
        await until(lambda: words in self.text, lambda: self.text)
        x, y = self.place_of(words)
        await self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def is_gone(self):
        await until(self.reading.done, lambda: self.text)


class Party:
    def __init__(self, host, stack):
        self.host, self.room, self._stack = host, host.room, stack

    @property
    def table(self):
        return self.room.matches.table

    def whose(self, seat):
        return seat if seat in (WATCH, JOIN) else self.room.record.match.seats[seat]

    def replace_code(self, seat):
        self.room.commands.replace_code(self.whose(seat))
        self.room._changed()

    @property
    def invitations(self):
        return lobby.invitations(self.room.full_snapshot)

    @property
    def moves(self):
        return made(self.table.match)

    @property
    def present(self):
        return [place.seat for place in self.table.presence.clients]

    def invitation(self, seat):
        return next(one for one in self.invitations if one.whose == self.whose(seat))

    async def connect(self, seat, **options):
        return await self._stack.enter_async_context(connect(self.invitation(seat).ssh, **options))

    async def browser(self):
        return await self._stack.enter_async_context(aiohttp.ClientSession())

    async def by_ssh(self, seat, size=(80, 24), term="xterm-256color", **options):
        connection = await self.connect(seat)
        process = await connection.create_process(
            term_type=term, term_size=size, encoding=None, **options
        )

        async def chunks():
            while data := await process.stdout.read(1 << 16):
                yield data if term else data.replace(b"\n", b"\r\n")

        def send(text):
            with suppress(BrokenPipeError):
                process.stdin.write(text.encode())

        guest = Guest(size, send, chunks())
        guest.connection, guest.process = connection, process
        return guest

    async def by_web(self, seat, params=None, **hello):
        socket = await open_socket(await self.browser(), self.invitation(seat).link, params=params)
        return Page(socket, **hello)


@asynccontextmanager
async def hosting(match=None, where=LOOPBACK, slowness=0, **options):
    """With nobody at the keyboard. `match` may be a Game; with none, the door is open."""
    library, crashes = own_library(), []
    if match and not isinstance(match, SavedMatch):
        match.notes = replace(match.notes, created=times.now())
        match = SavedMatch.start(match, library)
    if match:
        room = match_room(match, library, None, "Host", has_host=False)
    else:
        room = named_room("den", library, None, has_host=False)
    room.matches.set_pace(protocol.Pace(slowness=slowness, time_to_catch=0))
    for name, value in options.items():
        setattr(room.record, name, value)
    host = Host(room, library.folders, where)
    host.sessions.on_crash = crashes.append
    async with AsyncExitStack() as stack:
        await host.open()
        stack.push_async_callback(host.close)
        yield Party(host, stack)
    if crashes:
        raise crashes[0]

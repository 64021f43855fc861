"""The way in by a browser: one page, textual-serve's terminal, and a socket."""

import asyncio
import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, cast
from urllib.parse import urlsplit

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta, Struct

from uno_tui.net import limits
from uno_tui.net.guest_app import FRAME
from uno_tui.net.sessions import Claim, Sessions
from uno_tui.net.stream import Stream
from uno_tui.room.codes import could_be_a_code
from uno_tui.ui.terminal import Terminal

_HERE = Path(__file__).parent
# Found without an import, which would bring in a server that is not used.
_STATIC = Path(str(getattr(find_spec("textual_serve"), "origin", ""))).with_name("static")
_FILES = {
    "page.js": _HERE / "page.js",
    "textual.js": _STATIC / "js/textual.js",
    "xterm.css": _STATIC / "css/xterm.css",
    "mono.ttf": _STATIC / "fonts/RobotoMono-VariableFont_wght.ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # the code is in the link
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
_AFTER_THE_CODE = re.compile(r"[^a-zA-Z0-9-]")
_HEARTBEAT = 10  # seconds
_OUR_CLOSE = 4000  # the page reads the reason that goes with it
_Cells = Annotated[int, Meta(ge=0)]


class _Size(Struct):
    width: _Cells
    height: _Cells


class _Stdin(Struct, array_like=True, tag="stdin"):
    text: str


class _Resize(Struct, array_like=True, tag="resize"):
    size: _Size


_MESSAGE = msgspec.json.Decoder(_Stdin | _Resize)


def hear(stream: Stream, text: str | bytes) -> None:
    """Whatever else a browser says, such as its pings, only counts against its allowance."""
    try:
        message = _MESSAGE.decode(text)
    except (ValueError, RecursionError):
        stream.spend(len(text))
        return
    if isinstance(message, _Stdin):
        stream.receive(message.text.encode(errors="ignore"))
    else:
        stream.resize(message.size.width, message.size.height)


class Site:
    def __init__(self, sessions: Sessions, proxy: str | None) -> None:
        """`proxy` is the name in the invitations, if that may be one that rewrites the Host."""
        self._sessions, self._proxy = sessions, proxy and proxy.lower()
        app = web.Application(client_max_size=limits.LONGEST_MESSAGE)
        app.router.add_get("/static/{file}", self._file)
        app.router.add_get("/{code}/socket", self._socket)
        app.router.add_get("/{link:(?s:.*)}", self._page)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def listen(self, address: str, port: int) -> asyncio.Server:
        """Raises OSError."""
        await self._runner.setup()
        handlers = self._runner.server
        assert handlers
        loop = asyncio.get_running_loop()
        return await loop.create_server(
            lambda: _Counted(self._sessions.admission, handlers()),
            address,
            port,
            backlog=limits.KNOCKING_IN_ALL,
        )

    async def close(self) -> None:
        await self._runner.cleanup()

    def _check(self, request: web.Request, code: str) -> None:
        address = request.remote or ""
        if self._sessions.admission.is_barred(address):
            raise web.HTTPTooManyRequests(text="Too many wrong codes: wait a minute.")
        # What a browser asks for by itself, such as an icon, is not counted as a wrong code.
        if not could_be_a_code(code) or not self._sessions.admission.admits(code, address):
            raise web.HTTPNotFound(text="That is not the link of an invitation. Ask the host.")

    async def _page(self, request: web.Request) -> web.StreamResponse:
        link = request.match_info["link"]
        code = _AFTER_THE_CODE.split(link)[0]
        self._check(request, code)
        if link != code:  # a chat has left its punctuation on it
            # Relative, as a proxy may have stripped a path.
            up = "../" * (request.rel_url.raw_path.count("/") - 1)
            return _once(web.Response(status=302, headers=_HEADERS | {"Location": up + code}))
        return _once(web.FileResponse(_HERE / "page.html", headers=_HEADERS))

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if not (path := _FILES.get(request.match_info["file"])):
            raise web.HTTPNotFound
        return _once(web.FileResponse(path))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        origin = None
        with suppress(ValueError):
            origin = urlsplit(request.headers.get("Origin", "").lower())
        is_proxy = bool(origin and self._proxy and origin.hostname == self._proxy)
        if not (is_proxy or (origin and origin.netloc == request.host.lower())):
            raise web.HTTPForbidden(text="This socket is for the game's own page.")
        code = request.match_info["code"]
        self._check(request, code)
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT, max_msg_size=limits.LONGEST_MESSAGE, timeout=1
        )
        await socket.prepare(request)
        transport = request.transport
        self._sessions.admission.forget(transport)
        stream = Stream(*(_number(request.query.get(side, "")) for side in ("width", "height")))
        reading = asyncio.ensure_future(_read(socket, stream))
        claim = Claim(request.query.get("page", ""), by_itself=request.query.get("again") == "1")
        ending = await self._sessions.welcome(
            code, stream, Terminal(frame=FRAME), socket.send_bytes, claim
        )
        closing = socket.close(code=_OUR_CLOSE, message=ending.encode())
        await self._sessions.hang_up(closing, transport.abort if transport else bool)
        reading.cancel()
        return socket


async def _read(socket: web.WebSocketResponse, stream: Stream) -> None:
    try:
        with suppress(OSError):  # reading also answers pings, and the line may have dropped by then
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    hear(stream, message.data)
                if stream.ended.done():
                    return
    finally:
        stream.end("dropped")


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0


def _once(response: web.StreamResponse) -> web.StreamResponse:
    """A connection that lingered would count as one more that has not logged in."""
    response.force_close()
    return response


class _Counted(asyncio.Protocol):
    """It reports each connection to `Admission`, before a byte of it is read."""

    def __init__(self, admission: limits.Admission, inner: asyncio.Protocol) -> None:
        self._admission, self._inner = admission, inner

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)
        address = (transport.get_extra_info("peername") or ("",))[0]
        self._admission.knock(transport, address, self._transport.abort, limits.TIME_FOR_WEB)

    def connection_lost(self, exc: Exception | None) -> None:
        self._admission.forget(self._transport)
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

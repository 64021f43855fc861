"""The way in by a browser: the page, its files, and a socket."""

import asyncio
import re
from contextlib import suppress
from datetime import datetime
from typing import cast
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from uno_tui.export.replay_page import replay_page
from uno_tui.language import Reader, current_language, reading, tr
from uno_tui.language.catalogues import known_language
from uno_tui.language.choosing import of_browser
from uno_tui.net import limits, remembered
from uno_tui.net.addresses import is_local
from uno_tui.net.page_line import PageLine
from uno_tui.net.sessions import Sessions
from uno_tui.page.files import static_file
from uno_tui.page.languages import COOKIE
from uno_tui.page.shell import DOOR, refusal, shell
from uno_tui.room.codes import could_be_a_code
from uno_tui.table.replay import Replay

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # the code is in the link
    "Cache-Control": "no-store",
    "Vary": "Accept-Language, Cookie",
    "X-Content-Type-Options": "nosniff",
}
_AFTER_THE_CODE = re.compile(r"[^a-zA-Z0-9-]")
_SILENCE = 75  # seconds; a tab in the background may ask for a sign of life only once a minute
_OUR_CLOSE = 4000  # the page reads the reason that goes with it


class Site:
    """The web server of one room."""

    def __init__(self, sessions: Sessions, proxy: str | None, is_public: bool) -> None:
        """Set up the routes. Unless it `is_public`, it answers only local and private networks.

        `proxy` is the name in the invitations, if that may be a proxy that rewrites the Host.
        """
        self._is_public = is_public
        self._sessions = sessions
        self._replayed: object = None  # what the replays are of
        self._replays: dict[tuple[str, int], asyncio.Future[str]] = {}  # by language and seat
        self._proxy = proxy and proxy.lower()
        app = web.Application(client_max_size=limits.LONGEST_MESSAGE, middlewares=[self._guard])
        app.router.add_get("/static/{file}", self._file)
        app.router.add_get("/{code}/socket", self._socket)
        app.router.add_get("/{code}/replay.html", self._replay)
        app.router.add_get("/{link:(?s:.*)}", self._page)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def listen(self, address: str, port: int) -> asyncio.Server:
        """Start serving. Raises OSError."""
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

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse whoever is too far away, and report a handler's crash, as aiohttp's log is off."""
        try:
            with reading(Reader(_language_of(request))):
                if not (self._is_public or _comes_from_nearby(request)):
                    return _compressed(refusal("too-far"), "text/html", status=403)
                return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as crash:
            self._sessions.on_crash(crash)
            raise

    def _check_not_barred(self, request: web.Request) -> None:
        if self._sessions.admission.is_barred(request.remote or ""):
            page = refusal("barred")
            raise web.HTTPTooManyRequests(text=page, content_type="text/html", headers=_HEADERS)

    def _admits(self, request: web.Request, code: str) -> bool:
        """Whether a code lets a request in. Raises an HTTP error after too many wrong ones."""
        self._check_not_barred(request)
        # What a browser asks for by itself, such as an icon, is not counted as a wrong code.
        return could_be_a_code(code) and self._sessions.admission.admits(code, request.remote or "")

    def _leads_to_the_doorstep(self, request: web.Request, code: str) -> bool:
        """Whether a code lets nobody in, but a browser that is known here may say who it is."""
        self._check_not_barred(request)
        return code == DOOR or self._sessions.is_behind_a_shut_door(code)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        sessions = self._sessions
        link = request.match_info["link"] or DOOR
        code, *_ = _AFTER_THE_CODE.split(link)
        # Relative, as a proxy may have stripped a path.
        up = "../" * (request.rel_url.raw_path.count("/") - 1)
        if not (self._leads_to_the_doorstep(request, code) or self._admits(request, code)):
            return _compressed(shell(sessions.room_id, DOOR, "unknown", up), "text/html", 404)
        if link != code:  # a chat has left its punctuation on it
            return _then_close(web.Response(status=302, headers=_HEADERS | {"Location": up + code}))
        response = _compressed(shell(sessions.room_id, code), "text/html")
        if sessions.person_with(code) is not None:
            codes = [code, *remembered.codes_of(request, sessions.room_id)]
            known = remembered.known_people(codes, request.remote or "", sessions)
            remembered.remember(response, sessions.room_id, list(known.values()))
        return response

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if not (found := static_file(request.match_info["file"])):
            raise web.HTTPNotFound(headers=_HEADERS)
        return _compressed(*found)

    async def _replay(self, request: web.Request) -> web.StreamResponse:
        """Serve the last finished match as a file to keep. It opens on the guest's own hand."""
        room = self._sessions.room
        code = request.match_info["code"]
        role, id = (self._admits(request, code) and room.holder_of(code)) or (None, None)
        if role in (None, "newcomer") or not (match := room.matches.last_finished):
            why = tr("There is no finished match to take home yet.")
            raise web.HTTPNotFound(text=why, headers=_HEADERS)
        source = match.history.steps[match.history.at], match.players
        if self._replayed != source:
            self._replayed, self._replays = source, {}
        guest, names = room.record.person(id), [player.name for player in match.players]
        seat = names.index(guest.name) if guest and guest.name in names else 0
        if (kind := (current_language(), seat)) not in self._replays:
            making = asyncio.to_thread(replay_page, Replay(match), seat)
            self._replays[kind] = asyncio.ensure_future(making)
        response = _compressed(await asyncio.shield(self._replays[kind]), "text/html")
        name = f"uno-{datetime.now():%Y-%m-%d-%H%M}.html"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        """Serve a page's socket. Every action comes by it, so only its Origin needs checking."""
        origin = None
        with suppress(ValueError):
            origin = urlsplit(request.headers.get("Origin", "").lower())
        is_proxy = bool(origin and self._proxy and origin.hostname == self._proxy)
        is_own_page = bool(origin and origin.netloc == request.host.lower())
        if not (is_proxy or is_own_page):
            raise web.HTTPForbidden(
                text=tr("This socket is for the game's own page."), headers=_HEADERS
            )
        code = request.match_info["code"]
        if not (self._leads_to_the_doorstep(request, code) or self._admits(request, code)):
            raise web.HTTPNotFound(headers=_HEADERS)
        socket = web.WebSocketResponse(
            receive_timeout=_SILENCE, max_msg_size=limits.LONGEST_MESSAGE, timeout=1
        )
        await socket.prepare(request)
        transport = request.transport
        # A page that is let in sends its own choice, and needs the language for "Automatic".
        is_let_in = self._sessions.room.holder_of(code)
        with reading(Reader(_asked_for(request) if is_let_in else current_language())):
            ending = await PageLine(self._sessions, request, socket).serve()
        closing = socket.close(code=_OUR_CLOSE, message=ending.encode())
        await self._sessions.hang_up(closing, transport.abort if transport else lambda: None)
        return socket


def _language_of(request: web.Request) -> str:
    """Return the language that a guest has chosen, or else the one that their browser asks for."""
    return known_language(request.cookies.get(COOKIE, "")) or _asked_for(request)


def _asked_for(request: web.Request) -> str:
    return of_browser(request.headers.get("Accept-Language", ""))


def _comes_from_nearby(request: web.Request) -> bool:
    """Whether a request is from this computer or a private network.

    Only the connection's address counts: anybody can write a header that names another.
    """
    if not request.remote:
        return False
    # A proxy on this computer may come by its public address, and crosses no network.
    own_address, *_ = request.get_extra_info("sockname", ("",))
    return is_local(request.remote) or request.remote == own_address


def _compressed(text: str, kind: str, status: int = 200) -> web.StreamResponse:
    """Make a compressed response."""
    response = web.Response(status=status, text=text, content_type=kind, headers=_HEADERS)
    response.enable_compression()
    return _then_close(response)


def _then_close(response: web.StreamResponse) -> web.StreamResponse:
    """Close the connection after a response, so that it does not count as waiting to log in."""
    response.force_close()
    return response


class _Counted(asyncio.Protocol):
    """A wrapper that reports each connection to `Admission`, before a byte of it is read."""

    def __init__(self, admission: limits.Admission, inner: asyncio.Protocol) -> None:
        self._admission = admission
        self._inner = inner

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)
        address, *_ = transport.get_extra_info("peername") or ("",)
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

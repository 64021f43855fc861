"""The way in by ssh. The user name is the code, and a guest gets the game and nothing else."""

import asyncio
from collections.abc import Mapping
from contextvars import Context

import asyncssh
from msgspec.structs import replace

from uno_tui.net import gate
from uno_tui.net.door import Claim, Door
from uno_tui.net.line import FAREWELLS, Line
from uno_tui.net.teletype import Teletype
from uno_tui.net.visit import FRAME
from uno_tui.ui.terminal import Terminal

_KEEPALIVE = 5  # seconds; three unanswered drop the line


async def listen(door: Door, key: asyncssh.SSHKey, address: str, port: int) -> asyncssh.SSHAcceptor:
    """Raises OSError."""
    return await asyncssh.listen(
        address,
        port,
        server_factory=lambda: _Connection(door),
        server_host_keys=[key],
        reuse_address=None,  # as asyncio sees fit: older releases keep a restarted host out
        backlog=gate.KNOCKING_IN_ALL,
        login_timeout=0,  # the gate keeps the time
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        compression_algs=["zlib@openssh.com", "none"],  # the client chooses
        keepalive_interval=_KEEPALIVE,
        keepalive_count_max=3,
        window=4 * gate.LONGEST_MESSAGE,
        max_pktsize=gate.LONGEST_MESSAGE,
    )


class _Connection(asyncssh.SSHServer):
    """Whatever it does not allow here, such as forwarding, asyncssh refuses."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._code: str | None = None
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        self._door.gate.knock(
            conn,
            self._address,
            lambda: asyncio.get_running_loop().call_soon(conn.abort),
            gate.TIME_FOR_SSH,
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.gate.forget(self._conn)

    def begin_auth(self, username: str) -> bool:
        """The code is all that is needed."""
        # A refusal ends the connection: OpenSSH would otherwise go on to ask for a password.
        if self._door.gate.is_barred(self._address):
            raise asyncssh.PermissionDenied("Too many wrong codes: wait a minute.")
        if not self._door.gate.admits(username, self._address):
            raise asyncssh.PermissionDenied("That is not the code of an invitation. Ask the host.")
        self._code = username
        return False

    def session_requested(self) -> "_Session | bool":
        if self._has_session or self._code is None:
            return False
        self._has_session = True
        return _Session(self._door, self._conn, self._code)


class _Session(asyncssh.SSHServerSession[bytes]):
    """It allows a shell only: asyncssh refuses commands and subsystems such as sftp."""

    def __init__(self, door: Door, conn: asyncssh.SSHServerConnection, code: str) -> None:
        self._door, self._conn, self._code = door, conn, code
        self._line = Line()
        self._teletype: Teletype | None = None
        self._may_write = asyncio.Event()
        self._may_write.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._line.resize(*term_size[:2])
        if term_type == "dumb":
            # An editor's shell shows what is typed by itself, and asks for no echo.
            self._teletype = Teletype(self._line, echoes=term_modes.get(asyncssh.PTY_ECHO) != 0)
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._door.gate.forget(self._conn)
        self._task = asyncio.create_task(self._serve(), context=Context())

    def data_received(self, data: bytes, datatype: int | None) -> None:
        (self._teletype or self._line).receive(data)

    def eof_received(self) -> bool:
        self._line.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._line.resize(width, height)

    def pause_writing(self) -> None:
        self._may_write.clear()

    def resume_writing(self) -> None:
        self._may_write.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._line.end("dropped")

    def _terminal(self) -> Terminal | None:
        kind, given = self._channel.get_terminal_type(), self._channel.get_environment()
        if kind is None or self._teletype:
            return None
        return replace(Terminal.of({**given, "TERM": kind}), frame=FRAME)

    def _write(self, data: bytes) -> None:
        self._channel.write(data.replace(b"\n", b"\r\n") if self._teletype else data)

    async def _send(self, data: bytes) -> None:
        self._write(data)
        await self._may_write.wait()

    async def _serve(self) -> None:
        line, terminal = self._line, self._terminal()
        ending = await self._door.welcome(self._code, line, terminal, self._send, Claim())
        if not self._channel.is_closing():
            new_line = "\r\n" if terminal else "\n"
            self._write(line.rest() + f"{FAREWELLS[ending]}{new_line}".encode())
            self._channel.exit(int(ending not in ("left", "replaced", "closed")))
        await self._door.hang_up(self._conn.wait_closed(), self._conn.abort)

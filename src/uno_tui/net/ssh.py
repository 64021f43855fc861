"""The way in by ssh. The user name is the code, and a guest gets the game and nothing else."""

import asyncio
from collections.abc import Mapping
from contextvars import Context

import asyncssh
from msgspec.structs import replace

from uno_tui.language import Reader, phrase, reading, translated
from uno_tui.language.choosing import of_environment
from uno_tui.net import limits
from uno_tui.net.guest_app import FRAME
from uno_tui.net.sessions import Sessions
from uno_tui.net.stream import FAREWELLS, Stream
from uno_tui.net.teletype import Teletype
from uno_tui.room import files
from uno_tui.storage.paths import Folders
from uno_tui.ui.terminal import Terminal

_KEEPALIVE = 5  # seconds; three unanswered drop the line
_ORDERLY_ENDINGS = ("left", "replaced", "removed", "closed")
# What deleting an unreadable key would do, for the error that suggests it.
_KEY_DELETED = phrase(
    "a new key is then made, and the ssh of everybody who has come before refuses to connect "
    "until they remove the old key as it tells them; rooms and saved matches stay"
)


def host_key(folders: Folders) -> asyncssh.SSHKey:
    """Read the host's ssh key, or make and store one. Raises RoomError."""
    path = files.folder_of(folders) / "host-key"
    if not (key := files.read_private(path, asyncssh.import_private_key, _KEY_DELETED)):
        key = asyncssh.generate_private_key("ssh-ed25519")
        files.write_private(path, key.export_private_key())
    return key


async def listen(
    sessions: Sessions, key: asyncssh.SSHKey, address: str, port: int
) -> asyncssh.SSHAcceptor:
    """Start the ssh server. Raises OSError."""
    return await asyncssh.listen(
        address,
        port,
        server_factory=lambda: _Connection(sessions),
        server_host_keys=[key],
        backlog=limits.KNOCKING_IN_ALL,
        login_timeout=0,  # `Admission` keeps the time
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        compression_algs=["zlib@openssh.com", "none"],  # the client chooses
        keepalive_interval=_KEEPALIVE,
        keepalive_count_max=3,
        window=4 * limits.LONGEST_MESSAGE,
        max_pktsize=limits.LONGEST_MESSAGE,
    )


class _Connection(asyncssh.SSHServer):
    """One ssh connection. What is not allowed here, such as forwarding, asyncssh refuses."""

    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._code: str | None = None
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn = conn
        self._address, *_ = conn.get_extra_info("peername", ("",))
        self._sessions.admission.knock(
            conn,
            self._address,
            lambda: asyncio.get_running_loop().call_soon(conn.abort),
            limits.TIME_FOR_SSH,
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._sessions.admission.forget(self._conn)

    def begin_auth(self, username: str) -> bool:
        """Check the user name as a code. Returning False asks for no password or key."""
        # A refusal ends the connection: OpenSSH would otherwise go on to ask for a password.
        if self._sessions.admission.is_barred(self._address):
            raise asyncssh.PermissionDenied("Too many wrong codes: wait a minute.")
        if not self._sessions.admission.admits(username, self._address):
            raise asyncssh.PermissionDenied("That is not the code of an invitation. Ask the host.")
        self._code = username
        return False

    def session_requested(self) -> "_Session | bool":
        if self._has_session or self._code is None:
            return False
        self._has_session = True
        return _Session(self._sessions, self._conn, self._code)


class _Session(asyncssh.SSHServerSession[bytes]):
    """A guest's shell, which runs the game. asyncssh refuses commands and sftp."""

    def __init__(self, sessions: Sessions, conn: asyncssh.SSHServerConnection, code: str) -> None:
        self._sessions = sessions
        self._conn = conn
        self._code = code
        self._stream = Stream()
        self._teletype: Teletype | None = None
        self._may_write = asyncio.Event()
        self._may_write.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        width, height, *_ = term_size
        self._stream.resize(width, height)
        if term_type == "dumb":
            # An editor's shell shows what is typed by itself, and asks for no echo.
            self._teletype = Teletype(self._stream, echoes=term_modes.get(asyncssh.PTY_ECHO) != 0)
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._sessions.admission.forget(self._conn)
        self._task = asyncio.create_task(self._serve(), context=Context())

    def data_received(self, data: bytes, datatype: int | None) -> None:
        (self._teletype or self._stream).receive(data)

    def eof_received(self) -> bool:
        self._stream.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._stream.resize(width, height)

    def pause_writing(self) -> None:
        self._may_write.clear()

    def resume_writing(self) -> None:
        self._may_write.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stream.end("dropped")

    def _terminal(self) -> Terminal | None:
        """Describe the guest's terminal, or return None if it can show only plain text."""
        kind = self._channel.get_terminal_type()
        environment = self._channel.get_environment()
        if kind is None or self._teletype:
            return None
        return replace(Terminal.of({**environment, "TERM": kind}), frame=FRAME)

    def _write(self, data: bytes) -> None:
        self._channel.write(data.replace(b"\n", b"\r\n") if self._teletype else data)

    async def _send(self, data: bytes) -> None:
        self._write(data)
        await self._may_write.wait()

    async def _serve(self) -> None:
        stream = self._stream
        terminal = self._terminal()
        with reading(Reader(of_environment(self._channel.get_environment()))):
            ending, own = await self._sessions.welcome(self._code, stream, terminal, self._send)
            lines = [translated(FAREWELLS[ending])]
        # The code of one who is sent away may have been replaced in order to keep them out.
        if own and ending in ("left", "closed"):
            lines += [f"{own.purpose}:", own.ssh]
        if not self._channel.is_closing():
            new_line = "\r\n" if terminal else "\n"
            self._write(stream.rest() + "".join(line + new_line for line in lines).encode())
            self._channel.exit(0 if ending in _ORDERLY_ENDINGS else 1)
        await self._sessions.hang_up(self._conn.wait_closed(), self._conn.abort)

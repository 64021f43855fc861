"""A room that is open to guests: its two servers."""

import errno
import logging
from contextlib import AsyncExitStack

from msgspec.structs import replace

from uno_tui.language import phrase
from uno_tui.net import ssh
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.sessions import Sessions
from uno_tui.net.web import Site
from uno_tui.room.protocol import Address, RoomError
from uno_tui.room.room import Room
from uno_tui.storage.files import os_error_words
from uno_tui.storage.paths import Folders

# Windows has numbers of its own for these, which os.strerror does not know.
_WHY_NOT_THERE = {
    **dict.fromkeys((errno.EADDRINUSE, 10048), phrase("the port is in use")),
    **dict.fromkeys((errno.EACCES, 10013), phrase("the port is reserved, or in use")),
    **dict.fromkeys((errno.EADDRNOTAVAIL, 10049), phrase("this machine has no such address")),
}


class Host:
    """A room's ssh server and web server."""

    def __init__(self, room: Room, folders: Folders, where: ServerAddresses) -> None:
        self.room, self._folders = room, folders
        self.where = where  # once it is open, with the ports that it got
        self.sessions = Sessions(room)
        self._servers = AsyncExitStack()

    async def open(self) -> None:
        """Start both servers and open the room. On RoomError, the room is closed again."""
        # Their reports would print what strangers send, and the links, over the table.
        for name in ("aiohttp", "asyncssh"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            self.room.open(await self._listen())
        except RoomError:
            await self.close()
            self.room.drop_if_unplayed()
            raise

    async def close(self) -> None:
        self.room.close()
        await self._servers.aclose()

    async def _listen(self) -> Address:
        where, servers, key = self.where, self._servers, ssh.host_key(self._folders)
        name, port, flag = where.name(), where.ssh_port, "--ssh-port"
        try:
            shell = await ssh.listen(self.sessions, key, where.listen, port)
            site = Site(self.sessions, name if where.address else None, where.page_is_public)
            servers.push_async_callback(site.close)
            servers.push_async_callback(self.sessions.close)
            servers.callback(shell.close)
            port, flag = where.web_port, "--web-port"
            pages = await site.listen(where.listen, port)
            servers.callback(pages.close)
        except OSError as error:
            why = _WHY_NOT_THERE.get(error.errno or 0) or os_error_words(error)
            raise RoomError(
                phrase(
                    "cannot listen on {address}, port {port}: {reason}; "
                    "`uno host` takes {flag} and --listen",
                    address=where.listen,
                    port=port,
                    reason=why,
                    flag=flag,
                )
            ) from None
        self.where = replace(
            where, ssh_port=shell.get_port(), web_port=pages.sockets[0].getsockname()[1]
        )
        return Address(self.where.link(), name, self.where.ssh_port, key.get_fingerprint())

"""A table that is open to guests: its invitations, and the two servers."""

import errno
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from msgspec.structs import replace

from uno_tui.core.setup import Player
from uno_tui.net import ssh
from uno_tui.net.addresses import Where
from uno_tui.net.invitations import Invitations, host_key
from uno_tui.net.sessions import Sessions
from uno_tui.net.web import Site
from uno_tui.storage.files import cause
from uno_tui.storage.paths import Folders
from uno_tui.table.hosting import WATCH, HostError, Hosting, Invitation
from uno_tui.table.pacing import people_of
from uno_tui.table.table import Table

# Windows has numbers of its own for these, which os.strerror does not know.
_WHY_NOT_THERE = {
    **dict.fromkeys((errno.EADDRINUSE, 10048), "the port is in use"),
    **dict.fromkeys((errno.EACCES, 10013), "the port is reserved, or in use"),
    **dict.fromkeys((errno.EADDRNOTAVAIL, 10049), "this machine has no such address"),
}


class Host:
    def __init__(self, table: Table, folders: Folders, where: Where) -> None:
        """Raises HostError."""
        self.table, self._folder = table, folders.data / "hosting"
        self.where = where  # once it is open, with the ports that it got
        try:
            self._invitations = Invitations(self._folder, table.match)
        except OSError as error:
            raise HostError(cause(error)) from None
        self.sessions = Sessions(table, self._invitations)
        self.fingerprint = self._name = ""
        self.on_change: Callable[[], None] = lambda: None
        self.on_trouble: Callable[[str], object] = lambda _: None
        self._trouble: str | None = None  # why the codes are not on disk
        self._servers = AsyncExitStack()

    @property
    def hosting(self) -> Hosting:
        return self.table.presence.hosting or Hosting()

    @hosting.setter
    def hosting(self, hosting: Hosting) -> None:
        self.table.host(hosting)

    def usual_guests(self) -> frozenset[int]:
        """Those who were invited before; or else every person but the first."""
        return self._invitations.guests or frozenset(people_of(self.table.match)[1:])

    async def open(self, hosting: Hosting) -> None:
        """Raises HostError."""
        # Their reports would print what strangers send, and the links, over the table.
        for name in ("aiohttp", "asyncssh"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            key = host_key(self._folder)
            self._invitations.invite(hosting.guests, self.table.match)
        except OSError as error:
            raise HostError(cause(error)) from None
        where, servers = self.where, self._servers
        self.fingerprint, self._name = key.get_fingerprint(), where.name()
        port, flag = where.ssh_port, "--ssh-port"
        try:
            shell = await ssh.listen(self.sessions, key, where.listen, port)
            site = Site(self.sessions, self._name if where.address else None)
            servers.push_async_callback(site.close)
            servers.push_async_callback(self.sessions.close)
            servers.callback(shell.close)
            port, flag = where.web_port, "--web-port"
            pages = await site.listen(where.listen, port)
            servers.callback(pages.close)
        except OSError as error:
            await servers.aclose()
            why = _WHY_NOT_THERE.get(error.errno or 0) or cause(error)
            advice = f"`uno host` takes {flag} and --listen"
            raise HostError(
                f"cannot listen on {where.listen}, port {port}: {why}; {advice}"
            ) from None
        self.where = replace(
            where, ssh_port=shell.get_port(), web_port=pages.sockets[0].getsockname()[1]
        )
        self._name_the_host()
        self.table.on_change = self._follow
        self.table.host(hosting)

    async def close(self) -> None:
        self.table.on_change = lambda: None
        await self._servers.aclose()

    def invitations(self) -> list[Invitation]:
        where, players = self.where, self.table.match.players
        seats = [
            WATCH if p.seat is None else p.seat
            for p in self.table.presence.clients
            if not p.is_owner
        ]
        return [
            Invitation(
                seat,
                "To watch" if seat == WATCH else players[seat].name,
                f"ssh -p {where.ssh_port} {code}@{self._name}",
                where.link(self._name) + code,
                seats.count(seat),
            )
            for seat, code in self._invitations.codes.items()
        ]

    def replace_code(self, seat: int) -> None:
        """Whoever came with the old one is sent away. Raises HostError."""
        self.sessions.send_away(seat, "closed")
        try:
            self._invitations.replace(seat)
        except OSError as error:
            self._trouble = cause(error)
            raise HostError(f"the new code lasts only until a restart: {self._trouble}") from None

    def _follow(self) -> None:
        if hosting := self.table.presence.hosting:
            try:
                self._invitations.invite(hosting.guests, self.table.match)
                self._trouble = None
            except OSError as error:
                was, self._trouble = self._trouble, cause(error)
                if self._trouble != was:
                    self.on_trouble(f"the codes last only until a restart: {self._trouble}")
        self.on_change()

    def _name_the_host(self) -> None:
        """ "You" would be nobody's name on a guest's screen."""
        players = self.table.match.players
        taken = {player.name.casefold() for player in players}
        name = next(
            n for n in ("Host", *(f"Player {n}" for n in range(1, 12))) if n.casefold() not in taken
        )
        if "you" in taken:
            self.table.game.reseat(
                [Player(name, p.bot) if p.name.casefold() == "you" else p for p in players]
            )

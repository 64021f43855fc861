"""Where a host listens, and what its invitations say."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from uno_tui.core.errors import SetupError, quoted

SSH_PORT, WEB_PORT = 2266, 8266
EVERYWHERE = "0.0.0.0"
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|tun|utun|wg|tailscale|zt|cni|lx[cd]|.*(virtual|vethernet|vmware)",
    re.IGNORECASE,
)
_NAME = re.compile(r"[\w.-]{1,253}|[0-9a-f:.]+", re.ASCII | re.IGNORECASE)
# Not `is_private`, which lacks the range of many VPNs and has tunnels across the internet.
_LOCAL_NETWORKS = [
    ip_network(network)
    for network in (
        *("127.0.0.0/8", "::1/128"),  # this computer
        *("169.254.0.0/16", "fe80::/10"),  # link-local
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"),  # private
        "100.64.0.0/10",  # VPNs such as Tailscale
    )
]
# The endings of names that lead to such networks. The last two are Tailscale's and a router's.
_LOCAL_ENDINGS = (
    *(".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test"),
    *(".ts.net", ".fritz.box"),
)


def is_local(host: str) -> bool:
    """Whether an address or a name is of this computer, a private network or a VPN.

    A name is judged by its form, and is not looked up: a guest may get another answer.
    """
    try:
        address = ip_address(host)
    except ValueError:
        name = host.lower().rstrip(".")
        return bool(re.fullmatch(r"[a-z][\w-]*", name)) or name.endswith(_LOCAL_ENDINGS)
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    return any(address in network for network in _LOCAL_NETWORKS)


class ServerAddresses(Struct, frozen=True):
    listen: str = EVERYWHERE
    ssh_port: int = SSH_PORT
    web_port: int = WEB_PORT
    address: str | None = None  # a name, or a whole link

    def check(self) -> None:
        """Raises SetupError."""
        try:
            ip_address("::1" if self.listen == "localhost" else self.listen)
        except ValueError:
            raise SetupError(
                f"--listen takes an address such as 127.0.0.1, not {quoted(self.listen)}"
            ) from None
        try:
            parts = urlsplit(self.address or "")
            is_link = (
                parts.scheme in ("http", "https")
                and parts.port != 0
                and not (parts.query or parts.fragment)
            )
        except ValueError:
            is_link = False
        name = parts.hostname if is_link else self.address
        is_sound = _NAME.fullmatch(name or "") and re.fullmatch(r"[!-~]+", self.address or "")
        if self.address is not None and not is_sound:
            raise SetupError(
                f"--address takes a name or an http(s) link, not {quoted(self.address)}"
            )

    def flags(self) -> list[str]:
        """Those of `uno host` that give this."""
        usual, flags = ServerAddresses(), []
        for field in self.__struct_fields__:
            if (value := getattr(self, field)) != getattr(usual, field):
                flags += [f"--{field.replace('_', '-')}", str(value)]
        return flags

    @property
    def page_is_public(self) -> bool:
        """Whether the host has asked for plain http from anywhere, by giving such a link."""
        return (self.address or "").lower().startswith("http://")

    def name(self) -> str:
        """The host's name or address in the ssh line."""
        if self.address:
            return urlsplit(self.address).hostname or "" if "://" in self.address else self.address
        return self._own_name()

    def link(self) -> str:
        """What a code goes after; nothing if that would be plain http to a public address.

        A public name is for ssh alone, and phones are then given this computer's local address.
        """
        if self.address and "://" in self.address:
            return f"{self.address.rstrip('/')}/"
        name = self.address if self.address and is_local(self.address) else self._own_name()
        if not is_local(name):
            return ""
        return f"http://{f'[{name}]' if ':' in name else name}:{self.web_port}/"

    def _own_name(self) -> str:
        if self.listen == "localhost" or not ip_address(self.listen).is_unspecified:
            return self.listen
        return _own_address(ip_address(self.listen).version)


def _own_address(version: int) -> str:
    """Of that version of IP, as a server on `::` does not answer IPv4."""
    found = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    if version == 4:
        return best_address((name, ip) for name, ip in found if isinstance(ip, str))
    sixes = [(name, ip[0]) for name, ip in found if isinstance(ip, tuple)]
    # A link-local one needs the name of the guest's own interface, which no link can carry.
    usable = [(name, ip) for name, ip in sixes if not ip_address(ip).is_link_local]
    return best_address(usable) if usable else "::1"


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """The one that the rest of a household is likeliest to reach."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], ip_address(interface[1])
        is_homely = str(address).startswith("192.168.")
        return (
            address.is_loopback,
            address.is_link_local,
            bool(_VIRTUAL.match(name)),
            not is_local(str(address)),
            not is_homely,
        )

    return min(interfaces, key=rank, default=("", "127.0.0.1"))[1]

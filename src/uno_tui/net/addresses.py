"""Where a host listens, and what its invitations say."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from uno_tui.core.errors import SetupError, quoted
from uno_tui.language import phrase

SSH_PORT = 2266
WEB_PORT = 8266
EVERYWHERE = "0.0.0.0"
# The names of network interfaces that belong to containers, virtual machines and VPNs.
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
    """Where the servers listen, and the address that invitations give for them."""

    listen: str = EVERYWHERE
    ssh_port: int = SSH_PORT
    web_port: int = WEB_PORT
    address: str | None = None  # a name, or a whole link

    def check(self) -> None:
        """Raise SetupError unless `listen` and `address` are well formed."""
        try:
            ip_address("::1" if self.listen == "localhost" else self.listen)
        except ValueError:
            raise SetupError(
                phrase(
                    "--listen takes an address such as 127.0.0.1, not {text}",
                    text=quoted(self.listen),
                )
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
        is_visible_ascii = re.fullmatch(r"[!-~]+", self.address or "")
        is_sound = _NAME.fullmatch(name or "") and is_visible_ascii
        if self.address is not None and not is_sound:
            raise SetupError(
                phrase(
                    "--address takes a name or an http(s) link, not {text}",
                    text=quoted(self.address),
                )
            )

    def flags(self) -> list[str]:
        """List the flags of `uno host` that give these addresses."""
        usual = ServerAddresses()
        flags = []
        for field in self.__struct_fields__:
            if (value := getattr(self, field)) != getattr(usual, field):
                flags += [f"--{field.replace('_', '-')}", str(value)]
        return flags

    @property
    def page_is_public(self) -> bool:
        """Whether the host has asked for plain http from anywhere, by giving such a link."""
        return (self.address or "").lower().startswith("http://")

    def name(self) -> str:
        """Return the host's name or address for the ssh line."""
        if not self.address:
            return self._own_name()
        if "://" in self.address:
            return urlsplit(self.address).hostname or ""
        return self.address

    def link(self) -> str:
        """Return the page's link without a code, or nothing if it would be public plain http.

        A public name is for ssh alone, and phones are then given this computer's local address.
        """
        if self.address and "://" in self.address:
            return f"{self.address.rstrip('/')}/"
        name = self.address if self.address and is_local(self.address) else self._own_name()
        if not is_local(name):
            return ""
        is_ipv6 = ":" in name
        host = f"[{name}]" if is_ipv6 else name
        return f"http://{host}:{self.web_port}/"

    def _own_name(self) -> str:
        if self.listen == "localhost" or not ip_address(self.listen).is_unspecified:
            return self.listen
        return _own_address(ip_address(self.listen).version)


def _own_address(version: int) -> str:
    """Find this computer's address in one version of IP: a server on `::` answers no IPv4."""
    found = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    if version == 4:
        return best_address((name, ip) for name, ip in found if isinstance(ip, str))
    # ifaddr gives an IPv6 address as a tuple of the address, its flow and its scope.
    sixes = [(name, ip[0]) for name, ip in found if isinstance(ip, tuple)]
    # A link-local one needs the name of the guest's own interface, which no link can carry.
    usable = [(name, ip) for name, ip in sixes if not ip_address(ip).is_link_local]
    return best_address(usable) if usable else "::1"


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Choose, from interfaces' names and addresses, the likeliest for a household to reach."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, text = interface
        address = ip_address(text)
        is_home_network = str(address).startswith("192.168.")
        return (
            address.is_loopback,
            address.is_link_local,
            bool(_VIRTUAL.match(name)),
            not is_local(str(address)),
            not is_home_network,
        )

    _, best = min(interfaces, key=rank, default=("", "127.0.0.1"))
    return best

"""The page is not offered or served across the internet unasked.

The addresses are made up and only handed to the code. Every socket is on loopback.
"""

from types import SimpleNamespace

import aiohttp
import pytest
from msgspec.structs import replace

from tests.helpers import drives
from tests.net.hosting import JOIN, LOOPBACK, hosting, open_socket
from tests.net.test_lobby import in_the_lobby
from uno_tui.cli.hosting import _print_invitations
from uno_tui.net.addresses import ServerAddresses, is_local
from uno_tui.page import files
from uno_tui.page.lobby import invitation
from uno_tui.present import lobby

PUBLIC, HOME = "203.0.113.7", "192.168.1.7"


@pytest.fixture
def public_host(monkeypatch):
    """It listens on loopback, and believes that its only address is public."""
    monkeypatch.setattr(ServerAddresses, "_own_name", lambda _: PUBLIC)


def inside(party):
    return f"http://127.0.0.1:{party.host.where.web_port}/{party.invitation(JOIN).code}"


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1", "10.8.0.2", "172.31.0.1", HOME, "169.254.3.3", "100.64.0.1", "100.127.9.9"),
        *("::1", "fd7a:115c::1", "fe80::7%eth0", f"::ffff:{HOME}", "::ffff:100.64.0.1"),
        *("localhost", "den", "Den.local.", "den.home.arpa", "den.example.ts.net"),
    ],
)
def test_what_is_local(host):
    assert is_local(host)


@pytest.mark.parametrize(
    "host",
    [
        *(PUBLIC, "172.32.0.1", "100.128.0.1", "2001:db8::7", f"::ffff:{PUBLIC}"),
        *("2002:cb00:7107::1", "2001::1", "uno.example", "local.example", "3405803783", ""),
    ],
)
def test_what_is_not(host):
    assert not is_local(host)


@pytest.mark.parametrize(
    ("own", "address", "for_ssh", "link"),
    [
        ([PUBLIC], None, PUBLIC, ""),
        ([PUBLIC, "100.64.0.7"], None, "100.64.0.7", "http://100.64.0.7:8266/"),
        ([PUBLIC], "10.8.0.1", "10.8.0.1", "http://10.8.0.1:8266/"),
        ([PUBLIC], "uno.example", "uno.example", ""),
        ([HOME], "uno.example", "uno.example", f"http://{HOME}:8266/"),
        ([HOME], PUBLIC, PUBLIC, f"http://{HOME}:8266/"),
        ([HOME], "den.local", "den.local", "http://den.local:8266/"),
        ([PUBLIC], "https://uno.example/uno", "uno.example", "https://uno.example/uno/"),
        ([PUBLIC], f"http://{PUBLIC}:8266", PUBLIC, f"http://{PUBLIC}:8266/"),
    ],
)
def test_the_invitation(own, address, for_ssh, link, monkeypatch):
    adapter = SimpleNamespace(nice_name="eth0", ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    where = ServerAddresses(address=address)
    assert (where.name(), where.link()) == (for_ssh, link)


@pytest.mark.parametrize(
    ("peer", "address", "status"),
    [
        (PUBLIC, None, 403),
        (PUBLIC, "uno.example", 403),
        (PUBLIC, "https://uno.example", 403),
        (PUBLIC, "http://uno.example:8266", 200),
        ("100.64.0.9", None, 200),
        (HOME, "https://uno.example", 200),
    ],
)
@drives
async def test_whom_the_page_answers(peer, address, status, monkeypatch):
    monkeypatch.setattr("aiohttp.web.BaseRequest.remote", property(lambda _: peer))
    async with hosting(where=replace(LOOPBACK, address=address)) as party:
        browser, link = await party.browser(), inside(party)
        for url in (link, f"{link.rpartition('/')[0]}/static/page.js"):
            answer = await browser.get(url, headers={"X-Forwarded-For": "127.0.0.1"})
            assert answer.status == status
        if status == 403:
            assert "This page works only on the host" in await answer.text()
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await open_socket(browser, link)


@drives
async def test_with_no_link_the_invitation_says_what_to_do(public_host, capsys):
    async with hosting() as party:
        _print_invitations(party.room.full_snapshot)
        for said in (capsys.readouterr().out, str(invitation(party.invitation(JOIN)))):
            assert lobby.NO_LINK in said and f"@{PUBLIC}" in said
            assert "http://" not in said and "<svg" not in said


@drives
async def test_with_no_link_the_lobby_says_what_to_do(public_host):
    async with in_the_lobby() as (person, party):
        await person.until("There is no web link")
        assert party.invitation(JOIN).ssh in person.text
        assert "http://" not in person.text and "QR" not in person.text


@drives
async def test_a_crash_while_serving_the_page_is_reported(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "_STATIC", tmp_path)
    monkeypatch.setattr(files, "_joined", files._joined.__wrapped__)  # past the cache
    with pytest.raises(FileNotFoundError):
        async with hosting() as party:
            link = f"{inside(party).rpartition('/')[0]}/static/page.js"
            assert (await (await party.browser()).get(link)).status == 500

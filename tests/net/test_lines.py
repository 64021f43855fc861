"""Every kind of client and link gets in, and a seat stays with the device that was chosen last."""

import asyncio
import gc
import socket
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from msgspec.structs import replace

from tests.helpers import drives
from tests.net.hosting import LOOPBACK, hosting, until
from tests.net.test_guests import table
from uno_tui.net import limits
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.stream import Stream
from uno_tui.net.teletype import Teletype
from uno_tui.plain.dialogue import LONGEST_LINE
from uno_tui.room.protocol import RoomError
from uno_tui.room.room import MOST_UNNAMED

EVERYBODY = 10 + 8  # players and watchers


@pytest.mark.parametrize("compression", ["none", "zlib@openssh.com"])
@drives
async def test_a_client_gets_the_compression_that_it_asks_for(compression):
    async with hosting(table()) as party:
        connection = await party.connect(0, compression_algs=[compression])
        assert connection.get_extra_info("recv_compression") == compression


@drives
async def test_a_person_has_two_minutes_to_compare_the_key():
    async with hosting(table()) as party:
        knocking, now = party.host.sessions.admission._knocking, asyncio.get_running_loop().time()
        _, writer = await asyncio.open_connection("127.0.0.1", party.host.where.ssh_port)
        await until(lambda: knocking)
        assert [timer.when() >= now + 120 for _, _, timer in knocking.values()] == [True]
        writer.close()


@drives
async def test_a_full_table_and_its_watchers_come_at_once_from_one_address():
    keeper, cut = limits.Admission({"right": 0}.get), []
    for connection in range(EVERYBODY * (6 + 1)):  # a browser's, and one by ssh
        keeper.knock(connection, "proxy", lambda: cut.append(1), 60)
    for _ in range(EVERYBODY * 3):
        keeper.admits("wrong", "proxy")
    assert not cut and keeper.admits("right", "proxy") and MOST_UNNAMED >= 2 * 8


@drives
async def test_a_dumb_terminal_gets_whole_lines_an_echo_and_backspace():
    async with hosting(table()) as party:
        ann = await party.by_ssh(0, term="dumb")
        await ann.sees("> ")
        ann.type("drax\x7fw\r")
        await until(lambda: party.moves[:1] == ["0: draw"])
        ann.type("\x03")
        await ann.sees("You have left")
        await ann.is_gone()
    assert b"drax\b \bw\r\n" in ann.output and b"\x1b" not in ann.output
    assert ann.output.count(b"\n") == ann.output.count(b"\r\n") == ann.output.count(b"\r")


@pytest.mark.parametrize(
    ("keys", "heard", "shown"),
    [
        ("a\r\nb\nc\r\r", "a\nb\nc\n\n", "a\nb\nc\n\n"),
        ("\x7fé猫\b\r", "é\n", "é猫\b \b\b \b\n"),
        ("no\x15y\r", "y\n", "no\b \b\b \by\n"),
        ("\x1b[A1\x1bOB\x1b[1;5C\x1b\r", "1\n", "1\n"),
        ("x" * 1100 + "\r", "x" * LONGEST_LINE + "\n", "x" * LONGEST_LINE + "\n"),
    ],
    ids=["enter", "backspace", "ctrl-u", "arrows", "long"],
)
@pytest.mark.parametrize("echoes", [True, False])
@drives
async def test_typing_at_a_dumb_terminal(keys, heard, shown, echoes, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_A_SECOND", 10**6)
    teletype = Teletype(line := Stream(), echoes)
    for byte in keys.encode():
        teletype.receive(bytes([byte]))
    assert b"".join(line._early).decode() == heard
    assert line.rest().decode() == (shown if echoes else "")


@drives
async def test_a_link_opens_with_whatever_a_chat_leaves_on_it():
    async with hosting(table()) as party:
        browser, link = await party.browser(), party.invitation(0).link
        for left in [*"/.,;:!)]>'\"*_…。”", "/.", "//", "/)", ").", "%20", "%0A", "%2F", ".See"]:
            page = await browser.get(link + left)
            assert (page.status, str(page.url)) == (200, link), left
        moved = await browser.get(f"{link}/", allow_redirects=False)
        proxied = f"https://uno.test/game/{link.rpartition('/')[2]}"
        assert urljoin(f"{proxied}/", moved.headers["Location"]) == proxied


@drives
async def test_what_is_no_link_is_told_so_and_is_no_wrong_code():
    async with hosting(table()) as party:
        browser, link = await party.browser(), party.invitation(0).link
        for path in ("", "favicon.ico", "apple-touch-icon.png", "a/b/c", link[-15:-1]):
            assert "Ask the host" in await (await browser.get(urljoin(link, f"/{path}"))).text()
        assert not party.host.sessions.admission._wrong


def page(party, name, again):
    return party.by_web(0, {"page": name, "again": again})


async def is_seated(page):
    await until(lambda: page.updates or page.ending)
    assert page.ending in (None, "replaced")
    return bool(page.updates)


@drives
async def test_only_a_persons_own_act_takes_a_seat_back():
    async with hosting(table()) as party:
        assert await is_seated(await page(party, "old", again=1))  # as after a restart
        assert await is_seated(await page(party, "old", again=1))  # over its own dead line
        newer = await party.by_ssh(0)
        await newer.sees("Your turn")
        assert not await is_seated(await page(party, "old", again=1))
        await newer.press("\r")
        await until(lambda: party.moves)
        newest = await page(party, "new", again=0)
        assert await is_seated(newest)
        await newest.socket.close()
        await until(lambda: not party.present)
        assert not await is_seated(await page(party, "old", again=1))  # while the newer naps
        assert await is_seated(await page(party, "new", again=1))
        assert await is_seated(await page(party, "tapped", again=0))


@drives
async def test_guests_who_drop_at_any_moment_leave_no_failed_task():
    failures = []
    asyncio.get_running_loop().set_exception_handler(lambda _, about: failures.append(about))
    async with hosting(table()) as party:
        for pause in (0, 0.01, 0.1):
            for term in (None, "dumb", "xterm"):
                guest = await party.by_ssh(0, term=term)
                await asyncio.sleep(pause)
                guest.connection.abort()
            guest = await party.by_web(1)
            await asyncio.sleep(pause)
            for _ in range(20):
                await guest.socket.ping()
            guest.socket._writer.transport.abort()
            await until(lambda: not party.host.sessions._tasks)
    gc.collect()
    assert not failures


@pytest.mark.parametrize(
    ("listen", "own", "link"),
    [
        ("0.0.0.0", ["192.168.1.7", ("fd00::7", 0, 0)], "http://192.168.1.7:8266/"),
        ("::", ["192.168.1.7", ("fe80::7", 0, 2), ("fd00::7", 0, 0)], "http://[fd00::7]:8266/"),
        ("::0", [("::1", 0, 0), ("2001:db8::7", 0, 0)], ""),
        ("::", ["192.168.1.7", ("fe80::7", 0, 2)], "http://[::1]:8266/"),
    ],
)
def test_the_invitations_name_an_address_that_is_listened_on(listen, own, link, monkeypatch):
    adapter = SimpleNamespace(nice_name="eth0", ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert ServerAddresses(listen).link() == link


@pytest.mark.parametrize(
    ("number", "why"), [(10048, "is in use"), (10013, "is reserved"), (10049, "no such address")]
)
@drives
async def test_the_refusals_of_windows_are_worded(number, why, monkeypatch):
    async def refuse(*_):
        raise OSError(number, "error while attempting to bind")

    monkeypatch.setattr("uno_tui.net.ssh.listen", refuse)
    with pytest.raises(RoomError, match=why):
        async with hosting(table()):
            pass


@drives
async def test_a_busy_port_is_worded_alike_here():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(RoomError, match="in use"):
        async with hosting(table(), where=replace(LOOPBACK, ssh_port=busy.getsockname()[1])):
            pass

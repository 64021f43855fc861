"""Only the invited get in, and they get only the game."""

import asyncio
import re
import socket
import stat
import sys
from math import log2

import aiohttp
import asyncssh
import pytest
from msgspec.structs import replace

from tests.helpers import drives, new_match
from tests.net.hosting import LOOPBACK, WATCH, Page, hosting, open_socket, until
from tests.net.test_guests import table
from uno_tui import SetupError
from uno_tui.export.files import exported
from uno_tui.net import limits, stream
from uno_tui.net.addresses import ServerAddresses, best_address
from uno_tui.room.codes import _LETTERS
from uno_tui.room.protocol import RoomError

WRONG = "aaaa-aaaaa-aaaa"


@drives
async def test_codes_are_long_forgiving_private_and_in_no_save_or_export(home):
    async with hosting(table()) as party:
        codes = [one.link.rpartition("/")[2] for one in party.invitations]
        await party.connect(0, username=codes[0].upper().replace("-", ""))
        path = party.table.saved.journal.path
    assert len(codes[0].replace("-", "")) * log2(len(_LETTERS)) >= 60
    kept = b"".join(
        [path.read_bytes(), *(exported(path, form).data for form in ("text", "json", "html"))]
    )
    assert len(set(codes)) == 4 and not any(code.encode() in kept for code in codes)
    if sys.platform != "win32":
        modes = [stat.S_IMODE(file.stat().st_mode) for file in (home / "hosting").iterdir()]
        assert len(modes) > 2 and set(modes) == {0o600}


@drives
async def test_a_replaced_code_sends_its_guest_away_and_lets_nobody_in():
    async with hosting(table()) as party:
        ann, old = await party.by_ssh(0), party.invitation(0).link
        await ann.sees("Your turn")
        party.replace_code(0)
        await ann.sees("no longer lets you in")
        assert (await (await party.browser()).get(old)).status == 404
        await (await party.by_ssh(0)).sees("Your turn")


@drives
async def test_wrong_codes_are_refused_and_after_too_many_the_right_one_too():
    async with hosting(table()) as party:
        browser, link = await party.browser(), party.invitation(0).link
        with pytest.raises(asyncssh.PermissionDenied, match="not the code"):
            await party.connect(0, username=WRONG)
        wrong = f"{link.rpartition('/')[0]}/{WRONG}"
        statuses = [(await browser.get(wrong)).status for _ in range(limits.WRONG_CODES)]
        assert statuses == [404] * (limits.WRONG_CODES - 1) + [429]
        with pytest.raises(asyncssh.PermissionDenied, match="wait a minute"):
            await party.connect(0)


@drives
async def test_there_is_no_command_file_transfer_or_forwarding():
    async with hosting(table()) as party:
        own_port = int(party.invitation(0).ssh.split()[2])
        for ask in (
            lambda line: line.run("true"),
            lambda line: line.start_sftp_client(),
            lambda line: line.open_connection("127.0.0.1", own_port),
            lambda line: line.forward_remote_port("127.0.0.1", 0, "127.0.0.1", own_port),
        ):
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await ask(await party.connect(0))
        assert not party.present


@drives
async def test_the_site_serves_its_page_and_nothing_else():
    async with hosting(table()) as party:
        browser, link = await party.browser(), party.invitation(0).link
        site, page = link.rpartition("/")[0], await (await browser.get(link)).text()
        files = re.findall(r'"(static/[\w.]+)"', page)
        assert len(files) == 4 and "//" not in page
        for path, status in [
            *((f, 200) for f in files),
            ("nothing/here", 404),
            ("static/..%2Fweb.py", 404),
        ]:
            assert (await browser.get(f"{site}/{path}")).status == status


@pytest.mark.parametrize(
    "origin", [None, "null", "http://other.test", "http://127.0.0.1:1", "http://["]
)
@drives
async def test_another_page_cannot_open_the_socket(origin):
    async with hosting(table()) as party:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await open_socket(await party.browser(), party.invitation(0).link, origin=origin)


@drives
async def test_behind_a_proxy_the_links_and_the_origin_are_the_proxys():
    async with hosting(table(), where=replace(LOOPBACK, address="https://Uno.test/game")) as party:
        one, port = party.invitation(0), party.host.where.web_port
        code = one.link.removeprefix("https://Uno.test/game/")
        assert one.ssh.endswith(f" {code}@uno.test")
        inside = f"http://127.0.0.1:{port}/{code}"
        page = Page(await open_socket(await party.browser(), inside, origin="https://uno.test"))
        await page.sees("Your turn")


@pytest.mark.parametrize("port", ["ssh_port", "web_port"])
@drives
async def test_those_who_only_knock_are_few_and_soon_cut_off(port, monkeypatch):
    monkeypatch.setattr(limits, "KNOCKING", 2)
    async with hosting(table()) as party:
        address = "127.0.0.1", getattr(party.host.where, port)
        lines = [await asyncio.open_connection(*address) for _ in range(3)]
        ends = [asyncio.ensure_future(reader.read()) for reader, _ in lines]
        await asyncio.wait(ends[2:])
        assert [end.done() for end in ends] == [False, False, True]
        lines[0][1].close()
        await until(lambda: len(party.host.sessions.admission._knocking) == 1)
        monkeypatch.setattr(limits, "TIME_FOR_SSH", 0.1)
        monkeypatch.setattr(limits, "TIME_FOR_WEB", 0.1)
        reader, _ = await asyncio.open_connection(*address)
        await asyncio.gather(reader.read(), return_exceptions=True)
    await asyncio.gather(*ends, return_exceptions=True)


@drives
async def test_watchers_are_limited(monkeypatch):
    monkeypatch.setattr("uno_tui.room.room.MOST_UNNAMED", 1)
    async with hosting(table()) as party:
        await (await party.by_ssh(WATCH)).sees("Ann")
        await (await party.by_ssh(WATCH)).sees("The room is full")


@pytest.mark.parametrize("flood", [["x" * 4000] * 9, ["x" * 10**5], [""] * 2000], ids=len)
@pytest.mark.parametrize("way", ["by_ssh", "by_web"])
@drives
async def test_a_flood_ends_that_guests_line_only(way, flood):
    async with hosting(table()) as party:
        ann, bo = await party.by_ssh(0), await getattr(party, way)(1)
        await bo.sees("Ann")
        for text in flood:
            bo.type(text or "x")
        await bo.is_gone()
        await ann.press("\r")
        await until(lambda: party.moves and party.present == [0])


@pytest.mark.parametrize(
    ("size", "kept"), [((0, 0), (80, 24)), ((1000, 500), limits.LARGEST_WINDOW)]
)
@drives
async def test_a_window_is_kept_within_bounds(size, kept):
    line = stream.Stream()
    line.resize(*size)
    assert line.size == kept


@drives
async def test_a_frozen_guest_holds_little_and_is_redrawn_on_thawing():
    class Listener:
        redraws = 0

        def redraw(self):
            self.redraws += 1

    wire, listener, thaw = stream.Stream(), Listener(), asyncio.Event()
    wire.attach(listener)
    carrying = asyncio.ensure_future(wire.carry(lambda _: thaw.wait()))
    for _ in range(1000):
        wire.write(b"x" * 10_000)
        await asyncio.sleep(0)
    assert len(wire._waiting) <= stream.BACKLOG + 10_000
    thaw.set()
    await until(lambda: listener.redraws == 1)
    carrying.cancel()


@pytest.mark.parametrize("port", ["ssh_port", "web_port"])
@drives
async def test_a_busy_port_gets_one_line_and_closing_frees_both(port):
    async with hosting(table()) as party:
        taken = party.host.where
        with pytest.raises(
            RoomError, match=rf"^cannot listen on 127.0.0.1, port \d+: .*{port[:3]}"
        ):
            async with hosting(
                new_match(), where=replace(LOOPBACK, **{port: getattr(taken, port)})
            ):
                pass
    for free in (taken.ssh_port, taken.web_port):
        socket.create_server(("127.0.0.1", free)).close()


@pytest.mark.parametrize(
    "where",
    [
        ServerAddresses("nowhere"),
        ServerAddresses(address="a b"),
        ServerAddresses(address="ftp://a"),
        ServerAddresses(address="a\x1b"),
    ],
)
def test_a_bad_address_is_named(where):
    with pytest.raises(SetupError, match="takes a"):
        where.check()


def test_the_address_is_the_one_that_a_household_can_reach():
    ranked = [
        ("wlan0", "192.168.1.7"),
        ("eth0", "10.0.0.5"),
        ("eth1", "11.0.0.5"),
        ("docker0", "172.17.0.1"),
        ("eth2", "169.254.3.3"),
        ("lo", "127.0.0.1"),
    ]
    for best in range(len(ranked)):
        assert best_address(reversed(ranked[best:])) == ranked[best][1]
    assert best_address([]) == "127.0.0.1"

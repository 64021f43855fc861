"""Guests at the table: what they see and can do, and their coming and going."""

import asyncio
import re
import sys

import pytest

from tests.helpers import drives, given, resume
from tests.net.hosting import WATCH, hosting, until
from uno_tui import Move
from uno_tui.core.setup import Player
from uno_tui.table import protocol
from uno_tui.ui.screens.table import TableScreen

DRAW = "green-1 green-2 green-3 green-4"


def table(bo="red-2 blue-8 blue-9", draw=DRAW, **more):
    return given(["red-1 yellow-3 yellow-4", bo, "green-7 green-8"], "red-5", draw, **more)


@drives
async def test_a_terminal_a_browser_and_plain_text_play_one_match_and_another_watches():
    async with hosting(table()) as party:
        ann, bo = await party.by_ssh(0), await party.by_web(1)
        cy, watcher = await party.by_ssh(2, term=None), await party.by_web(WATCH)
        await ann.sees("Your turn")
        await ann.press("\r")
        await bo.sees("Your turn")
        await watcher.plays("red-2")
        await watcher.tap("do", "DRAW")
        await bo.plays("red-2")
        await cy.sees("1. ")
        cy.type("say ouch\ndraw\n")
        await watcher.sees("Cy draws")
        await ann.sees("Ouch!")
        assert party.moves[:3] == ["0: play red-1", "1: play red-2", "2: draw"]
        assert b"\x1b" not in cy.output


@pytest.mark.parametrize("term", ["xterm-256color", None])
@drives
async def test_the_bytes_that_a_guest_gets_do_not_depend_on_hidden_cards(term):
    async def bytes_for(match):
        async with hosting(match) as party:
            ann, heard = await party.by_ssh(0, term=term), []
            for seat, move in [(None, None), (0, "play red-1"), (1, "draw")]:
                if move:
                    party.table._make(seat, Move.parse(move))
                await until(lambda: party.present and party.table.presence.clients[0].shown > 0)
                seen = None
                while seen != ann.output:
                    seen = ann.output
                    await asyncio.sleep(0.4)
                # Timing decides how often a frame is sent, but not what is in any.
                heard.append(set(re.split(rb"\x1b\[\d+;\d+H|\n", seen.replace(b"\x1b[5n", b""))))
            return heard

    one = await bytes_for(table("blue-1 blue-2 blue-3", "green-2 green-3", seed=1))
    other = await bytes_for(table("wild4 red-skip king-pig", "yellow-9 blue-7", seed=2))
    assert one == other and one[0] != one[-1]


@drives
async def test_the_newer_connection_wins_and_the_older_closing_does_not_evict_it():
    async with hosting(table()) as party:
        old = await party.by_ssh(0)
        await old.sees("Your turn")
        new = await party.by_web(0)
        await old.sees("opened somewhere else")
        await old.is_gone()
        old.connection.abort()
        await new.sees("Your turn")
        await new.plays("red-1")
        await until(lambda: party.moves == ["0: play red-1"])
        assert party.present == [0]


@drives
async def test_everybody_drops_the_host_restarts_and_the_same_invitations_work():
    async with hosting(table()) as party:
        ann, bo = await party.by_ssh(0), await party.by_ssh(1)
        await ann.sees("Your turn")
        await ann.press("\r")
        await bo.sees("Your turn")
        await bo.press("\x03")
        await ann.sees("Bo is away")
        ann.connection.abort()
        await until(lambda: not party.present)
        path, key = party.table.saved.journal.path, party.room.full_snapshot.address.fingerprint
        codes = [one.link.rpartition("/")[2] for one in party.invitations]
    async with hosting(resume(path)) as party:
        assert [one.link.rpartition("/")[2] for one in party.invitations] == codes
        await (await party.by_web(1)).sees("Your turn")
        assert (party.moves, party.room.full_snapshot.address.fingerprint) == (
            ["0: play red-1"],
            key,
        )


@drives
async def test_a_seat_that_the_host_gives_to_a_bot_is_its_guests_again_on_coming_back():
    async with hosting(table("wild blue-8 blue-9", turn=1)) as party:
        ann, people = await party.by_ssh(0), party.table.match.players
        await ann.sees("Bo has not come yet")
        party.table.owner().send(protocol.Reseat((people[0], Player("Bo", "hard"), people[2])), 0)
        await until(lambda: party.moves == ["1: play wild blue"])
        await party.by_ssh(1)
        await until(lambda: not party.table.match.players[1].bot)
        assert party.table.match.players[1].name == "Bo"


@drives
async def test_a_guest_changes_their_name_and_theme_and_nothing_of_the_hosts(home):
    async with hosting(table()) as party:
        ann, bo = await party.by_ssh(0), await party.by_ssh(1)
        await bo.sees("Ann")
        await bo.press("\x1b")
        await bo.sees("My name")
        assert not any(word in bo.text for word in ("Main menu", "Players", "Quit"))
        await bo.click("My name")
        await bo.sees("Your name and face")
        await bo.press("[b]\r")
        await ann.sees("[b]")
        await bo.press("\x1b")
        await bo.click("Settings")
        await bo.click("Plain letters only")
        await until(lambda: bo.text.isascii(), lambda: bo.text)
        assert not ann.text.isascii() and not (home / "settings.toml").exists()
        assert str(home).encode() not in bo.output
        back = await party.by_ssh(1)
        await back.sees("Ann")
        assert back.text.isascii()
        another = await party.by_ssh(2)
        await until(lambda: not another.text.isascii(), lambda: another.text)


@drives
async def test_an_undo_needs_the_yes_of_everybody_present():
    async with hosting(table()) as party:
        ann, bo = await party.by_ssh(0), await party.by_ssh(1, term=None)
        for answer, left in (("yes", []), ("no", ["0: play red-1"])):
            await until(lambda: "Your turn" in ann.text and "Never mind" not in ann.text)
            await ann.press("\r")
            await until(lambda: "Bo" in ann.text and "Never mind" not in ann.text and party.moves)
            await ann.press("z")
            await until(lambda: "Never mind" in ann.text)
            bo.type(f"{answer}\n")
            await until(lambda: not party.table.state.proposal)
            assert party.moves == left


@pytest.mark.parametrize(("hints", "told"), [(False, "Hints are off"), (True, "Play")])
@drives
async def test_hints_are_off_unless_the_host_allows_them(hints, told):
    async with hosting(table(), hints=hints) as party:
        ann = await party.by_ssh(0, term=None)
        await ann.sees("> ")
        before = len(ann.output)
        ann.type("hint\n")
        await until(lambda: told.encode() in ann.output[before:], lambda: ann.text)


@drives
async def test_a_guests_crash_shows_no_traceback_and_the_others_play_on(monkeypatch, capfd):
    monkeypatch.setattr(TableScreen, "show_help", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        async with hosting(table()) as party:
            ann, bo = await party.by_ssh(0), await party.by_ssh(1)
            await bo.sees("Ann")
            await bo.press("?")
            await bo.sees("Something went wrong")
            await ann.press("\r")
            await until(lambda: party.moves)
    assert b"Error" not in bo.output and capfd.readouterr() == ("", "")


@drives
async def test_guests_who_leave_in_any_order_leave_the_hosts_streams_alone():
    streams = sys.stdout, sys.stderr
    async with hosting(table()) as party:
        guests = [await party.by_ssh(seat) for seat in (0, 1)]
        for guest in guests:
            await guest.sees("Cy")
        for guest in guests:
            await guest.press("\x03")
            await guest.sees("You have left")
    assert (sys.stdout, sys.stderr) == streams

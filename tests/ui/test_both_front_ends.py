"""One set of behaviours, for the screen and for plain play."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from tests.helpers import drives, given, made, own_library, with_bots
from tests.ui.driving import is_busy, running
from uno_tui.plain.player import PlainPlayer
from uno_tui.room.tables import Tables
from uno_tui.table.protocol import Pace
from uno_tui.text.names import in_order
from uno_tui.ui.actions import PickCard

KEYS = {"draw": ["d"], "catch": ["c"], "uno": ["u"], "undo": ["z"], "redo": ["x"], "go": ["space"]}
KEYS |= {"yes": ["left", "enter"], "no": ["enter"], "deal": ["enter"], "hint": ["h"]}


@asynccontextmanager
async def on_the_screen(match, **settings):
    async with running(match, time_to_catch="key", **settings) as person:

        async def do(deed):
            if deed not in KEYS:
                place = in_order(person.app.screen.front.view.hand).index(deed)
                if person.app.screen.front.cursor.at != place:
                    await person.click(PickCard(place))
            await person.press(*KEYS.get(deed, ["enter"]))
            return person.text

        yield do


class Typist:
    is_piped = True

    def __init__(self):
        self.said, self.lines, self.is_asked = "", asyncio.Queue(), False

    def say(self, text="", end="\n"):
        self.said += text + end

    async def hear(self):
        self.is_asked = True
        line = await self.lines.get()
        self.is_asked = False
        return line


@asynccontextmanager
async def in_plain_text(match, **settings):
    tables, typist = Tables(own_library()), Typist()
    seat = tables.begin(match).table()
    seat.send(Pace(slowness=0, time_to_catch="key", typed=True, **settings), 0)
    playing = asyncio.ensure_future(PlainPlayer(seat, typist).play())

    async def do(deed):
        typist.said = ""
        if deed:
            typist.lines.put_nowait(deed)
        while not (typist.is_asked and typist.lines.empty()) or is_busy(tables._room.matches.table):
            assert not playing.done(), playing.result()
            await asyncio.sleep(0.001)
        return typist.said

    await do("")
    yield do
    playing.cancel()
    tables.close()


@pytest.fixture(params=[on_the_screen, in_plain_text])
def playing(request):
    return request.param


def facing(hand, other="red-7 red-8 red-9", **position):
    return with_bots(given([hand, other], "red-5", **position), 1)


@drives
async def test_a_move_is_answered_and_a_refusal_explained(playing):
    async with playing(match := facing("red-1 green-2 green-3")) as do:
        assert "Green 2 matches neither red nor 5." in await do("green-2")
        assert "Bo plays" in await do("red-1")
    assert len(made(match)) == 2


@drives
async def test_a_useless_draw_is_passed_for_the_player(playing):
    async with playing(match := facing("green-1 green-2", draw="blue-4")) as do:
        await do("draw")
    assert made(match)[:2] == ["0: draw", "0: pass"]


@pytest.mark.parametrize(("deed", "next_move"), [("uno", "0: uno"), ("go", "1: catch")])
@drives
async def test_the_bots_wait_for_a_late_call(playing, deed, next_move, monkeypatch):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.catches", 1)
    async with playing(match := facing("red-1 green-2")) as do:
        await do("red-1")
        assert made(match) == ["0: play red-1"]
        await do(deed)
    assert made(match)[1] == next_move


@drives
async def test_a_wrong_catch_costs_a_lap(playing):
    async with playing(facing("red-1 red-2 red-3")) as do:
        assert "Nobody to catch, so you must wait a turn" in await do("catch")
        assert "Your last catch was wrong" in await do("catch")


@drives
async def test_the_automatic_call(playing):
    async with playing(match := facing("red-1 green-2"), automatic_call=True) as do:
        await do("red-1")
    assert made(match)[0] == "0: play red-1 uno"


@drives
async def test_undo_asks_if_it_should_and_says_what_it_did(playing):
    match = facing("red-1 red-2 red-3")
    match.notes = replace(match.notes, undo="ask")
    async with playing(match) as do:
        await do("red-1")
        assert "Take back your last move?" in await do("undo")
        await do("no")
        assert len(made(match)) == 2
        await do("undo")
        assert "Taken back: your red 1" in await do("yes") and made(match) == []
        await do("redo")
        assert len(made(match)) == 2


@drives
async def test_the_next_round_waits_for_the_person(playing):
    async with playing(match := facing("red-1")) as do:
        assert "24" in await do("red-1") and match.phase == "round-over"
        await do("deal")
    assert match.view(0).round == 2

"""Plain play at a table where others move too."""

import asyncio
from contextlib import asynccontextmanager

from tests.helpers import drives, given, when
from tests.table.sitting import settle, sitting
from uno_tui.plain.player import PlainPlayer
from uno_tui.table import protocol


class Typist:
    is_piped = True

    def __init__(self):
        self.said, self.lines = "", asyncio.Queue()

    def say(self, text="", end="\n"):
        self.said += text + end

    async def hear(self):
        return await self.lines.get()

    async def type(self, line):
        """Returns what was said to it."""
        self.said = ""
        self.lines.put_nowait(line)
        await settle()
        return self.said


@asynccontextmanager
async def typing_at(room, seat):
    typist = Typist()
    playing = asyncio.ensure_future(PlainPlayer(room.table.guest(seat), typist).play())
    await settle()
    yield typist
    assert not playing.done(), playing.result()
    playing.cancel()


@drives
async def test_a_number_never_plays_from_a_list_that_was_not_shown():
    match = given(
        ["red-1 red-6 green-3", "red-5 red-6 blue-7", "blue-1 blue-2"], "red-5", rules="jump-in"
    )
    async with sitting(match, guests=range(3)) as room, typing_at(room, 0) as ann:
        bo = await room.come(1)
        assert "1. play red 1" in ann.said
        when(match, "0: draw", "0: pass", "1: play red-6")
        await bo.send(protocol.Save())
        assert "nothing was played" in await ann.type("1") and room.moves[-1] == "1: play red-6"


@drives
async def test_a_number_that_may_be_meant_for_an_earlier_list_is_asked_for_again():
    match = given(["red-1 green-3 blue-6", "red-5 red-6 blue-2"], "red-5", rules="jump-in")
    async with sitting(match, guests=[0, 1], turn_limit=30) as room, typing_at(room, 0) as ann:
        bo = await room.come(1)
        assert "1. play red 1" in ann.said
        await room.wait(35)
        await bo.send("1: play red-6")
        await room.wait(5)
        assert "nothing was played" in await ann.type("1") and len(room.moves) == 2
        await ann.type("1")
        assert room.moves[2:] == ["0: play blue-6"]


@drives
async def test_the_question_shows_its_time_and_only_yes_or_no_answers_it():
    when(match := given(["red-1 red-2 red-3", "red-6 red-7 red-8"], "red-5"), "0: play red-1")
    async with sitting(match, guests=[0, 1]) as room, typing_at(room, 1) as bo:
        ann = await room.come(0)
        await ann.send(protocol.Undo())
        assert "Without a yes in 30 s, play goes on. (yes/no)" in bo.said
        assert "not been answered yet" in await bo.type("1") and isinstance(
            ann.now.waiting, protocol.Vote
        )
        await bo.type("YES")
        assert room.moves == []


@drives
async def test_the_asker_can_withdraw_the_question():
    when(match := given(["red-1 red-2 red-3", "red-6 red-7 red-8"], "red-5"), "0: play red-1")
    async with sitting(match, guests=[0, 1]) as room, typing_at(room, 0) as ann:
        bo = await room.come(1)
        assert "Waiting for Bo. Without a yes in 30 s, play goes on. Type no" in await ann.type(
            "undo"
        )
        await ann.type("no")
        assert (bo.now.waiting, len(room.moves)) == (protocol.ToMove(1), 1)

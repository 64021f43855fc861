"""The question of an undo, as players and watchers get it in a room."""

import pytest

from tests.helpers import drives, given, when
from tests.net.hosting import WATCH, hosting, until
from tests.table.sitting import sitting
from tests.table.test_plain_guests import typing_at
from uno_tui.table import protocol

WAITS = "Ann asks to undo, and the table waits for an answer."
DETAILS = "This takes back Ann's red 1 and your draw. Hidden cards were seen: you drew."


def after_a_draw():
    match = given(["red-1 red-2 red-3", "blue-6 blue-7"], "red-5", "green-9")
    when(match, "0: play red-1", "1: draw")
    return match


@drives
async def test_on_the_page_it_names_the_moves_and_outlasts_the_askers_reload():
    async with hosting(after_a_draw()) as party:
        ann, bo, watcher = [await party.by_web(seat) for seat in (0, 1, WATCH)]
        await ann.tap("do", "UNDO")
        await bo.sees(DETAILS)
        await watcher.sees(WAITS)
        await ann.socket.close()
        await until(lambda: len(party.table.presence.clients) == 2)
        await (await party.by_web(0)).sees("Waiting for Bo")
        await bo.tap("reply", "yes")
        await until(lambda: party.moves == [])


@pytest.mark.parametrize(("seat", "told"), [(1, DETAILS), (None, WAITS)])
@drives
async def test_in_plain_text_it_names_the_moves_and_a_watcher_is_told(seat, told):
    async with sitting(after_a_draw(), guests=[0, 1]) as room, typing_at(room, seat) as typist:
        if seat is None:
            await room.come(1)
        await (await room.come(0)).send(protocol.Undo())
        assert told in typist.said

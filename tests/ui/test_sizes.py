import pytest
from textual import events

from tests.helpers import drives, given, with_bots
from tests.long_tests import the_first
from tests.ui.driving import running
from tests.ui.test_settings import tour


@pytest.mark.parametrize("size", the_first(1, [(1, 1), (200, 3)]))
@drives
async def test_every_screen_survives_a_tiny_window_and_comes_back(size):
    match = with_bots(given(["red-1 red-2 red-3", "blue-1 blue-2"], "red-5"), 1)
    async with running(match) as person:
        seen = set()
        async for _ in tour(person):
            if (screen := person.screen) in seen:
                continue
            seen.add(screen)
            await person.pilot.resize_terminal(*size)
            await person.wait()
            assert person.screen == "TooSmall"
            await person.pilot.resize_terminal(80, 24)
            await person.wait()
            assert person.screen == screen


@drives
async def test_a_resize_that_reaches_a_closed_screen_is_dropped():
    async with running() as person:
        await person.click("Rules")
        closed, size = person.app.screen, person.app.size
        await person.press("escape")
        await closed._on_message(events.Resize(size, size))
        assert (person.screen, person.app.crash) == ("Menu", None)

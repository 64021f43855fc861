import pytest

from tests.helpers import given
from tests.ui.driving import drives, running, with_bots
from tests.ui.test_settings import tour


@pytest.mark.parametrize("size", [(1, 1), (200, 3)])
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

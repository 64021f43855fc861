"""The monkey, one input at a time, so that its seed settles all that it does."""

from random import Random

import pytest

from tests.helpers import drives
from tests.long_tests import the_first
from tests.ui.monkey import run_wild
from uno_tui.core.editions import EDITIONS


@pytest.mark.parametrize("edition", the_first(1, EDITIONS.values()), ids=EDITIONS)
@drives
async def test_no_crash_no_stuck_screen_and_every_save_verifies(edition, monkeypatch):
    assert await run_wild(edition, Random(edition.id), monkeypatch, steps=100, burst=0)

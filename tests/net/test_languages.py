"""An ssh guest reads the language that their own computer asks for."""

import pytest

from tests.helpers import drives
from tests.made_up import in_language, made_up
from tests.net.hosting import JOIN, WATCH, hosting, until
from uno_tui.net.stream import FAREWELLS


@drives
async def test_plain_guests_are_asked_in_their_own_languages():
    async with hosting() as party:
        abroad = await party.by_ssh(JOIN, term=None, env={"LANG": "zz"})
        at_home = await party.by_ssh(JOIN, term=None)
        await abroad.sees(made_up("What is your name?"))
        await at_home.sees("What is your name?")


@pytest.mark.parametrize("term", [None, "xterm-256color"])
@drives
async def test_a_guest_is_told_farewell_in_their_own_language(term):
    async with hosting() as party:
        guest = await party.by_ssh(WATCH, term=term, env={"LANG": "zz.UTF-8"})
        await until(lambda: guest.output)
        party.room.close()
        await guest.sees(made_up(FAREWELLS["closed"]))


@drives
async def test_a_guest_who_asks_for_no_language_does_not_get_the_hosts():
    with in_language():
        async with hosting() as party:
            guest = await party.by_ssh(JOIN, term=None)
            await guest.sees("What is your name?")

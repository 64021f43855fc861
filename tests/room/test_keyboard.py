"""Several people at the host's keyboard."""

from tests.helpers import drives, keep_profile, own_library
from tests.room.evening import LONG, Visitor, an_evening, play_out
from tests.table.sitting import settle
from uno_tui.core.setup import Player
from uno_tui.present import lobby
from uno_tui.present.room_menu import room_menu
from uno_tui.room import protocol as room
from uno_tui.room.opening import named_room
from uno_tui.storage.profile import Profile


async def hosted_by(name, evening):
    """Closes the room, and opens it again as one of the household."""
    evening.room.close()
    library = own_library()
    (me,) = library.profile.identify([Player(name)])
    evening.room = named_room("den", library, me, True, evening.clock)
    evening.room.open(room.Address())
    host = Visitor(evening.room.enter_as_host())
    await settle()
    return host


def household():
    family = Profile("Mum", "fox").settled("1").with_member("Dad", "crab")
    keep_profile(own_library().folders, family.with_member("Kit", "frog"))


def at_the_keyboard(host):
    return sorted(one.name for one in host.now.people if one.is_local)


@drives
async def test_the_household_is_offered_and_each_plays_as_themselves():
    household()
    async with an_evening() as evening:
        host = await hosted_by("Dad", evening)
        offered = room_menu(host.now).at(["more", "keyboard"]).choices
        assert [one.label for one in offered] == ["Mum", "Kit", "Somebody else…"]
        assert await host.send(offered[0].does) is None
        assert [row.remark for row in lobby.rows(host.now)] == ["shares the keyboard"] * 2
        assert await host.send(room.Start()) is None
        assert set(host.at_table.own) == {0, 1}
        mum = own_library().profile.now.members[0]
        assert evening.table.match.players[1].person == mum.person
        guest = await evening.join("Bo")
        assert guest.now.household == ()
        assert await guest.send(room.AtKeyboard("Bo")) == "Only the host can do that."


@drives
async def test_they_are_there_next_time_only_for_a_match_that_waits_and_the_same_hosts():
    household()
    async with an_evening() as evening:
        host = await hosted_by("Dad", evening)
        for command in (room.AtKeyboard("Mum"), room.Choose(LONG), room.Start(), room.PutAside()):
            assert await host.send(command) is None
        assert at_the_keyboard(await hosted_by("Mum", evening)) == ["Dad", "Mum"]
        host = await hosted_by("Dad", evening)
        assert await host.send(room.TakeUp(host.now.aside[0].key)) is None
        assert set(host.at_table.own) == {0, 1}
        host = await hosted_by("Kit", evening)
        assert at_the_keyboard(host) == ["Kit"]
        await host.send(room.AtKeyboard("Dad"))
        play_out(evening.table)
        assert at_the_keyboard(await hosted_by("Kit", evening)) == ["Kit"]


@drives
async def test_a_guest_comes_to_the_keyboard_only_while_away_and_can_go_back():
    household()
    async with an_evening() as evening:
        host, bo = await hosted_by("Dad", evening), await evening.join("Bo")
        code = bo.code
        await host.send(room.Start())
        assert await host.send(room.AtKeyboard("bo")) == "Bo is here already."
        await bo.leave()
        offered = room_menu(host.now).at(["person", "Bo"]).choices
        (choice,) = (one for one in offered if one.word == "keyboard")
        assert "Their cards will be shown here" in choice.asks
        await host.send(choice.does)
        assert set(host.at_table.own) == {0, 1} and not evening.room.holder_of(code)
        await host.send(room.AtKeyboard("Bo", on=False))
        assert set(host.at_table.own) == {0} and set((await evening.come(code)).at_table.own) == {1}
        assert await host.send(room.AtKeyboard("Dad", on=False))


@drives
async def test_closing_asks_while_somebody_is_at_the_door():
    async with an_evening() as evening:
        host = await hosted_by("Dad", evening)
        assert not lobby.has_guests(host.now)
        await evening.come(evening.room.record.join_code)
        assert lobby.has_guests(host.now)


@drives
async def test_no_seat_is_taken_that_the_host_has_not_given():
    async with an_evening() as evening:
        host, bo = await hosted_by("Dad", evening), await evening.join("Bo")
        await host.send(room.AddBot("easy"))
        other = await evening.come(evening.room.record.join_code)
        assert await other.send(room.TakeSeat()) and other.id is None
        await other.send(room.AskForSeat(bo.id))
        assert await other.send(room.TakeSeat()) and other.id is None
        await host.send(room.AnswerClaim(bo.id, True))
        assert await other.send(room.TakeSeat()) is None
        assert (other.id, bo.member.ending) == (bo.id, "replaced")

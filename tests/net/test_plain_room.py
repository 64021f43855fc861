"""A room in plain text."""

from tests.helpers import drives
from tests.net.hosting import JOIN, hosting, until
from tests.room.evening import play_out


async def joined(party, name):
    guest = await party.by_ssh(JOIN, term=None)
    await guest.sees("What is your name?")
    guest.type(f"{name}\n")
    await guest.sees("Only for you")
    return guest


@drives
async def test_the_leader_types_the_game_and_start_for_the_next_match_too():
    async with hosting() as party:
        ann, bo = await joined(party, "Ann"), await joined(party, "Bo Peep")
        bo.type("start\n")
        await bo.sees("Only the leader can do that.")
        ann.type("game\nGame MOO\nbot hard\nperson bo peep up\nlimit 60\nstart\n")
        await ann.sees("game classic: Classic UNO.")
        await bo.sees("60 s left")
        match = party.table.match
        assert [p.bot or p.name for p in match.players] == ["Bo Peep", "Ann", "hard"]
        play_out(party.table)
        await bo.sees("Wins tonight:")
        await ann.sees("Type start for the next match")
        ann.type("game classic\ngame rules stack stacking\ngame to 3 rounds\nstart\n")
        await bo.sees("Classic UNO, 3 rounds. Stacking.")


@drives
async def test_quit_is_no_name():
    async with hosting() as party:
        guest = await party.by_ssh(JOIN, term=None)
        guest.type("Quit\n")
        await guest.is_gone()
        assert not party.room.record.people


@drives
async def test_a_taken_name_is_asked_again_and_a_person_changes_name_and_face():
    async with hosting() as party:
        ann = await joined(party, "Ann")
        other = await party.by_ssh(JOIN, term=None)
        other.type("ann\nBo\nname Bea\nface nobody\nsit out\nlead\n")
        await other.sees("Ann is in this room already")
        await other.sees("There is no face")
        await ann.sees("Bo is now Bea.")
        await ann.sees("Bea sits out")
        await ann.sees("Type allow or refuse.")
        ann.type("allow\nquit\n")
        await other.sees("You lead now.")
        await other.sees("Ann is away.")


@drives
async def test_the_leader_lets_a_bot_mind_a_seat_and_puts_the_match_aside():
    async with hosting() as party:
        ann, bo = await joined(party, "Ann"), await joined(party, "Bo")
        ann.type("start\n")
        await bo.sees("On top")
        bo.type("quit\n")
        await ann.sees("Bo is away")
        ann.type("person Bo mind\n")
        await until(lambda: party.room.record.match.minded == {1})
        ann.type("aside\ntake up\n")
        await ann.sees("take up 1: ")
        ann.type("take up 1\n")
        await until(lambda: party.table and party.present == [0])

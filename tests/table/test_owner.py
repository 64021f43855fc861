import pytest
from msgspec.structs import replace

from uno_tui.core.setup import Player
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import Lineup
from uno_tui.table.owner import with_owner

MUM = Profile("Mum", "fox", (("Mum", "Ann"),)).settled("1")


def lineup_of(*players):
    return replace(Lineup.usual(), players=players)


def test_with_no_profile_nothing_changes():
    assert with_owner(Lineup.usual(), Profile()) == Lineup.usual()


@pytest.mark.parametrize(
    ("names", "seated"),
    [
        ("You Bo", "Mum Bo"),
        ("Bo ann", "Bo Mum"),
        ("You Ann MUM", "You Ann Mum"),
        ("Bo Cy", "Bo Cy"),
    ],
)
def test_the_owner_takes_one_seat_at_most(names, seated):
    assert with_owner(lineup_of(*map(Player, names.split())), MUM).names == tuple(seated.split())


def test_a_bot_gives_up_the_name_of_the_owner():
    lineup = with_owner(Lineup.usual(), Profile("pip"))
    lineup.check()
    assert lineup.names == ("pip", "Squall", "Truffle")


def test_the_last_lineup_follows_a_rename_and_a_change_of_player():
    last = lineup_of(MUM.me, Player("Pip", "easy"))
    assert with_owner(last, MUM.renamed("Gran", None)).names == ("Gran", "Pip")
    assert with_owner(last, MUM.with_member("Dad", None)).names == ("Dad", "Pip")

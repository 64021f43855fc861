import pytest
from msgspec.structs import replace

from uno_tui.core.setup import Player
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import Lineup
from uno_tui.table.owner import with_owner

MUM = Profile("Mum", "fox", (("Mum", "Ann"),))


def test_with_no_profile_nothing_changes():
    assert with_owner(Lineup.usual(), Profile()) == Lineup.usual()


def test_a_face_without_a_name_goes_to_you():
    assert with_owner(Lineup.usual(), Profile(face="fox")).players[0] == Player("You", face="fox")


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
    lineup = replace(Lineup.usual(), players=tuple(map(Player, names.split())))
    wanted = [Player(name, face="fox" if name == "Mum" else None) for name in seated.split()]
    assert list(with_owner(lineup, MUM).players) == wanted


def test_a_bot_gives_up_the_name_of_the_owner():
    lineup = with_owner(Lineup.usual(), Profile("pip"))
    lineup.check()
    assert lineup.names == ("pip", "Squall", "Truffle")

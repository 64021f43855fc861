import pytest

from uno_tui.core.setup import Player
from uno_tui.storage import savefile
from uno_tui.storage.profile import Profile, keep_profile

MUM = Player("Mum", face="fox")


@pytest.mark.parametrize(
    ("arguments", "people"),
    [
        ("play", [MUM]),
        ("play --player Bo --player Mum", [Player("Bo"), MUM]),
        ("play --player You", [Player("You")]),
        ("pad", [MUM, Player("Player 2")]),
        ("pad --player Bo --player Cy", [Player("Bo"), Player("Cy")]),
    ],
)
def test_the_owner_plays_unless_others_are_named(uno, library, arguments, people):
    keep_profile(library.folders, Profile("Mum", "fox"))
    assert uno(*arguments.split(), "--plain")[0] == 0
    assert [one for one in savefile.read(*library.paths()).players if not one.bot] == people


def test_a_broken_profile_is_told_once_and_play_goes_on(uno, library):
    library.folders.config.mkdir()
    library.folders.profile.write_text("name = Mum")
    status, _, errors = uno("play", "--plain")
    assert status == 0 and errors.count("\n") == errors.count("profile.toml was skipped") == 1
    assert savefile.read(*library.paths()).players[0] == Player("You")

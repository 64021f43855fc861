import pytest

from tests.helpers import keep_profile
from uno_tui.core.setup import Player
from uno_tui.storage import savefile
from uno_tui.storage.profile import Profile


@pytest.mark.parametrize(
    ("arguments", "people"),
    [
        ("play", "Mum"),
        ("play --player Bo --player Mum", "Bo, Mum"),
        ("play --player You", "You"),
        ("pad", "Mum, Player 2"),
        ("pad --player Bo --player Cy", "Bo, Cy"),
    ],
)
def test_the_owner_plays_unless_others_are_named(uno, library, arguments, people):
    keep_profile(library.folders, Profile("Mum", "fox"))
    assert uno(*arguments.split(), "--plain")[0] == 0
    seated = [one for one in savefile.read(*library.paths()).players if not one.bot]
    assert ", ".join(one.name for one in seated) == people
    for one in seated:
        assert library.profile.now.is_me(one) == (one.face == "fox") == (one.name == "Mum")


def test_a_broken_profile_is_told_once_and_play_goes_on(uno, library):
    library.folders.config.mkdir()
    library.folders.profile.write_text("name = Mum")
    status, _, errors = uno("play", "--plain")
    assert status == 0 and errors.count("\n") == errors.count("profile.toml was skipped") == 1
    assert savefile.read(*library.paths()).players[0] == Player("You")

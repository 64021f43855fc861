import pytest
from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.storage.profile import OwnProfile, Profile, keep_profile, read_profile


def named(name):
    return lambda profile: replace(profile, name=name)


@pytest.fixture
def folders(library):
    library.folders.config.mkdir()
    return library.folders


@pytest.mark.parametrize("name", ["Zoë", '[/] "x" \\', "a = TRUE", "李", "a = #fff"])
def test_a_profile_comes_back_as_it_was_kept(folders, name):
    profile = Profile(name, "fox", ((name, "You"),))
    keep_profile(folders, profile)
    assert read_profile(folders) == profile


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_is_read_as_people_type_it(folders, encoding):
    folders.profile.write_bytes('Name = " Zoë "\r\nFACE = "Fox"'.encode(encoding))
    assert read_profile(folders) == Profile("Zoë", "fox")


@pytest.mark.parametrize(
    "text",
    ["name = Mum", 'nam = "Mum"', 'name = "\\u001b[2J"', 'merged = [["A", "B"], ["a", "C"]]'],
)
def test_a_broken_profile_is_named_skipped_and_never_overwritten(folders, text):
    folders.profile.write_text(text)
    own = OwnProfile(folders)
    assert own.fault.startswith("profile.toml was skipped: ") and own.fault.isprintable()
    with pytest.raises(SetupError, match=r"not kept, as profile\.toml"):
        own.change(named("Mum"))
    assert (own.now, folders.profile.read_text()) == (Profile(), text)


def test_a_change_keeps_what_was_edited_meanwhile(folders):
    own = OwnProfile(folders)
    folders.profile.write_text('face = "crab"')
    own.change(named("Mum"))
    assert own.now == read_profile(folders) == Profile("Mum", "crab")


def test_a_guest_has_no_profile_to_change():
    with pytest.raises(SetupError, match="guest"):
        OwnProfile(None).change(named("Mum"))


def test_merging_joins_whole_groups_and_parting_leaves_the_others():
    profile = Profile().merging("You", "Mum").merging("Pa", "Dad").merging("MUM", "Ann")
    assert profile.names_of("you") == ("Ann", "Mum", "You")
    assert profile.parting("Mum").merged == (("Dad", "Pa"),)

import pytest
from msgspec.structs import replace

from tests.helpers import keep_profile, read_profile
from uno_tui.core.errors import SetupError
from uno_tui.core.setup import Player
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.profile import Housemate, Profile, SamePerson

HOME = Profile("Mum", "fox").settled("0123")


def named(name):
    return lambda profile: replace(profile, name=name)


@pytest.fixture
def folders(library):
    library.folders.config.mkdir()
    return library.folders


@pytest.mark.parametrize("name", ["Zoë", '[/] "x" \\', "a = TRUE", "李", "a = #fff"])
def test_a_profile_comes_back_as_it_was_kept(folders, name):
    profile = Profile(name, "fox", ((name, "You"),)).settled("1").with_member("Dad", "crab")
    keep_profile(folders, profile)
    assert read_profile(folders) == profile


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_is_read_as_people_type_it(folders, encoding):
    typed = 'Name = " Zoë "\r\nFACE = "Fox"\r\n[People.Tom]\r\nname = "Tom"\r\nface = "Crab"'
    folders.profile.write_bytes(typed.encode(encoding))
    assert read_profile(folders) == Profile("Zoë", "fox", people={"tom": Housemate("Tom", "crab")})


@pytest.mark.parametrize(
    "text",
    [
        "name = Mum",
        'nam = "Mum"',
        'name = "\\u001b[2J"',
        'merged = [["A", "B"], ["a", "C"]]',
        'name = "Mum"\n[people.a]\nname = "MUM"',
        'name = "Mum"\n[people."../a"]\nname = "Dad"',
    ],
)
def test_a_broken_profile_is_named_skipped_and_never_overwritten(folders, text):
    folders.profile.write_text(text)
    own = OwnProfile(folders)
    assert own.fault.startswith("profile.toml was skipped: ") and own.fault.isprintable()
    with pytest.raises(SetupError, match=r"not kept, as profile\.toml"):
        own.change(named("Mum"))
    assert own.identified_me() == Player("You")
    assert (own.now, folders.profile.read_text()) == (Profile(), text)


def test_a_change_keeps_what_was_edited_meanwhile(folders):
    own = OwnProfile(folders)
    folders.profile.write_text('face = "crab"')
    own.change(named("Mum"))
    assert (own.now.name, own.now.face) == ("Mum", "crab")


def test_a_guest_has_no_profile_to_change():
    with pytest.raises(SetupError, match="guest"):
        OwnProfile(None).change(named("Mum"))


def test_a_removed_person_leaves_the_file(folders):
    own = OwnProfile(folders)
    keep_profile(folders, HOME.with_member("Dad", "crab").with_member("Tom", "frog"))
    own.change(lambda profile: profile.without_member(profile.playing))
    assert [one.name for one in own.now.members] == ["Mum", "Dad"] and own.now.me.name == "Mum"
    assert "Tom" not in folders.profile.read_text()


def test_an_id_that_cannot_be_kept_is_not_given_out(folders, monkeypatch):
    def refuse(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr("uno_tui.storage.store.write_atomically", refuse)
    assert OwnProfile(folders).identified_me().person is None


def test_a_rename_keeps_the_id_and_frees_the_name_for_somebody_else():
    renamed = HOME.renamed("Ann", "fox")
    ann, mum = renamed.identified([Player("ann"), Player("Mum")])
    assert ann.person == HOME.me.person and not renamed.is_me(mum)
    assert renamed.is_me(Player("Mum")), "an old save still goes by the name of its time"


def test_one_name_is_two_people_on_two_computers():
    other = Profile("Mum").settled("4567")
    assert not HOME.is_me(other.me)
    assert HOME.id_of_typed("Bo") == HOME.id_of_typed("BO") != other.id_of_typed("Bo")


def test_a_visitor_keeps_one_face_that_nobody_else_has(folders):
    own = OwnProfile(folders)
    names = ["You", *(f"Cousin {n}" for n in range(9))]
    first = own.identify([Player(name) for name in names])
    assert len({player.face for player in first}) == 10
    for player in first:
        assert own.identify([Player("Zed"), Player(player.name)])[1] == player


def test_each_answer_is_taken_back_alone():
    profile = replace(HOME, merged=(("Mum", "You", "Ann"),))
    me = profile.me.person
    profile = profile.with_answer(SamePerson(me, "abc"))
    three = [Player("You"), Player("Ann"), Player("Mummy", person="abc")]
    assert all(map(profile.is_me, three))
    for number, answer in enumerate(profile.answers):
        still_me = list(map(profile.without_answer(answer).is_me, three))
        assert still_me == [n != number for n in range(3)]


def test_two_of_the_household_are_not_one_person():
    profile = HOME.with_member("Dad", None)
    with pytest.raises(SetupError, match="remove one"):
        profile.with_answer(SamePerson(*(one.person for one in profile.members)))

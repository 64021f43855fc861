"""TOML files that people edit by hand: what is refused, and what a change in the game keeps."""

import pytest
from msgspec.structs import replace

from uno_tui.art import themes
from uno_tui.core.errors import SetupError
from uno_tui.present.keys import Do
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.paths import Folders
from uno_tui.storage.settings import OwnSettings, Settings
from uno_tui.storage.toml_edit import edited
from uno_tui.storage.tomlfile import BadFile, mended, read_toml
from uno_tui.ui.keys import Keymap

TYPED = """\
# Gran likes it slow.
Pace = "Slow"   # not fast!
hand-order = "rank"

[keys]
# Her left hand.
draw = "a"
hint = "q"  # q for question
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_of_settings_alters_only_its_own_values(tmp_path, newline):
    (path := tmp_path / "settings.toml").write_text(TYPED, newline=newline)
    preferences = OwnSettings(path)
    assert not preferences.change(lambda s: replace(s, pace="fast", keys={"hint": "q"}))
    wanted = TYPED.replace('"Slow"', '"fast"').replace('draw = "a"\n', "")
    assert path.read_bytes() == wanted.replace("\n", newline).encode()


@pytest.mark.parametrize(
    "typed",
    [
        TYPED.encode("utf-16"),
        TYPED.encode("utf-8-sig"),
        TYPED.replace('"Slow"', "“Slow”").encode(),
        f"```toml\n{TYPED}```\n".encode(),
        f"motion = TRUE\n{TYPED}".rstrip().encode(),
    ],
)
def test_settings_as_people_save_them_take_a_new_key_and_keep_their_comments(tmp_path, typed):
    (path := tmp_path / "settings.toml").write_bytes(typed)
    assert not OwnSettings(path).change(lambda s: replace(s, bell=True))
    keys = {"draw": "a", "hint": "q"}
    assert OwnSettings(path).now == Settings(pace="slow", hand_order="rank", bell=True, keys=keys)
    assert path.read_text(encoding="utf-8").count("#") == TYPED.count("#")


def test_a_comment_in_an_old_code_page_is_kept_byte_for_byte(tmp_path):
    (path := tmp_path / "settings.toml").write_bytes(comment := "# für Oma\n".encode("cp1252"))
    assert not OwnSettings(path).change(lambda s: replace(s, bell=True))
    assert path.read_bytes() == comment + b"bell = true\n"


def test_nothing_is_written_if_nothing_changed(tmp_path):
    folders = Folders.at(tmp_path)
    folders.settings.write_bytes(settings := TYPED.encode("utf-16"))
    folders.profile.write_bytes(profile := 'name = "Mum"\nid = "a"\nhome = "b"'.encode("utf-16"))
    OwnSettings(folders.settings).change(lambda s: replace(s, pace="slow"))
    OwnProfile(folders).change(lambda p: replace(p, name="Mum"))
    assert (folders.settings.read_bytes(), folders.profile.read_bytes()) == (settings, profile)


def test_a_new_settings_file_lists_every_setting(tmp_path):
    OwnSettings(path := tmp_path / "settings.toml").change(lambda s: replace(s, bell=True))
    assert set(read_toml(path, dict[str, object])) == set(Settings.__struct_fields__)


def test_the_profile_keeps_its_comments(tmp_path):
    folders = Folders.at(tmp_path)
    folders.profile.write_text('# me\nname = "Mum"\nmerged = [\n  ["Tom", "Tommy"],  # son\n]\n')
    own = OwnProfile(folders)
    own.change(lambda p: replace(p, name="Ma", merged=(*p.merged, ("Ma", "Mum"))))
    assert OwnProfile(folders).now == own.now and len(own.now.merged) == 2
    assert all(comment in folders.profile.read_text() for comment in ("# me", "# son"))


def test_the_items_of_a_list_that_stay_keep_their_spelling_and_comments(tmp_path):
    (path := tmp_path / "a.toml").write_bytes(b'rules = [\n  "Stack up",  # yes\n  "jump-in",\n]\n')
    after = edited(path, {"rules": ["stack-up", "jump-in"]}, {"rules": ["stack-up", "must-play"]})
    assert after == b'rules = [\n  "Stack up",  # yes\n  "must-play",\n]\n'


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("name = " + "“x" * 100_000, "line 1"),
        ("name = '" + "x" * 2001 + "'", "2,000 letters"),
        ("rules = [" + "'stacking'," * 1001 + "]", "1,000 entries"),
        ("a." * 100_000 + "b = 1", "nested too deeply"),
    ],
    ids=["quotes", "value", "list", "key"],
)
def test_a_file_past_a_limit_is_refused_with_its_cause(tmp_path, typed, cause):
    (path := tmp_path / "a.toml").write_text(typed, encoding="utf-8")
    with pytest.raises(BadFile, match=cause):
        read_toml(path, dict[str, object])


def test_an_unclosed_quote_is_left_as_typed_and_the_next_line_is_still_mended():
    assert mended("a = “x “y\nb = “Gran’s”\n", True) == 'a = “x “y\nb = "Gran’s"\n'


def test_a_themes_folder_that_cannot_be_read_is_named(tmp_path):
    folder = tmp_path / "themes"
    assert themes.load(folder)[1] == []
    folder.write_text("a file in its place")
    found, [fault] = themes.load(folder)
    assert "classic" in found and fault.startswith("The folder of themes cannot be read: ")


def test_hurry_is_a_key_like_the_others_and_gives_way_to_one_that_was_chosen():
    assert Keymap({}).action("f") is Keymap({"hurry": "n"}).action("n") is Do.HURRY
    taken = Keymap({"draw": "f"})
    assert (taken.action("f"), taken.shown(Do.HURRY)) == (Do.DRAW, "")
    with pytest.raises(SetupError, match="cannot both"):
        Keymap({"draw": "f", "hurry": "f"})

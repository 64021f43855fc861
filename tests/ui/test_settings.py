"""Settings, themes, and terminals that can show less."""

import pytest

from tests.helpers import drives, given, own_library, with_bots
from tests.ui.driving import bare_app, running
from uno_tui.art import themes
from uno_tui.art.colors import OF_256, contrast, ink_on, nearest_of_256, readable, readable_of_256
from uno_tui.core.cards import COLORS
from uno_tui.storage.settings import OwnSettings, Settings
from uno_tui.ui.terminal import Terminal

BUNDLED, _ = themes.load()


def table():
    return with_bots(given(["red-1 red-skip green-2 wild", "blue-1 blue-2 blue-3"], "red-5"), 1)


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("palette", [*BUNDLED.values(), themes.SIXTEEN], ids=[*BUNDLED, "sixteen"])
def test_all_text_has_enough_contrast(palette):
    papers = (palette.background, palette.panel, palette.felt)
    suits = [palette.suit(color) for color in (*COLORS, None)]
    pairs = [
        (ink, paper)
        for ink in (palette.text, palette.muted, palette.accent, palette.alert)
        for paper in papers
    ]
    pairs += [(ink_on(paper), paper) for paper in (*suits, palette.accent, palette.alert)]
    pairs += [(readable(suit, paper), paper) for suit in suits for paper in papers]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    shown = [(readable_of_256(ink, paper), nearest_of_256(paper)) for ink, paper in pairs]
    assert [pair for pair in shown if contrast(*map(OF_256.get, pair)) < 4.5] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_read_the_same_however_they_were_saved(encoding):
    theme = '# Zoë\'s\r\nBASE = "Daylight"\r\nFelt = "#ABC"'
    write(own_library().folders.themes / "Mine.TOML", theme.encode(encoding))
    write(
        own_library().folders.settings,
        'Pace = "FAST"\r\nascii-only = True\r\n[Keys]\r\nDraw = "W"'.encode(encoding),
    )
    found, faults = themes.load(own_library().folders.themes)
    assert (found["mine"].felt, found["mine"].text, faults) == (
        "#aabbcc",
        BUNDLED["daylight"].text,
        [],
    )
    assert OwnSettings(own_library().folders.settings).now == Settings(
        pace="fast", ascii_only=True, keys={"draw": "w"}
    )


def test_a_colour_may_be_written_without_quotes():
    write(
        own_library().folders.themes / "pub.toml",
        b"# felt = #fff\nfelt = #5A1420 # wine\ntext=#fff",
    )
    found, faults = themes.load(own_library().folders.themes)
    assert (found["pub"].felt, found["pub"].text, faults) == ("#5a1420", "#ffffff", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('felt = "greenish"', "felt must be a colour"),
        ('fellt = "#fff"', "fellt is not one of"),
        ("base = [1]", "base must be one of"),
        ("felt = ", "needs a number"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_a_broken_theme_is_named_and_skipped(text, cause):
    write(own_library().folders.themes / "bad.toml", text.encode())
    found, (fault,) = themes.load(own_library().folders.themes)
    assert found == BUNDLED
    assert fault.startswith("bad.toml was skipped") and cause in fault


@pytest.mark.parametrize("broken", [b'pace = "warp"', b'[keys]\ndraw = "u"', b"\x00\x01\xff"])
@drives
async def test_broken_settings_are_named_and_never_overwritten(broken):
    path = write(own_library().folders.settings, broken)
    async with running(app=bare_app()) as person:
        assert "settings.toml was skipped" in person.text
        await person.click("Settings")
        await person.click("Motion")
        assert not person.app.style.settings.motion
        assert "Not kept" in person.text
    assert path.read_bytes() == broken


@drives
async def test_a_theme_is_previewed_while_browsing_and_kept_when_chosen():
    async with running() as person:
        await person.click("Settings")
        await person.press("enter", "end")
        assert person.app.style.look.palette == BUNDLED["no-mercy"]
        await person.press("escape")
        assert person.app.style.look.palette == BUNDLED["angry-birds"]
        await person.press("enter", "end", "enter")
        assert OwnSettings(own_library().folders.settings).now.theme == "no-mercy"
        assert person.app.style.look.palette == BUNDLED["no-mercy"]


@drives
async def test_a_key_is_changed_in_the_middle_of_a_match():
    async with running(table()) as person:
        await person.press("escape")
        await person.click("Settings")
        person.app.screen.query_one("#draw").focus()
        await person.press("enter", "u")
        assert "cannot both" in person.text
        await person.press("enter", "w", "escape", "escape", "d")
        assert (person.screen, person.moves) == ("Table", [])
        await person.press("w")
        assert person.moves[0] == "0: draw"


@drives
async def test_the_automatic_call():
    match = with_bots(given(["red-1 red-2", "blue-1 blue-2"], "red-5"), 1)
    async with running(match, automatic_call=True) as person:
        await person.press("enter")
        assert person.moves[0] == "0: play red-1 uno"


async def tour(person):
    """Goes through every screen, from a table where a card can be played."""
    yield
    for step in (
        "question_mark", "right", "right", "escape", "s", "escape", "escape", "@Players", "escape",
        "@Settings", "enter", "escape", "escape", "@Main menu", "@New match", "escape",
        "@Saved matches", "end",
        "enter", "o", "escape", "escape", "@Records",
    ):  # fmt: skip
        await (person.click(step[1:]) if step[0] == "@" else person.press(step))
        yield


@drives
async def test_ascii_only_means_every_screen():
    async with running(table(), ascii_only=True) as person:
        async for _ in tour(person):
            assert [char for char in person.text if not char.isascii()] == [], person.screen


@drives
async def test_no_color_means_none_on_any_screen():
    async with running(table(), terminal=Terminal("none")) as person:
        async for _ in tour(person):
            strips = person.app.screen._compositor.render_strips()
            styles = {segment.style for strip in strips for segment in strip if segment.style}
            assert not [style for style in styles if style.color or style.bgcolor], person.screen
            assert any(style.reverse or style.bold for style in styles)


@pytest.mark.parametrize(
    ("edited", "kept"), [(b'pace = "slow"\n[keys]\ndraw = "w"', True), (b"pace = ", False)]
)
@drives
async def test_an_edit_made_while_the_game_is_open_is_not_overwritten(edited, kept, library):
    async with running() as person:
        await person.click("Settings")
        write(library.folders.settings, edited)
        await person.click("Motion")
        assert ("Not kept" not in person.text) == ("slow" in person.text) == kept
    if kept:
        merged = Settings(pace="slow", motion=False, keys={"draw": "w"})
        assert OwnSettings(library.folders.settings).now == merged
    else:
        assert library.folders.settings.read_bytes() == edited


def test_a_value_that_does_not_decode_is_named(library):
    write(library.folders.settings, '[keys]\ndraw = "é"'.encode("cp1252"))
    assert OwnSettings(library.folders.settings).fault.endswith("it is not UTF-8")


@drives
async def test_cyrillic_letters_act_by_their_place_and_others_are_explained():
    async with running(table()) as person:
        await person.press("δ")
        assert "δ is no key here" in person.text
        await person.press("В")
        assert person.moves[0] == "0: draw"


def test_an_own_theme_that_is_hard_to_read_is_used_with_a_warning(library):
    write(library.folders.themes / "fog.toml", b'text = "#334455"')
    found, (warning,) = themes.load(library.folders.themes)
    assert "fog" in found and warning.startswith("fog.toml is hard to read: text on felt")

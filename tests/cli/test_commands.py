import csv
import io
import json
import os
import subprocess
import sys

import pytest

from tests.helpers import given, new_match, own_library, play_out, run_uno, when
from uno_tui import Match, __version__, load, save
from uno_tui.cli.finding import find
from uno_tui.core.editions import EDITIONS
from uno_tui.export.files import export_to_the_folder
from uno_tui.text.export import _as_text


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--frob"], "--frob"),
        (["play", "--bot", "genius"], "genius"),
        (["play", "--player", ""], "cannot be empty"),
        (["play", "--player", "Ann", "--player", "ann"], "two players"),
        (["play", "--player", "山" * 11], "room for 20 letters"),
        (["play", "--player", "a\x1b[2J"], "cannot be shown"),
        (["play", *["--bot", "normal"] * 10], "2 to 10 players, not 11"),
        (["play", "--edition", "moo", "--rule", "stacking"], "no house rule 'stacking'"),
        (["play", "--target", "0"], "target"),
        (["play", "--seed", "9" * 30], "seed"),
        (["play"], "needs a terminal"),
        (["replay", "moo"], "needs a terminal"),
        ([], "needs a terminal"),
    ],
)
def test_wrong_use_gets_one_line_and_status_2_and_leaves_no_save(uno, arguments, why):
    status, _, error = uno(*arguments)
    assert (status, error.count("\n"), own_library().entries()) == (2, 1, [])
    assert why in error and "\x1b" not in error


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["resume"], "no unfinished match"),
        (["resume", "moo"], "is a sample"),
        (["verify", "nothing"], "is no file, id or sample"),
        (["export", __file__], "is not an uno-tui save"),
    ],
)
def test_a_failure_gets_one_line_and_status_1(uno, arguments, why):
    status, _, error = uno(*arguments)
    assert (status, error.count("\n")) == (1, 1)
    assert why in error


def test_version_and_help(uno):
    assert __version__ in uno("--version")[1]
    assert all(command in uno("--help")[1] for command in ("play", "resume", "replay", "verify"))


def test_neither_the_library_nor_the_plain_commands_import_textual():
    check = (
        "import sys, uno_tui, uno_tui.bots, uno_tui.cli.typed; sys.exit('textual' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_bonus_cards_are_on_unless_switched_off(uno):
    assert "Bonus cards" in uno("play", "--plain")[1]
    assert "Bonus cards" not in uno("play", "--plain", "--no-bonus-cards")[1]


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_edition_has_rules_and_a_finished_sound_sample(uno, edition):
    assert "House rule on offer" in uno("rules", edition)[1]
    assert uno("verify", edition)[0] == 0
    sample = load(find(edition))
    assert (sample.edition.id, sample.phase) == (edition, "match-over")


def test_saves_lists_ids_that_the_other_commands_take(uno):
    uno("play", "--plain", "--player", "山田")
    listed = uno("saves")[1].splitlines()[1]
    assert "山田 0, Pip 0, Truffle 0" in listed
    assert uno("verify", listed.split()[0])[0] == 0


def test_verify_names_a_torn_line_but_takes_another_encoding(uno, tmp_path):
    path = tmp_path / "match.jsonl"
    save(play_out(new_match(), moves=5), path)
    sound = path.read_bytes()
    path.write_bytes(sound.decode().replace("\n", "\r\n").encode("utf-16"))
    assert uno("verify", path)[0] == 0
    path.write_bytes(sound[:-9])
    status, _, error = uno("verify", path)
    assert status == 1 and "line 7 was cut short" in error


def test_a_name_stays_text_in_the_csv(uno, tmp_path):
    position = {
        "edition": "classic",
        "hands": [["red-1"], ["blue-9"], ["wild"]],
        "discard": ["red-5"],
    }
    match = Match.from_position(position, ["=1+1", 'a,"b"', "007"])
    match.play(0, "play red-1")
    save(match, tmp_path / "m")
    assert list(csv.reader(io.StringIO(uno("export", tmp_path / "m", "--format", "csv")[1]))) == [
        ["round", "winner", "points", "undo", "'=1+1", 'a,"b"', "'007"],
        ["1", "'=1+1", "59", "no", "59", "0", "0"],
    ]


def test_exports_tell_a_finished_round_and_keep_the_secrets_of_one_in_play(uno, tmp_path):
    match, path = given(["red-1", "blue-9"], "red-5", draw="green-4 green-6"), tmp_path / "m"
    when(match, "0: draw", "0: pass")
    save(match, path)
    assert "Ann draws a card and passes" in uno("export", path)[1]
    assert "green" not in uno("export", path, "--format", "json")[1]
    play_out(match)
    save(match, path)
    assert "Ann draws green 4 and passes" in uno("export", path)[1]
    whole = json.loads(uno("export", path, "--format", "json")[1])
    assert whole["rounds"][0]["moves"][0] == {"seat": 0, "move": "draw"}
    assert whole["rounds"][-1]["result"]["totals"] == whole["scores"] == match.position().scores


def test_a_crash_exits_non_zero_says_the_match_is_saved_and_shows_no_hand(uno, monkeypatch):
    def crash(*_):
        hand = "secret" + "-card"
        raise RuntimeError(f"boom {len(hand)}")

    from uno_tui.ui.app import UnoApp

    run = UnoApp.run
    monkeypatch.setattr(UnoApp, "run", lambda app: run(app, headless=True, size=(80, 24)))
    monkeypatch.setattr("uno_tui.cli.screen.has_terminal", lambda: True)
    monkeypatch.setattr("uno_tui.ui.screens.table.paint_table", crash)
    status, out, error = uno("play")
    assert status == 1 and "boom" in error and "Your match is saved" in error
    assert "secret-card" not in out + error
    assert own_library().latest_unfinished()


@pytest.mark.parametrize(
    "name", ["TRUE", "false", ".5", "May 5", "sept-3", "$5", "(7)", "#N/A", "'x"]
)
def test_what_a_spreadsheet_would_change_is_marked_as_text(name):
    assert _as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["May", "Player 1", "Trudy", "[Bob]", "山田", "R2D2"])
def test_other_names_are_exported_as_they_are(name):
    assert _as_text(name) == name


@pytest.mark.parametrize(("name", "mark"), [("Ann", b"round"), ("Zoë", b"\xef\xbb\xbf")])
def test_both_csv_exports_are_the_same_bytes(name, mark, library, tmp_path):
    save(Match.new("moo", [name, "Bo"]), path := tmp_path / "m.jsonl")
    printed = run_uno("export", path, "--format", "csv").stdout
    written, _ = export_to_the_folder(path, "csv", library.folders)
    assert printed == written.read_bytes() and printed.startswith(mark)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a limit on files")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["export moo", "rules", "saves", "play --plain"])
def test_output_that_does_not_fit_fails_in_one_line(command, unbuffered, tmp_path, monkeypatch):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    own_library().profile.identified_me()  # or that it cannot be written would be a second line
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut .pyc files short
    with (tmp_path / "out").open("wb") as out:
        done = run_uno(*command.split(), stdout=out, preexec_fn=limit)
    assert (done.returncode, done.stderr) == (
        1,
        b"uno: the output cannot be written: file too large\n",
    )


@pytest.mark.skipif(os.name != "posix", reason="needs users' homes")
@pytest.mark.parametrize("given_home", ["~nobody9/x", None])
def test_with_no_home_the_commands_that_need_one_say_so(given_home, uno, monkeypatch):
    for name in [name for name in os.environ if name.endswith("HOME")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    if given_home:
        monkeypatch.setenv("UNO_TUI_HOME", given_home)
    for command in (["saves"], ["play", "--plain"], ["resume"]):
        status, _, error = uno(*command)
        assert (status, error.count("\n")) == (1, 1) and "home folder" in error
    assert uno("verify", "moo")[0] == 0


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("command", ["resume", "replay", "verify", "export"])
def test_a_link_to_itself_fails_in_one_line(command, uno, tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    status, _, error = uno(command, loop)
    assert (status, error.count("\n")) == (1, 1) and "cannot be read" in error


def test_a_pipe_carries_any_name_and_may_close_early():
    done = run_uno("play", "--plain", "--player", "山田?", "--player", "~", "--seed", "1")
    assert done.returncode == 0 and "山田?" in done.stdout.decode()
    reading, writing = os.pipe()
    os.close(reading)
    done = run_uno("export", "classic", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")

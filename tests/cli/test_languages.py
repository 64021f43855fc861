"""The commands in another language."""

import re

import pytest

from tests.made_up import made_up, plain_words
from uno_tui.cli.commands import uno as group
from uno_tui.storage.paths import Folders


@pytest.fixture
def abroad(uno, monkeypatch):
    """Runs the command on a computer that asks for the made-up language."""

    def run(*arguments):
        with monkeypatch.context() as changed:
            changed.setenv("LANGUAGE", "zz")
            return uno(*arguments)

    return run


def test_the_help_is_in_the_language_of_each_run(uno, abroad):
    status, out, _ = abroad("--help")
    typed = [*group.commands, "uno [OPTIONS] [COMMAND] [ARGS]", "--version", "--help"]
    assert status == 0 and not plain_words(out, [*typed, "uno [OPTIONS] COMMAND [ARGS]"])
    assert "Show this message and exit." in uno("--help")[1]


@pytest.mark.parametrize("command", group.commands)
def test_no_help_of_a_command_stays_english(abroad, command):
    status, out, _ = abroad(command, "--help")
    assert status == 0 and not re.search(r"\b(the|given|Repeat|default|required|Options)\b", out)


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        ("plya", "plya play replay"),
        ("play --plian", "plian plain player"),
        ("verify", "SAVE"),
        ("simulate", "bot"),
        ("saves more", "more"),
        ("play --seed", "seed"),
        ("play --plain=1", "plain"),
        ("play --seed x", "seed"),
        ("play --undo x", "undo free ask off"),
        ("play --rule stackng", "rule stackng stacking"),
        ("host --ssh-port 99999", "ssh port"),
        ("daily --date x", "date"),
    ],
)
def test_a_wrong_use_is_told_in_the_language(abroad, arguments, typed):
    status, _, err = abroad(*arguments.split())
    assert status == 2 and not plain_words(err, ["uno", *typed.split()])


@pytest.mark.parametrize(
    "arguments",
    [
        "review moo --json",
        "export moo --format json",
        "export moo --format csv",
        "simulate --bot easy --bot easy --rounds 2 --jobs 1 --json",
    ],
)
def test_what_programs_read_is_the_same_in_every_language(uno, abroad, arguments):
    status, out, _ = abroad(*arguments.split())
    assert status == 0 and out == uno(*arguments.split())[1]


@pytest.mark.parametrize(
    ("text", "told"),
    [('language = "zz"', made_up("Usage:")), ("language = ", "Usage:")],
    ids=["sound", "broken"],
)
def test_the_setting_comes_before_the_systems_language(uno, text, told):
    path = Folders.usual().settings
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    assert uno("--help")[1].startswith(told)

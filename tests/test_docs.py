"""The manual's examples work, and its lists are whole."""

import doctest
import json
import re
import typing
from pathlib import Path

import msgspec
import pytest

from tests.helpers import own_library, read_profile
from uno_tui.art import themes
from uno_tui.cli import main
from uno_tui.core import events
from uno_tui.core.box import Box, CardEntry
from uno_tui.core.house_rules import FIRST_RULES, HOUSE_RULES
from uno_tui.storage import lines
from uno_tui.storage.edition_file import read_edition
from uno_tui.storage.profile import Profile
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.storage.settings import OwnSettings, Settings
from uno_tui.text.cast import faces

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_api_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs/api.md"), False, encoding="utf-8")
    assert tried and not failed


def test_the_example_bot(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(blocks("bots.md", "python")[0])
    monkeypatch.syspath_prepend(tmp_path)
    command = "simulate --bot mine:Greedy --bot normal --rounds 30 --jobs 1"
    assert main(command.split()) == 0


def test_the_example_settings_and_theme():
    settings, _, theme = blocks("settings.md", "toml")
    own_library().folders.themes.mkdir(parents=True)
    own_library().folders.settings.write_text(settings)
    (own_library().folders.themes / "pub.toml").write_text(theme)
    assert OwnSettings(own_library().folders.settings).now == Settings(keys={"draw": "d"})
    assert themes.load(own_library().folders.themes)[0]["pub"].felt == "#5a1420"


def test_the_example_profile():
    folders = own_library().folders
    folders.config.mkdir()
    folders.profile.write_text(blocks("settings.md", "toml")[1])
    assert read_profile(folders) == Profile("Mum", "fox", (("Mum", "You"), ("Tom", "Tommy")))
    assert all(f"`{face}`" in page("settings.md") for face in faces())


def test_the_example_rule_set_and_the_lists_of_rules(tmp_path):
    (path := tmp_path / "gran.toml").write_text(blocks("rules.md", "toml")[0])
    assert RuleSets().find(str(path)).names == {"wild-draw6": "Gran's Revenge"}
    marked = re.findall(r"^\| `(\S+)` †", page("rules.md"), re.M)
    assert set(marked) == HOUSE_RULES.keys() - FIRST_RULES
    assert all(f"`{path.stem}`" in page("rules.md") for path in ROOT.glob("rule-sets/*.toml"))


def test_the_example_edition_and_the_lists_of_its_keys(tmp_path):
    (path := tmp_path / "dino.toml").write_text(blocks("editions.md", "toml")[0], "utf-8")
    assert len(read_edition(path).deck) == 112
    keys = set(re.findall(r"`\[?([a-z_]+)", page("editions.md")))
    assert keys >= {*Box.__struct_fields__, *CardEntry.__struct_fields__}


def test_the_save_format_is_as_told():
    header, move = map(json.loads, blocks("saves.md", "json"))
    assert msgspec.convert(header, lines.Header).version == lines.FORMAT_VERSION
    assert msgspec.convert(move, lines.MatchLine).move == "play red-5"
    for event in typing.get_args(events.Event):
        row = re.search(rf"^\| [^|]*`{event.__struct_config__.tag}`.*", page("saves.md"), re.M)[0]
        assert all(f"`{field}`" in row for field in event.__struct_fields__)


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\(([^)#]+)#?([^)]*)\)", path.read_text(encoding="utf-8"))
    for target, anchor in links:
        text = (path.parent / target).read_text(encoding="utf-8").lower()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in text

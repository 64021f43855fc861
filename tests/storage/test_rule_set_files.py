"""A rule set is its file: saving, following, renaming and deleting."""

import pytest
from msgspec.structs import replace

from tests.storage.test_rule_sets import curled
from uno_tui import SetupError, load, save
from uno_tui.cli.options import line_up
from uno_tui.core.editions import EDITIONS
from uno_tui.core.known_sets import labels
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scorer import sheet_of
from uno_tui.present import sheet
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.lineup import Lineup
from uno_tui.text.rulebook import rulebook

GRAN = """\
# As played at Christmas.
name = "Gran"
edition = "classic"
rules = [
    "Stack up",  # her favourite
    "clean-finish",
]
target = 300  # or bedtime

[extras]
# From the other box.
"Swap Hands" = 1
"""


@pytest.fixture
def gran(library):
    library.folders.rule_sets.mkdir(parents=True)
    (path := library.folders.rule_sets / "gran.toml").write_text(GRAN)
    return path


def test_a_copy_with_the_same_name_is_another_rule_set(gran):
    (holiday := gran.with_name("holiday.toml")).write_text(GRAN)
    sets = RuleSets(Folders.at(gran.parent.parent))
    assert labels(sets.known())[:2] == ["gran.toml: Gran", "holiday.toml: Gran"]
    sets.keep(replace(sets.find("holiday"), target=200))
    assert (gran.read_text(), holiday.read_text()) == (GRAN, GRAN.replace("300", "200"))
    assert sets.find("Gran").target == 300
    gran.rename(gran.with_name("winter.toml"))
    with pytest.raises(SetupError, match=r"choose: holiday\.toml, winter\.toml"):
        RuleSets(Folders.at(gran.parent.parent)).find("Gran")


@pytest.mark.parametrize(
    "data", [GRAN.encode(), curled(GRAN).encode(), GRAN.replace("\n", "\r\n").encode("utf-16")]
)
@pytest.mark.parametrize(
    "change",
    [
        {"rules": ("stack-up", "jump-in"), "hand": 5},
        {"extras": {"wild-swap": 2, "wild-shed": 1}, "names": {"wild-swap": "Oops"}},
        {"extras": {}, "scoring": "lowest"},
    ],
)
def test_saving_keeps_the_comments(gran, data, change):
    gran.write_bytes(data)
    sets = RuleSets(Folders.at(gran.parent.parent))
    kept = sets.keep(replace(sets.find("gran"), **change))
    assert RuleSets(Folders.at(gran.parent.parent)).own == [kept]
    for comment in ("Christmas", "favourite", "bedtime", "other box"):
        assert comment in gran.read_text()


def test_nothing_is_written_if_nothing_changed(gran):
    gran.write_bytes(data := GRAN.encode("utf-16"))
    sets = RuleSets(Folders.at(gran.parent.parent))
    sets.rename(sets.keep(sets.find("gran")), "Gran")
    assert gran.read_bytes() == data


@pytest.mark.parametrize("edited", [GRAN.replace("300", "250"), GRAN + "["])
@pytest.mark.parametrize(
    "deed",
    [
        lambda sets, one: sets.keep(one),
        lambda sets, one: sets.keep(replace(one, hand=5)),
        lambda sets, one: sets.rename(one, "Nan"),
        lambda sets, one: sets.delete(one),
    ],
)
def test_a_file_that_was_edited_since_it_was_read_is_left_alone(gran, edited, deed):
    sets = RuleSets(Folders.at(gran.parent.parent))
    chosen = sets.find("gran")
    gran.write_text(edited)
    with pytest.raises(SetupError, match="edited meanwhile"):
        deed(sets, chosen)
    assert [path.read_text() for path in gran.parent.iterdir()] == [edited]


@pytest.mark.parametrize("name", ["GRAN", "uproar", "Kitchen-Table", "classic", "Moo, boxed"])
def test_a_name_in_use_is_refused(gran, name):
    sets = RuleSets(Folders.at(gran.parent.parent))
    other = sets.keep(RuleSet(name="Other", edition="moo"))
    with pytest.raises(SetupError, match="already a rule set called"):
        sets.keep(RuleSet(name=name, edition="moo"))
    with pytest.raises(SetupError, match="already a rule set called"):
        sets.rename(other, name)
    assert gran.read_text() == GRAN and len(RuleSets(Folders.at(gran.parent.parent)).own) == 2


def test_the_last_game_follows_its_own_file_and_keeps_its_own_length(gran, library):
    (holiday := gran.with_name("holiday.toml")).write_text(GRAN)
    chosen = replace(RuleSets(Folders.at(gran.parent.parent)).find("holiday"), target=100)
    LastLineup(library.folders).keep(
        Lineup.usual().with_rule_set(chosen).with_edition(EDITIONS["moo"])
    )
    holiday.write_text(GRAN.replace("clean-finish", "jump-in").replace("Gran", "Nan"))
    last = LastLineup(library.folders).read().with_edition(EDITIONS["classic"]).rule_set
    assert (last.title, last.rules, last.target) == ("Nan (changed)", ("stack-up", "jump-in"), 100)


@pytest.mark.parametrize(
    ("flags", "title"),
    [({}, "Gran"), ({"rules": ("jump-in",)}, "Gran (changed)"), ({"rounds": 3}, "Gran (changed)")],
)
def test_a_changed_rule_set_is_called_so(gran, flags, title):
    lineup = line_up((), rule_set="gran", edition=None, **flags)
    assert rulebook(lineup.rule_set).title == f"{title} (Classic UNO)"
    assert f" · {title} · " in sheet.title(sheet_of(lineup.deal(1)))


@pytest.mark.parametrize("name", ["x" * 40, "山" * 20])
def test_a_match_opens_whose_changed_rule_set_has_the_longest_name(gran, tmp_path, name):
    kept = RuleSets(Folders.at(gran.parent.parent)).keep(RuleSet(name=name, edition="classic"))
    save(Lineup.usual().with_rule_set(replace(kept, hand=5)).deal(1), path := tmp_path / "a.jsonl")
    assert load(path).game.name.endswith(f"{name[0]} (changed)")

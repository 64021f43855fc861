"""Making a rule set in New match, and playing by it."""

import pytest

from tests.helpers import drives, given, own_library, with_bots
from tests.ui.driving import running
from uno_tui.core.rule_set import RuleSet
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.ui.actions import PickCard
from uno_tui.ui.screens.rule_editor import RuleEditorScreen


async def choose(person, control, value):
    person.app.screen.query_one(control).value = value
    await person.wait()


async def type_in(person, control, text):
    person.app.screen.query_one(control).focus()
    await person.press("end", "ctrl+u")
    await person.type(text)


async def add_a_wild(person, steps_along):
    person.app.screen.query_one("#row-add").focus()
    await person.press("enter", *["right"] * steps_along, "enter")


def kept():
    return RuleSets(own_library().folders).own


@pytest.mark.parametrize("size", [(80, 24), (46, 36)], ids=str)
@drives
async def test_a_rule_set_is_made_saved_played_and_found_next_time(size):
    async with running(size=size) as person:
        await person.click("New match")
        await person.click("Change…")
        await type_in(person, "#row-name", "[/] Gran")
        await choose(person, "#row-edition", "classic")
        await choose(person, "#row-stack", "stack-up")
        await add_a_wild(person, 2)
        await choose(person, "#row-draws-wild-draw2", "wild-draw6")
        await choose(person, "#row-count-wild-draw6", "2")
        await type_in(person, "#row-name-wild-draw6", "[Ouch]")
        assert "draws 6" in " ".join(person.text.split()) and "A round for 3" in person.text
        await person.click("Done")
        person.app.screen.query(".hand-size").first().value = 4
        await person.wait()
        await person.click("Start")
        match = person.match
        assert (match.rules, match.game.hand_sizes) == (("stack-up",), (4, 7, 7))
        assert match.edition.card_name("wild-draw6") == "[Ouch]"
    assert [(one.name, one.extras) for one in kept()] == [("[/] Gran", {"wild-draw6": 2})]
    async with running(size=size) as person:
        await person.click("New match")
        assert "[/] Gran" in person.text and "[Ouch] ×2" in person.text


@drives
async def test_q_asks_before_it_loses_changes_to_the_rules():
    async with running() as person:
        await person.click("New match")
        await person.click("Change…")
        await add_a_wild(person, 0)
        await person.press("q")
        assert "lose these changes?" in person.text and person.app.is_running


@drives
async def test_a_bad_or_taken_name_keeps_the_editor_open():
    async with running() as person:
        await person.click("New match")
        await person.click("Change…")
        await type_in(person, "#row-name", "uproar")
        await person.click("Done")
        assert "already a rule set called" in person.text
        await add_a_wild(person, 0)
        await type_in(person, "#row-name-wild-swap", "wild")
        await person.click("Done")
        assert person.screen == "RuleEditor" and "Two cards are called" in person.text
    assert kept() == []


@drives
async def test_the_editor_gives_a_rule_set_back_and_saves_nothing():
    async with running() as person:
        given_back = []
        start = RuleSet(name="Ours", edition="classic", extras={"wild-shed": 1})
        person.app.push_screen(RuleEditorScreen(start), given_back.append)
        await person.wait()
        await choose(person, "#row-count-wild-shed", "0")
        await choose(person, "#row-edition", "moo")
        await person.press("escape")
        await person.click("Stay")
        await person.click("Done")
        assert (given_back, kept()) == ([RuleSet(name="Ours", edition="moo")], [])


@drives
async def test_a_broken_file_is_named_and_a_shipped_set_brings_its_edition():
    own_library().folders.rule_sets.mkdir(parents=True)
    (own_library().folders.rule_sets / "torn.toml").write_text("edition =")
    async with running() as person:
        await person.click("New match")
        assert "torn.toml was skipped" in person.text
        person.app.screen.query_one("#rule-set").focus()
        await person.press("enter")
        await person.click("Kitchen table")
        await person.click("Start")
        assert (person.match.edition.id, person.match.game.terms.target) == ("classic", 300)
        await person.press("?", "right")
        assert "Stack up" in person.text and "Jump-in" not in person.text


@drives
async def test_all_of_a_number_is_asked_about_and_can_be_called_with():
    match = with_bots(
        given(["red-3 red-3 blue-9", "green-1 green-2"], "red-5", rules="same-number"), 1
    )
    async with running(match) as person:
        await person.press("u", "1", "enter")
        assert "All 2, leaves 1" in person.text and "Just this, leaves 2" in person.text
        await person.press("enter")
        assert person.moves[0] == "0: play red-3 all uno"


@drives
async def test_a_swap_is_explained_and_asks_for_a_colour_and_then_a_hand():
    hands = ["wild-swap blue-9 blue-8", "green-1 green-2", "green-3"]
    async with running(with_bots(given(hands, "red-5", extras={"wild-swap": 1}), 1, 2)) as person:
        assert "Swap Hands: its player swaps hands" in person.text
        await person.click(PickCard(2))
        await person.press("enter")
        assert "with whom?" in person.text
        await person.press("enter")
        assert person.moves[0] == "0: play wild-swap blue swap 2"

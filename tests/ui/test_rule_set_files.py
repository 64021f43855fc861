"""New match writes to the file that was chosen, and to no other."""

import pytest

from tests.helpers import drives, own_library
from tests.ui.driving import running
from tests.ui.test_own_table import choose, type_in

GRAN = '# Hers.\nname = "Gran"\nedition = "classic"\n'


@pytest.fixture
def folder():
    (folder := own_library().folders.rule_sets).mkdir(parents=True)
    for name in ("gran.toml", "holiday.toml"):
        (folder / name).write_text(GRAN)
    return folder


def texts(folder):
    return [path.read_text() for path in sorted(folder.iterdir())]


async def choose_the_copy(person):
    await person.click("New match")
    await choose(person, "#rule-set", 1)
    assert "holiday.toml: Gran" in person.text


@drives
async def test_the_copy_is_saved_and_a_length_for_one_match_is_not(folder):
    async with running() as person:
        await choose_the_copy(person)
        for words in ("Change…", "Jump-in", "Done"):
            await person.click(words)
        assert texts(folder) == (saved := [GRAN, GRAN + 'rules = ["jump-in"]\n'])
        await choose(person, "#length", "target-100")
        assert "Gran (changed)" in person.text
        for words in ("Change…", "Done", "Start"):
            await person.click(words)
        assert (person.match.game.name, texts(folder)) == ("Gran (changed)", saved)


@drives
async def test_an_edit_by_hand_while_the_editor_is_open_is_kept_and_then_shown(folder):
    async with running() as person:
        await choose_the_copy(person)
        await person.click("Change…")
        (folder / "holiday.toml").write_text(edited := GRAN + "hand = 5\n")
        await person.click("Jump-in")
        await person.click("Done")
        assert "edited meanwhile" in person.text
        await person.click("Cancel")
        assert "Hands of 5" in person.text and texts(folder) == [GRAN, edited]


@pytest.mark.parametrize("size", [(80, 24), (46, 36)], ids=str)
@drives
async def test_a_rule_set_is_renamed_and_after_a_question_deleted(folder, size):
    async with running(size=size) as person:
        await choose_the_copy(person)
        await person.click("Rename…")
        await type_in(person, "Input", "[/] Sea")
        await person.press("enter")
        await person.click("Delete…")
        assert "[/] Sea for good?" in " ".join(person.text.split())
        await person.press("enter")
        assert texts(folder) == [GRAN, GRAN.replace("Gran", "[/] Sea")]
        await person.click("Delete…")
        await person.pilot.click("#yes")
        await person.wait()
        assert texts(folder) == [GRAN] and "Rename…" not in person.text

"""Rule sets in a room: the host's files, and the guests' own."""

import pytest
from msgspec.structs import replace

from tests.helpers import drives, own_library
from tests.net.hosting import JOIN, hosting, until
from tests.net.test_plain_room import joined
from tests.room.evening import an_evening, play_out
from uno_tui.present.choices import Edit
from uno_tui.present.game_menu import command_for, game_menu
from uno_tui.room import protocol as room
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets

FAMILY = '# Ours.\nname = "Family"\nedition = "classic"\ntarget = 300\n'


@pytest.fixture
def file():
    own_library().folders.rule_sets.mkdir(parents=True)
    (path := own_library().folders.rule_sets / "private-file.toml").write_text(FAMILY)
    return path


def carry_out(member, action):
    refusal = member.send(command_for(member.snapshot(), action))
    return refusal.reason if refusal else ""


def pick(member, *words):
    menu = game_menu(member.snapshot()).at(words[:-1])
    return carry_out(member, next(one.does for one in menu.choices if one.word == words[-1]))


def host_with_family(evening):
    host = evening.room.enter_as_host()
    assert not pick(host, "classic") and not pick(host, "set", "Family")
    return host


@drives
async def test_a_room_follows_its_file_and_never_writes_last_weeks_rules(file):
    async with an_evening(has_host=True) as evening:
        last_weeks = host_with_family(evening).snapshot().game.rule_set
        evening.kill()
        file.write_text(edited := FAMILY.replace("300", "200"))
        evening.open(has_host=True)
        host = evening.room.enter_as_host()
        assert (host.snapshot().game.rule_set.title, host.snapshot().game.rule_set.target) == (
            "Family",
            200,
        )
        assert "edited meanwhile" in carry_out(host, room.KeepRules(last_weeks))
        assert file.read_text() == edited


@drives
async def test_a_game_with_only_a_name_keeps_its_rules_and_cannot_replace_the_file(file):
    async with an_evening(has_host=True) as evening:
        host = host_with_family(evening)
        game = host.snapshot().game
        host.send(room.Choose(game.with_rule_set(replace(game.rule_set, origin=None, hand=5))))
        game = host.snapshot().game
        assert (game.rule_set.title, game.rule_set.hand) == ("Family (changed)", 5)
        assert "already a rule set" in carry_out(host, Edit("name", "Family"))
        assert file.read_text() == FAMILY


@drives
async def test_another_game_cannot_be_saved_over_a_rule_set(file):
    async with an_evening(has_host=True) as evening:
        host = host_with_family(evening)
        pick(host, "moo")
        assert "already a rule set" in carry_out(host, Edit("name", "family"))
        assert file.read_text() == FAMILY


@drives
async def test_the_host_changes_saves_renames_and_deletes_a_file(file):
    async with an_evening(has_host=True) as evening:
        host = host_with_family(evening)
        pick(host, "to", "100")
        menu = game_menu(host.snapshot())
        assert next(one.note for one in menu.choices if one.word == "set") == "Family (changed)"
        assert not any(one.is_on for one in menu.at(["set"]).choices)
        assert not pick(host, "save") and not carry_out(host, Edit("rename", "Us"))
        assert file.read_text() == FAMILY.replace("300", "100").replace("Family", "Us")
        assert host.snapshot().game.rule_set.title == "Us"
        assert not pick(host, "delete") and not file.exists()
        assert (host.snapshot().game.rule_set.name, host.snapshot().game.rule_set.target) == (
            "",
            100,
        )


@drives
async def test_a_guest_neither_sees_nor_touches_the_hosts_file(file):
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        [hosts] = RuleSets(Folders.at(file.parent.parent)).own
        evening.room.record.game = evening.room.record.game.with_rule_set(hosts)
        assert "not a saved rule set" in await ann.send(room.DeleteRules(hosts))
        assert "not a saved rule set" in await ann.send(room.RenameRules(hosts, "Mine"))
        assert ann.now.game.rule_set.name == "Family" and "private-file" not in repr(ann.now)
        assert await ann.send(room.KeepRules(replace(hosts, hand=5))) is None
        assert [path.read_text() for path in file.parent.iterdir()] == [FAMILY]


@drives
async def test_a_rematch_keeps_the_rule_set_that_was_changed():
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        assert not pick(ann.member, "moo") and not carry_out(ann.member, Edit("name", "Barn"))
        carry_out(ann.member, Edit("hand", "3"))
        for rematch in (False, True):
            assert await ann.send(room.Start(rematch)) is None
            assert evening.table.match.game.name == "Barn (changed)"
            play_out(evening.table)
        assert not pick(ann.member, "save") and evening.room.record.rule_sets[0].hand == 3


@drives
async def test_plain_text_saves_renames_and_asks_before_it_deletes():
    async with hosting() as party:
        ann = await joined(party, "Ann")
        ann.type("game classic\ngame rules save Family\ngame moo\ngame rules save family\n")
        await ann.sees("already a rule set called")
        ann.type("game classic\ngame rename Us\ngame delete\nno\n")
        await ann.sees("Delete the rule set Us for good?")
        await ann.sees("The rule set is kept.")
        assert [(one.name, one.edition) for one in party.room.record.rule_sets] == [
            ("Us", "classic")
        ]
        ann.type("game delete\nyes\n")
        await ann.sees("The rule set is deleted.")
        assert not party.room.record.rule_sets


@drives
async def test_the_page_renames_and_asks_before_it_deletes():
    async with hosting() as party:
        page, record = await party.by_web(JOIN), party.room.record
        await page.tap("introduce", fields={"name": "Ann"})
        await page.tap("open", "room", "game")
        for key, name in (("name", "Family"), ("rename", "Us")):
            await page.tap("open", "ask", key)
            await page.tap("edit", key, fields={"text": name})
        assert [one.name for one in record.rule_sets] == ["Us"]
        await page.tap(*(asking := next(w for w in page.offers if w[:2] == ["open", "confirm"])))
        await page.sees("Delete the rule set Us for good?")
        await page.tap("choose", asking[-1])
        await until(lambda: not record.rule_sets)


@drives
async def test_a_file_that_is_copied_while_the_room_is_open_is_offered_at_once(file):
    async with an_evening(has_host=True) as evening:
        host = host_with_family(evening)
        file.with_name("copy.toml").write_text(FAMILY.replace("Family", "Cousins"))
        assert "Cousins" in [one.rule_set.name for one in host.snapshot().rule_sets]


@drives
async def test_a_guest_can_choose_the_hosts_own_edition_and_the_room_keeps_it():
    file = own_library().folders.editions / "dino.toml"
    file.parent.mkdir(parents=True)
    file.write_text('base = "classic"\n[cards.skip]\nname = "Stomp"')
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        code = ann.code
        [dino] = [one for one in game_menu(ann.now).choices if one.word == "dino"]
        assert await ann.send(dino.does) is None
        assert await ann.send(room.Start()) is None
        evening.kill()
        file.unlink()
        evening.open()
        ann = await evening.come(code)
        assert ann.at_table.view.game.edition.rank_name("skip") == "Stomp"

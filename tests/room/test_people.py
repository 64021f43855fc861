"""Who gets in, who leads, and what each may know and do."""

import pytest
from msgspec.structs import replace

from tests.helpers import drives, own_library
from tests.room.evening import SHORT, an_evening, play_out
from uno_tui.core.rule_set import RuleSet
from uno_tui.present import lobby
from uno_tui.room import commands, people
from uno_tui.room import protocol as room
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets


@pytest.mark.parametrize("name", ["Ann", "ann ", "ＡＮＮ", "You", "to join", "", "a\x1b", "x" * 99])
@drives
async def test_a_name_that_is_taken_or_bad_lets_nobody_in(name):
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo")
        await ann.leave()
        other = await evening.come(evening.room.record.join_code)
        assert await other.send(room.Introduce(name))
        assert (other.now.role, other.member.table()) == ("newcomer", None)


@drives
async def test_each_has_a_face_and_sees_a_code_of_their_own_and_no_other():
    async with an_evening() as evening:
        ann, bo = await evening.join("Ann"), await evening.join("Bo")
        watcher = await evening.come(watch_code := evening.room.record.watch_code)
        face = ann.now.person(ann.id).face
        assert "has that face" in await bo.send(room.Introduce("Bo", face))
        assert ann.now.leads and bo.code not in repr(ann.now) and watch_code not in repr(ann.now)
        assert ann.code not in repr(bo.now) + repr(watcher.now)
        again = await evening.come(bo.code)
        assert (again.id, bo.member.ending) == (bo.id, "replaced")


@drives
async def test_a_shut_door_keeps_newcomers_out_and_lets_its_people_back():
    async with an_evening() as evening:
        ann, bo, code = (
            await evening.join("Ann"),
            await evening.join("Bo"),
            evening.room.record.join_code,
        )
        waiting = await evening.come(code)
        await ann.send(room.SetDoor(False))
        assert waiting.member.ending == "removed" and code not in repr(bo.now)
        assert (await evening.come(code)).member.ending
        assert not (await evening.come(bo.code)).member.ending


@drives
async def test_somebody_who_is_removed_is_sent_away_and_a_bot_plays_on_for_them():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        code = bo.code
        await ann.send(room.Remove(bo.id))
        await evening.wait(5)
        assert bo.member.ending == "removed" and not evening.room.holder_of(code)
        assert evening.table.match.turn == 0


@pytest.mark.parametrize(
    "command",
    [room.Start(), room.SetDoor(False), room.Remove(1), room.SitOut(1, True), room.AddBot("hard")],
)
@drives
async def test_only_the_leader_leads(command):
    async with an_evening() as evening:
        _, bo = await evening.join("Ann"), await evening.join("Bo")
        assert await bo.send(command) == "Only the leader can do that."


@drives
async def test_a_guest_who_leads_reaches_no_save_code_or_path_of_the_hosts(home):
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        path = evening.table.saved.journal.path
        await ann.send(room.PutAside())
        for command in (room.TakeUpSave(path), room.NewCode(bo.id)):
            assert await ann.send(command) == "Only the host can do that."
        path.write_text("damaged")
        assert await ann.send(room.TakeUp(ann.now.aside[0].key)) == "That match cannot be opened."
        assert str(home) not in repr(ann.now) and path.stem not in repr(ann.now)


@pytest.mark.parametrize(("how", "seconds"), [("left", 0), ("dropped", people.GRACE)])
@drives
async def test_the_lead_passes_to_whoever_has_been_here_longest(how, seconds):
    async with an_evening() as evening:
        ann, bo, cy = [await evening.join(name) for name in ("Ann", "Bo", "Cy")]
        await ann.leave(how)
        if seconds:
            await evening.wait(seconds - 1)
            assert not bo.now.leads and bo.now.person(ann.id).attendance == "here"
            await evening.wait(1)
        assert (bo.now.leads, cy.now.leads, bo.now.person(ann.id).attendance) == (
            True,
            False,
            "away",
        )


@pytest.mark.parametrize(("answer", "passes"), [(None, True), (True, True), (False, False)])
@drives
async def test_a_request_to_lead_is_granted_by_a_yes_or_a_minutes_silence(answer, passes):
    async with an_evening() as evening:
        ann, bo = await evening.join("Ann"), await evening.join("Bo")
        await bo.send(room.AskToLead())
        await evening.wait(59)
        assert ann.now.leads and "Bo has asked to lead" in lobby.status(bo.now)
        if answer is not None:
            await ann.send(room.AnswerRequest(bo.id, answer))
        await evening.wait(2)
        assert (bo.now.leads, ann.now.leads) == (passes, not passes)


@drives
async def test_a_room_has_its_limits(monkeypatch):
    monkeypatch.setattr("uno_tui.room.record.MOST_PEOPLE", 2)
    async with an_evening() as evening:
        ann, _ = await evening.join("Ann"), await evening.join("Bo")
        late = await evening.come(evening.room.record.join_code)
        assert "The room is full" in await late.send(room.Introduce("Cy"))
        answers = [await ann.send(room.AddBot("easy")) for _ in range(commands.MOST_BOTS + 1)]
        assert answers[-2:] == [None, "A room has 9 bots at most."]
        await evening.wait(people.TIME_TO_JOIN)
        assert late.member.ending == "removed"


@drives
async def test_a_guest_starts_only_so_many_matches():
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        await ann.send(room.Choose(SHORT))
        for _ in range(commands.MOST_MATCHES):
            assert await ann.send(room.Start()) is None
            play_out(evening.table)
        assert "wait a little" in await ann.send(room.Start())
        assert len(own_library().paths()) == commands.MOST_MATCHES
        await evening.wait(commands.WITHIN)
        assert await ann.send(room.Start()) is None


@drives
async def test_a_guests_rule_sets_are_kept_with_the_room_and_the_hosts_are_not_shown():
    folder = own_library().folders.rule_sets
    RuleSets(Folders.at(folder.parent)).keep(RuleSet(name="Private", edition="classic"))
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        made = [
            RuleSet(name=f"Set {n}", edition="classic", extras={"wild-swap": 1}) for n in range(13)
        ]
        answers = [await ann.send(room.KeepRules(one)) for one in made]
        assert not any(answers[:12]) and "keeps 12 rule sets" in answers[12]
        first = replace(ann.now.rule_sets[0].rule_set, hand=5)
        assert await ann.send(room.KeepRules(first)) is None
        assert "Private" not in repr(ann.now) and len(list(folder.iterdir())) == 1
        code = ann.code
        evening.kill()
        evening.open()
        now = (await evening.come(code)).now
        assert now.rule_sets[11].rule_set.name == "Set 11"
        assert now.game.rule_set == now.rule_sets[0].rule_set and now.game.rule_set.hand == 5


@drives
async def test_the_hosts_rule_set_goes_into_the_hosts_own_folder():
    async with an_evening(has_host=True) as evening:
        own = RuleSet(name="Gran's", edition="moo", hand=3)
        assert evening.room.enter_as_host().send(room.KeepRules(own)) is None
        [kept] = RuleSets(own_library().folders).own
        assert replace(kept, origin=None) == own
        assert not evening.room.record.rule_sets


@pytest.mark.parametrize("restarts", [False, True])
@drives
async def test_a_leader_who_slept_or_was_cut_off_by_a_restart_leads_again(restarts):
    async with an_evening() as evening:
        ann, bo = await evening.join("Ann"), await evening.join("Bo")
        codes = [person.code for person in evening.room.record.people]
        await ann.leave("dropped")
        await evening.wait(people.GRACE)
        if restarts:
            evening.room.close()
            evening.open()
            bo = await evening.come(codes[1])
        assert bo.now.leads
        ann = await evening.come(codes[0])
        assert ann.now.leads and not bo.now.leads

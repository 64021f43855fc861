"""An evening of matches: seats, absences, the tally, and what is kept."""

import gc
import sys

from msgspec.structs import replace

from tests.helpers import drives
from tests.room.evening import LONG, SHORT, an_evening, play_out
from tests.table.sitting import settle
from uno_tui import Move, load
from uno_tui.present import lobby, news, replay, status
from uno_tui.present.choosing import Chosen
from uno_tui.room import commands, people, tally
from uno_tui.room import protocol as room
from uno_tui.table.presence import TIME_WHEN_AWAY
from uno_tui.text.tinted import plain


def names(table):
    return [player.name for player in table.match.players]


def status_of(visitor):
    now = visitor.at_table
    return plain(status.status(now, Chosen(viewer=now.home, anchor=now.home, player=now.home)))


@drives
async def test_a_match_is_for_whoever_is_here_and_does_not_sit_out():
    async with an_evening() as evening:
        ann, bo, cy, dee = [await evening.join(name) for name in ("Ann", "Bo", "Cy", "Dee")]
        await bo.send(room.SitOut(bo.id, True))
        await cy.leave()
        await ann.send(room.MoveSeat(dee.id, 0))
        await ann.send(room.Start())
        assert names(evening.table) == ["Dee", "Ann"] and not bo.at_table.own


@drives
async def test_bots_make_up_the_table_and_too_many_people_are_told():
    async with an_evening() as evening:
        ann = await evening.join("Ann")
        await ann.send(room.Choose(LONG.with_rule_set(replace(LONG.rule_set, scoring="partners"))))
        assert [bool(player.bot) for player in ann.now.game.players] == [False, True, True, True]
        for name in "BCDE":
            await evening.join(name)
        await ann.send(room.Choose(SHORT))
        assert "somebody must sit out" in await ann.send(room.Start())


@drives
async def test_the_tally_outlasts_a_kill_and_starts_afresh_next_week():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo", game=SHORT)
        code, wins = ann.code, [0, 0]
        for _ in range(3):
            play_out(evening.table)
            wins[evening.table.match.winners()[0]] += 1
            if sum(wins) < 3:
                await ann.send(room.Start(rematch=True))
        told = lobby.tally(bo.now)
        assert f"Ann {wins[0]}" in told and f"Bo {wins[1]}" in told
        evening.kill()
        evening.open()
        assert lobby.tally((await evening.come(code)).now) == told
        evening.kill()
        await evening.wait(7 * 2 * tally.EVENING_ENDS)
        evening.open()
        now = (await evening.come(code)).now
        assert (lobby.tally(now), now.match) == ("", None)
        assert [one.in_all for one in now.people] == [room.Tally(won, 3) for won in wins]


@drives
async def test_a_match_put_aside_is_taken_up_next_time_by_the_same_people():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        hand, codes = bo.at_table.view.hand, (ann.code, bo.code)
        await ann.send(room.PutAside())
        assert bo.member.table() is None
        evening.kill()
        evening.open()
        bo, ann = await evening.come(codes[1]), await evening.come(codes[0])
        await ann.send(room.MoveSeat(bo.id, 0))
        assert await ann.send(room.TakeUp(ann.now.aside[0].key)) is None
        assert bo.at_table.view.hand == hand and list(ann.at_table.own) == [0]


@drives
async def test_a_latecomer_watches_and_takes_a_bots_seat_if_the_leader_says_so():
    async with an_evening() as evening:
        [ann] = await evening.begin("Ann")
        cy = await evening.join("Cy")
        assert not cy.at_table.own and "You play in the next match" in lobby.status(cy.now)
        assert await ann.send(room.GiveSeat(1, cy.id)) is None
        assert list(cy.at_table.own) == [1] and names(evening.table)[1] == "Cy"
        assert "has a seat already" in await ann.send(room.GiveSeat(2, ann.id))


@drives
async def test_a_persons_seat_passes_only_at_a_deal_and_while_they_are_away():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        cy, code = await evening.join("Cy"), bo.code
        assert "only while its owner is away" in await ann.send(room.GiveSeat(1, cy.id))
        await bo.leave()
        await ann.send(room.GiveSeat(1, cy.id))
        bo = await evening.come(code)
        play_out(evening.table, "round-over")
        assert list(bo.at_table.own) == [1]
        evening.table._make(evening.table.match.turn, Move.parse("deal"))
        await bo.leave()
        await ann.send(room.GiveSeat(1, cy.id))
        assert not cy.at_table.own
        play_out(evening.table, "round-over")
        await settle()
        assert list(cy.at_table.own) == [1] and not (await evening.come(code)).at_table.own


@drives
async def test_a_bot_minds_a_seat_until_its_owner_is_back_and_the_log_and_save_say_so():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        code = bo.code
        assert "somebody who is away" in await ann.send(room.Mind(1))
        await bo.leave()
        await evening.wait(3600)
        assert status_of(ann).startswith("Bo is away. A bot can play for them")
        await ann.send(room.Mind(1))
        await evening.wait(10)
        now = ann.at_table
        assert "A bot moves for Bo" in map(plain, news.log(now, now.view))
        steps = load(evening.table.saved.journal.path).history.steps
        assert {step.seat for step in steps if step.by_bot} == {1}
        bo = await evening.come(code)
        assert list(bo.at_table.own) == [1] and not bo.at_table.seats[1].is_minded
        play_out(evening.table, "round-over")
        table = ann.member.table()
        told = replay.round_in_sentences(table.replay(replay.start_of(table.outline(), 1)))
        assert "A bot moves for Bo." in told


@drives
async def test_the_turn_limit_counts_down_and_is_short_for_somebody_known_to_be_away():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo", turn_limit=300)
        at = evening.table.match.history.at
        await bo.leave("dropped")
        await evening.wait(people.GRACE - 1)
        assert status_of(ann).startswith("241 s left") and evening.table.match.history.at == at
        await evening.wait(2 + TIME_WHEN_AWAY)
        assert evening.table.match.history.at > at


@drives
async def test_the_limit_does_not_run_for_one_who_has_not_come_or_with_nobody_there():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo", turn_limit=30)
        at, codes = evening.table.match.history.at, (ann.code, bo.code)
        evening.kill()
        evening.open()
        ann = await evening.come(codes[0])
        await evening.come(evening.room.record.watch_code)
        await evening.wait(3600)
        assert status_of(ann).startswith("Bo has not come yet")
        await ann.leave()
        await (await evening.come(codes[1])).leave()
        await evening.wait(3600)
        assert evening.table.match.history.at == at


@drives
async def test_memory_does_not_grow_over_a_hundred_matches():
    async def play(count):
        for _ in range(count):
            play_out(evening.table)
            await evening.wait(commands.WITHIN)
            assert await ann.send(room.Start(rematch=True)) is None
        gc.collect()
        return sys.getallocatedblocks()

    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo", game=SHORT)
        before, after = await play(10), await play(100)
    # Counted in blocks, as bytes leap whenever one of Python's own tables grows.
    assert after - before < 20 * 100  # a match leaves only its line in the tally


@drives
async def test_a_hand_size_follows_its_person_and_too_many_cards_are_told_before_the_deal():
    async with an_evening() as evening:
        ann, bo = await evening.join("Ann"), await evening.join("Bo")
        await ann.send(room.Choose(SHORT))
        assert "from 2 to 15" in await ann.send(room.SetHand(bo.id, 1))
        for person in (ann, bo):
            await ann.send(room.SetHand(person.id, 15))
        assert "21" in ann.now.cannot_start_reason
        await ann.send(room.SetHand(ann.id, None))
        await ann.send(room.SetHand(bo.id, 3))
        for sizes in [(5, 3), (3, 5)]:
            await ann.send(room.Start(rematch=True))
            assert evening.table.match.game.hand_sizes == sizes
            play_out(evening.table)
            await ann.send(room.MoveSeat(bo.id, 0))

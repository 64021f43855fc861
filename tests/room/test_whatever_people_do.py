"""Seeded evenings in which people do anything, in any order."""

from random import Random

import pytest

from tests.helpers import NAMES, drives
from tests.long_tests import the_first
from tests.room.evening import LONG, SHORT, an_evening, play_out
from uno_tui.present.choices import Menu
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.room import commands, people
from uno_tui.room import protocol as room
from uno_tui.table import protocol
from uno_tui.table.vote import TIME_TO_ANSWER


def commands_in(menu):
    for choice in menu.choices if menu else ():
        if isinstance(choice.does, Menu):
            yield from commands_in(choice.does)
        elif isinstance(choice.does, room.RoomCommand):
            yield choice.does


class People:
    def __init__(self, evening, dice):
        self.evening, self.dice, self.visitors = evening, dice, []
        self.holders = {}  # who was first shown each seat's hand, by match and round

    @property
    def present(self):
        return [one for one in self.visitors if not one.member.ending]

    async def do_anything(self):
        dice, evening, record = self.dice, self.evening, self.evening.room.record
        one = dice.choice(self.present) if self.present else None
        deed = dice.choice(
            ["come", "come", "leave", "wait", "round", *["offer", "any", "play"] * 3]
        )
        if dice.random() < 0.02:
            evening.kill()
            evening.open()
        elif deed == "come" or not one:
            codes = [record.join_code] * 3 + [record.watch_code]
            visitor = await evening.come(dice.choice(codes + [p.code for p in record.people]))
            self.visitors = [*self.present, visitor]
            if visitor.now.role == "newcomer":
                await visitor.send(room.Introduce(dice.choice(NAMES[:6])))
        elif deed == "leave":
            await one.leave(dice.choice(["left", "dropped"]))
        elif deed == "wait":
            await evening.wait(dice.choice([1, 10, 70]))
        elif deed == "round" and evening.table and not evening.table.state.proposal:
            play_out(evening.table, "round-over")
        elif deed == "offer":
            leader = next((other for other in self.present if other.now.leads), one)
            await self._take_an_offer(dice.choice([one, leader, leader]))
        elif deed == "any":
            id, seat = dice.randrange(8), dice.randrange(-1, 5)
            kinds = [room.GiveSeat(seat, id), room.Mind(seat), room.Remove(id), room.Start()]
            await one.send(dice.choice([*kinds, room.MoveSeat(id, seat), room.Choose(SHORT)]))
        elif deed == "play" and (table := one.member.table()):
            now = table.snapshot()
            moves = [protocol.Play(now.home, move) for move in now.view.legal_moves]
            others = [protocol.Undo(), protocol.Reply(True), protocol.Deal(), protocol.Hold(True)]
            table.send(dice.choice([*moves, *others]), now.revision)

    async def _take_an_offer(self, one):
        kinds = {}
        for command in (*commands_in(room_menu(one.now)), *commands_in(request_to_answer(one.now))):
            kinds.setdefault(type(command), []).append(command)
        if kinds:
            await one.send(self.dice.choice(self.dice.choice(list(kinds.values()))))

    def check_secrets(self):
        record = self.evening.room.record
        for one in self.present:
            others = [p.code for p in record.people if p.code and p.id != one.id]
            shown = repr(one.now)
            assert not any(code in shown for code in others)
            if (table := one.member.table()) and not (now := table.snapshot()).is_over:
                assert len(now.own) <= 1
                for seat in now.own:
                    round_ = record.match.key, now.view.round, seat
                    assert self.holders.setdefault(round_, one.id) == one.id

    async def get_going(self):
        """One person alone can, with only what is offered to them, and a little patience."""
        evening = self.evening
        if not (named := [one for one in self.present if one.id]):
            return
        one = self.dice.choice(named)
        await evening.wait(max(people.TIME_TO_ANSWER, TIME_TO_ANSWER, commands.WITHIN))
        if not one.now.leads:
            assert await one.send(room.AskToLead()) is None
            await evening.wait(people.TIME_TO_ANSWER)
        if room.PutAside() in commands_in(room_menu(one.now)):
            assert await one.send(room.PutAside()) is None
        for person in one.now.people:
            await one.send(room.SitOut(person.id, person.id != one.id))
        if one.now.cannot_start_reason:  # too many cards to deal
            await one.send(room.Choose(LONG))
        assert await one.send(room.Start()) is None
        await evening.wait(20)
        now = one.at_table
        assert now.is_over or now.waiting == protocol.ToMove(now.home)


@pytest.mark.parametrize("seed", the_first(4, range(12)))
@drives
async def test_somebody_present_can_get_the_game_going_and_nobody_is_sent_anothers_hand(
    seed, monkeypatch
):
    dice = Random(seed)
    monkeypatch.setattr("uno_tui.table.lineup.fresh_seed", lambda: dice.randrange(10**9))
    async with an_evening() as evening:
        crowd = People(evening, dice)
        for step in range(1, 301):
            await crowd.do_anything()
            crowd.check_secrets()
            if step % 100 == 0:
                await crowd.get_going()

"""Monkeys as guests, who come and go. By hand: pytest tests/net/monkeys.py"""

import asyncio
from random import Random

import pytest

from tests.helpers import drives, new_lineup, own_library
from tests.net.hosting import WATCH, hosting, until
from tests.ui.monkey import FIRST_SEED, RUNS, STEPS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER
from uno_tui.core.setup import Player
from uno_tui.storage.verify import verify
from uno_tui.table.protocol import Pace

KEYS = ["\r"] * 16 + [f"\x1b[{arrow}" for arrow in "ABCD"] * 3 + [*"\x1b\t" * 3]
KEYS += [*"ducchzxsptrgybnvo12?山 ", "\x1b[200~a\nb\x1b[201~", "\x1b[", "\x1a", "\x7f"]
LINES = ["1"] * 8 + ["", "", "draw", "uno", "catch", "undo", "yes", "yes", "no", "hint", "replay"]
LINES += ["say ha ha", "name Zoë", "bot Ann hard", "scores", "9" * 40, "\x00"]
SIZES = [(80, 24), (46, 36), (120, 36), (30, 9), (999, 999)]


async def on_the_page(page, dice):
    for _ in range(dice.randrange(80)):
        await asyncio.sleep(dice.choice([0.03, 0.1]))
        await page.tap(*dice.choice([*page.offers, ["back"]]))
    await page.socket.close()


async def monkey(party, seat, dice):
    for _ in range(STEPS // 40):
        way, size = dice.choice(["ssh", "ssh", "web", "web", "plain"]), dice.choice(SIZES[:3])
        if way == "web":
            await on_the_page(await party.by_web(seat), dice)
            continue
        guest = await party.by_ssh(seat, size, "xterm" if way == "ssh" else None)
        guest.show = lambda _: None  # nobody reads it, and drawing it is slow
        for _ in range(dice.randrange(80)):
            await asyncio.sleep(dice.choice([0, 0.02, 0.1]))
            at = f"{dice.randint(1, size[0])};{dice.randint(1, size[1])}"
            click = f"\x1b[<0;{at}M\x1b[<0;{at}m"
            keys = click if dice.random() < 0.3 else dice.choice(KEYS)
            guest.type(f"{dice.choice(LINES)}\n" if way == "plain" else keys)
            if way == "ssh" and dice.random() < 0.02 and not guest.reading.done():
                guest.process.change_terminal_size(*dice.choice(SIZES))
        if dice.random() < 0.7:  # else the next visit takes its place
            guest.connection.abort()


@pytest.mark.parametrize("round_", range(RUNS))
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
@drives
async def test_no_crash_no_stuck_table_and_the_save_verifies(edition, round_, monkeypatch):
    monkeypatch.setattr("uno_tui.ui.table.guard.SILENCE", 0)
    monkeypatch.setattr("uno_tui.ui.table.guard.FIRST_REPEAT", 0)
    dice = Random(f"{edition.id} {FIRST_SEED + round_}")
    rules = tuple(rule for rule in edition.house_rules if dice.random() < 0.5)
    has_mercy = "mercy" in (*rules, *edition.always)
    match = new_lineup(
        edition=edition.id,
        players=(Player("Ann"), Player("Bo"), Player("Cy"), Player("Dee", "expert")),
        rules=rules,
        target=edition.target,
        scoring=dice.choice(["standard", "lowest" if has_mercy else "partners"]),
        rounds=3,
    ).deal(dice.randrange(1000))
    options = {"hints": True, "turn_limit": dice.choice([None, 1]), "slowness": round_ % 2 / 4}
    async with hosting(match, **options) as party:
        seats = (0, 1, 2, WATCH)
        await asyncio.gather(*(monkey(party, seat, Random(dice.random())) for seat in seats))
        # With one of them back, and bots moving for all who are slow, the round must end.
        for member in party.room.people.members[:]:
            member.leave()
        if table := party.room.matches.table:  # unless the leader has put it aside
            party.room.record.turn_limit = 0.001
            table.state.pace = Pace(slowness=0, time_to_catch=0)
            await party.by_web(0)
            await until(lambda: table.match.phase in OVER)
    assert all(map(verify, own_library().paths()))

"""Words for tests: set a table with `given`, move with `when`, look with `expect`."""

import asyncio
import functools
import subprocess
import sys
from collections import Counter
from itertools import groupby
from random import Random
from string import digits

import msgspec
import pytest

from uno_tui import IllegalMove, Match
from uno_tui.bots import create_bot
from uno_tui.bots.tournament import Contest
from uno_tui.bots.turns import next_move
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.game import Game
from uno_tui.core.pad import Pad, Scored
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.storage.library import Library
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.paths import Folders
from uno_tui.storage.savefile import reopen
from uno_tui.table.lineup import Lineup
from uno_tui.table.saved_match import SavedMatch

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hana", "Ivo", "Jo")
LONGEST_TEST = 600  # seconds
WILDS_BY_EFFECT = [list(cards) for _, cards in groupby(EXTRA_WILDS, lambda c: c.rstrip(digits))]


def given(hands, top, draw="", edition="angry-birds", rules="", seed=0, **rest):
    """A match at a position. Piles are words; `top` may be the whole discard pile, top last."""
    position = {
        "edition": edition,
        "rules": rules.split(),
        "hands": [hand.split() for hand in hands],
        "discard": top.split(),
        "draw": draw.split(),
        **rest,
    }
    return Match.from_position(position, NAMES[: len(hands)], seed)


def when(match, *moves):
    """Make moves written as "seat: move", and return all their events."""
    return [event for move in moves for event in match.play(*seat_and_move(move))]


def expect(match, **facts):
    """Check fields of the position, or its `sizes`, `draw_size` and `top`."""
    position = match.position()
    known = {
        **msgspec.to_builtins(position),
        "sizes": [len(hand) for hand in position.hands],
        "draw_size": len(position.draw),
        "top": position.discard[-1],
    }
    found = {name: known[name] for name in facts}
    assert found == facts, f"{found} is not {facts}"


def legal(match, seat):
    return [str(move) for move in match.legal_moves(seat)]


def refusal(match, move):
    """The reason why a move is refused. Nothing may change."""
    before = snapshot(match)
    with pytest.raises(IllegalMove) as refused:
        match.play(*seat_and_move(move))
    assert snapshot(match) == before
    return str(refused.value)


def seat_and_move(text):
    seat, move = text.split(":")
    return int(seat), move.strip()


def snapshot(match):
    """All of a match but its times, to compare with another."""
    history = match.history
    steps = [(step.seat, step.move, step.events) for step in history.steps]
    notes = msgspec.structs.replace(match.notes, created=None)
    return history.state.copy(), history.at, steps, match.players, notes


def new_match(edition="classic", seats=2, seed=1, rules=(), target=None):
    return Match.new(edition, NAMES[:seats], seed, rules, target)


def random_mix(seed, seats=None, without=()):
    """A match of one round, with house rules, extra wilds and hand sizes chosen by the seed."""
    dice = Random(seed)
    edition = EDITIONS[dice.choice(["classic", "angry-birds"])]
    seats = seats or dice.choice([2, 2, 3, 4, 6, 10])
    offered = [rule for rule in edition.house_rules if rule not in without]
    rules = [rule for rule in offered if dice.random() < 0.35]
    extras = Counter(dice.choice(dice.choice(WILDS_BY_EFFECT)) for _ in range(dice.randint(1, 12)))
    extras = {card: min(4, count) for card, count in extras.items()}
    sizes = [dice.randint(2, min(15, 75 // seats)) for _ in range(seats)]
    return Match.new(edition.id, NAMES[:seats], seed, rules, 1, extras=extras, hand_sizes=sizes)


def new_pad(seats, *changes, edition="classic", **terms):
    game = Game.for_a_pad(RuleSet(edition=edition, **{"target": 500} | terms))
    pad = Pad(game, [Player(name) for name in NAMES[:seats]])
    for change in changes:
        pad.apply(change)
    return pad


def new_lineup(players, edition="classic", undo=None, little_ones=False, **rule_set):
    """`players` are Players, or a number of people."""
    if isinstance(players, int):
        players = map(Player, NAMES[:players])
    chosen = RuleSet(edition=edition, **rule_set)
    return Lineup(rule_set=chosen, players=tuple(players), undo=undo, little_ones=little_ones)


def new_contest(bots, whole_matches=False, seed=0, hand_sizes=None, kind=Contest, **rule_set):
    game = Game.for_seats(RuleSet(**{"edition": "classic"} | rule_set), len(bots), hand_sizes)
    return kind(tuple(bots), game, whole_matches, seed)


def scored(number, winner, *hands):
    return Scored(number, winner, tuple(tuple(hand.split()) for hand in hands))


def bots_for(match, level="normal"):
    return [create_bot(level, seed=seat + 1) for seat in range(len(match.players))]


def play_out(match, bots=None, moves=None, through=None):
    """Play to the end of the match, or for so many moves; `through` may be the match's Game."""
    bots = bots or bots_for(match)
    for _ in range(50_000 if moves is None else moves):
        if match.phase == "match-over":
            return match
        (through or match).play(*next_move(match, bots))
    assert moves is not None, "the match never ends"
    return match


def with_bots(match, *seats, level="random"):
    match.reseat(
        [Player(p.name, level if n in seats else None) for n, p in enumerate(match.players)]
    )
    return match


def made(match):
    """The moves so far, as `when` takes them."""
    return [f"{step.seat}: {step.move}" for step in match.history.steps[1 : match.history.at + 1]]


def own_library():
    """That of the test's own home."""
    return Library(Folders.usual())


def resume(path):
    return SavedMatch(*reopen(path))


def drives(test):
    """Lets a test be a coroutine, with a bound on its waiting."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), LONGEST_TEST))

    return run


def run_uno(*arguments, **options):
    """The command in a process of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b""} | options
    return subprocess.run([sys.executable, "-m", "uno_tui", *arguments], timeout=120, **options)


def read_profile(folders):
    return OwnProfile(folders).now


def keep_profile(folders, profile):
    assert not OwnProfile(folders).change(lambda _: profile)

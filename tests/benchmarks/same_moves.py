"""Whether this checkout plays and speaks exactly as another release does, by the public surface.

Run: python tests/benchmarks/same_moves.py PYTHON_OF_THE_OTHER_RELEASE [MATCHES]

Each release plays the same seeded matches, of every edition, house rule and way to score.
Compared are the legal moves, the bots' moves, the events, refusals and exports. `expert` and
the hints are left out: they change with the weights.
"""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import zip_longest
from pathlib import Path
from random import Random

import msgspec

from uno_tui import IllegalMove, Match, save
from uno_tui.bots import create_bot
from uno_tui.cli import main

CARD_RULES = ["stacking", "no-bluffing", "seven-zero", "jump-in", "draw-to-match", "force-play"]
RULES = {"classic": CARD_RULES, "angry-birds": ["bonus-cards", *CARD_RULES], "moo": ["no-stickers"]}
LEVELS = ["random", "easy", "normal", "hard"]
NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Flo"]
OTHER_MOVES = ["draw", "pass", "accept", "challenge", "uno", "catch", "deal", "color red"]
MOST_MOVES = 400


def note(kind, seed, what):
    print(kind, seed, repr(what))


def command(*arguments):
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    with contextlib.redirect_stdout(printed):
        main(list(arguments))
    return printed.buffer.getvalue().decode()


def new_match(seed, dice):
    edition = list(RULES)[seed % 3]
    seats = dice.choice([2, 3, 4, 4] if edition == "moo" else [2, 2, 3, 4, 4, 6])
    ways = ["standard"] if edition == "moo" else ["standard", "lowest"]
    if seats >= 4:
        ways.append("partners")
    rules = [rule for rule in RULES[edition] if dice.random() < 0.4]
    length = dice.choice([{"target": 1}, {"target": 2 if edition == "moo" else 60}, {"rounds": 2}])
    return Match.new(edition, NAMES[:seats], seed, rules, scoring=dice.choice(ways), **length)


def next_move(match, bots, dice):
    turn = match.position().turn
    for seat, bot in enumerate(bots):
        if match.legal_moves(seat) and (move := bot.react(match.view(seat))):
            return seat, move
    if dice.random() < 0.1:  # for the bluffs, challenges and mismatches that bots seldom make
        return turn, dice.choice(match.legal_moves(turn))
    return turn, bots[turn].choose(match.view(turn))


def refusals(match, seat):
    legal = set(map(str, match.legal_moves(seat)))
    endings = ("", " red", " uno", " swap 0")
    plays = [f"play {card}{end}" for card in match.view(seat).hand for end in endings]
    for move in (*OTHER_MOVES, *plays):
        if move not in legal:
            try:
                match.play(seat, move)
            except IllegalMove as refusal:
                yield move, str(refusal)


def play(seed):
    dice = Random(seed)
    match = new_match(seed, dice)
    bots = [create_bot(dice.choice(LEVELS), seed + n) for n in range(len(match.position().hands))]
    for _ in range(MOST_MOVES):
        if match.winners():
            break
        view = match.view(match.position().turn)
        if dice.random() < (0.5 if view.attack else 0.05):
            seat = dice.choice([view.seat, dice.randrange(len(bots))])
            note("refusals", seed, list(refusals(match, seat)))
        seat, move = next_move(match, bots, dice)
        legal = list(map(str, match.legal_moves(seat)))
        note("moves", seed, (seat, str(move), legal, msgspec.to_builtins(match.play(seat, move))))
    save(match, f"{seed}.jsonl")
    for form in ("text", "csv", "json"):
        note("exports", seed, command("export", f"{seed}.jsonl", "--format", form))


def record(python, matches):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"UNO_TUI_HOME": home}
        if python != sys.executable:
            environment.pop("PYTHONPATH", None)  # it would make the other release import this one
        arguments = [python, Path(__file__).resolve(), "--record", matches]
        return subprocess.check_output(arguments, cwd=home, env=environment, text=True).splitlines()


def compare(python, matches="300"):
    ours, theirs = record(sys.executable, matches), record(python, matches)
    for one, other in zip_longest(ours, theirs):
        if one != other:
            sys.exit(f"They differ.\nHere:  {one}\nThere: {other}")
    counts = Counter(line.split()[0] for line in ours)
    print(f"The same in {matches} matches:", ", ".join(f"{n} {kind}" for kind, n in counts.items()))


if __name__ == "__main__":
    if sys.argv[1] == "--record":
        for seed in range(int(sys.argv[2])):
            play(seed)
    else:
        compare(*sys.argv[1:])

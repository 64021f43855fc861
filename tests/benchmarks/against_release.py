"""This `expert` against a bot of another release, in classic matches of two seats to 500.

Run: python -m tests.benchmarks.against_release PYTHON_OF_THE_OTHER_RELEASE [LEVEL] [MATCHES]
"""

import json
import subprocess
import sys
from functools import partial

from tests.benchmarks.in_step import figures, on_every_core, play_matches, quick_bot
from uno_tui import Move
from uno_tui.bots.tournament import Contest

SEED = 2412
# The other release deals the same match from its seed, is told the moves, and is asked for its own.
OTHER_RELEASE = """
import json, sys
from uno_tui import Match
from uno_tui.bots import create_bot
matches = {}
for line in sys.stdin:
    seed, bot_seed, moves, question, seat, hand = json.loads(line)
    if seed not in matches:
        matches[seed] = Match.new("classic", ["A", "B"], seed), create_bot(sys.argv[1], bot_seed)
    match, bot = matches[seed]
    for made in moves:
        match.play(*made)
    view = match.view(seat)
    assert list(view.hand) == hand
    print(getattr(bot, question)(view) or "", flush=True)
"""


class Elsewhere:
    def __init__(self, process, seed, match):
        self._process, self._seed, self._match, self._told = process, seed, match, 1

    def choose(self, view):
        return self._ask("choose", view)

    def react(self, view):
        return self._ask("react", view)

    def _ask(self, question, view):
        steps = self._match.history.steps
        moves, self._told = [(step.seat, step.move) for step in steps[self._told :]], len(steps)
        asked = self._match.seed, self._seed, moves, question, view.seat, view.hand
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        return None if answer == "\n" else Move.parse(answer)


def play(python, level, numbers):
    command, pipe = [python, "-I", "-c", OTHER_RELEASE, level], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def make_bot(name, seed, match):
            if name == "other":
                return Elsewhere(process, seed, match)
            return quick_bot(name, seed, match)

        contest = Contest(("expert", "other"), "classic", (), True, SEED)
        return play_matches(contest, numbers, make_bot=make_bot)


def main(python, level="expert", matches="1500"):
    print(figures(on_every_core(partial(play, python, level), int(matches))))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The table of strengths, as `uno simulate` measures each row. It takes a quarter of an hour.

Run: python -m tests.benchmarks.strength [WORDS of the rows wanted]

A new network is measured before it is shipped by the rows of GOALS:

    python -m tests.benchmarks.strength --goals [NAME ...] --weights NEW.npz --rival OLD.npz
"""

import argparse
from functools import cache, partial
from pathlib import Path

from tests.benchmarks.in_step import figures, on_every_core, play_matches, quick_bot
from tests.helpers import new_contest, random_mix
from training.rivals import QuickExpert
from training.tables import KEPT_OUT
from uno_tui.bots import network
from uno_tui.bots.tournament import Contest

SEED = 2411
RIVAL = "earlier expert"  # it plays by the weights of --rival


class Mixes(Contest, frozen=True):
    """Each match has its own edition, house rules and extra wilds."""

    def mix(self, seed):
        return random_mix(seed, len(self.bots))

    def deal(self, seed):
        mix = self.mix(seed)
        table = {"edition": mix.edition.id, "rules": mix.rules, "extras": dict(mix.edition.extras)}
        return new_contest(self.bots, **table).deal(seed)


class MixesWithoutMercy(Mixes, frozen=True):
    """The mixes that release 1.2 was measured on."""

    def mix(self, seed):
        return random_mix(seed, len(self.bots), without=["mercy"])


def row(title, games, first="expert", others="hard", seats=2, edition="classic", rules=(), **terms):
    bots = (first, *[others] * (seats - 1))
    contest = new_contest(bots, True, SEED, edition=edition, rules=rules, **terms)
    named = [f"`{bot.rpartition(':')[2]}`" for bot in (first, others)]
    return f"{' | '.join(named)} | {title}", contest, games


BIRDS = {"edition": "angry-birds", "rules": ("bonus-cards",)}
MIXES = (
    "`expert` | `hard` | a random mix of rules and extra wilds for each match, 2 seats",
    new_contest(("expert", "hard"), True, SEED, kind=Mixes),
)
WITHOUT_MERCY = (
    "`expert` | `hard` | the same, but never with `mercy`",
    new_contest(("expert", "hard"), True, SEED, kind=MixesWithoutMercy),
)
NEVER_MET = dict.fromkeys(KEPT_OUT, 4)
GOALS = {
    "classic": row("classic, 2 seats", 2000),
    "angry-birds": row("Angry Birds with bonus cards, 3 seats", 2000, seats=3, **BIRDS),
    "no-mercy": row("No Mercy, 2 seats", 2000, edition="no-mercy"),
    "mixes": (*MIXES, 2000),
    "without-mercy": (*WITHOUT_MERCY, 2000),
    "kept-out": row("classic, 2 seats, four each of the wilds kept out", 2000, extras=NEVER_MET),
    "rival": row("classic, 2 seats", 2000, others=RIVAL),
}
ROWS = [
    *(one for name, one in GOALS.items() if name != "rival"),
    row("Moo, 4 seats", 5000, seats=4, edition="moo"),
    row("classic, 4 seats", 500, seats=4),
    row("classic, 3 seats, `lowest`", 200, seats=3, scoring="lowest"),
    row("classic, 4 seats, `partners` with a `hard`", 300, seats=4, scoring="partners"),
    *(
        row("classic, 2 seats", 300, first, f"training.rivals:{rival}")
        for rival in ("Challenger", "Bluffer")
        for first in ("expert", "hard")
    ),
    row("classic, 2 seats", 300, "hard", "normal"),
    row("classic, 2 seats", 300, "normal", "easy"),
    row("classic, 2 seats", 300, "normal", "random"),
]


@cache
def weights_in(file):
    return network.load(file, may_be_older=True)


def bot_from(files, name, seed, match):
    """A bot that is given a file plays by the network in it."""
    if files.get(name):
        return QuickExpert(seed, weights_in(files[name]))
    return quick_bot(name, seed, match)


def main(arguments=None):
    parser = argparse.ArgumentParser("python -m tests.benchmarks.strength")
    parser.add_argument("words", nargs="*", help="of the rows wanted")
    parser.add_argument("--goals", nargs="*", choices=GOALS, help="these rows; with no name, all")
    parser.add_argument("--weights", type=Path, help="for `expert`, in place of the shipped ones")
    parser.add_argument("--rival", type=Path, help="the weights to beat in the row `rival`")
    parser.add_argument("--matches", type=int, help="in each row, for a quick look")
    given = parser.parse_args(arguments)
    if given.goals is None:
        rows = [one for one in ROWS if " ".join(given.words) in one[0]]
    elif "rival" in given.goals and not given.rival:
        parser.error("the row `rival` needs --rival FILE")
    else:
        names = given.goals or [name for name in GOALS if given.rival or name != "rival"]
        rows = [GOALS[name] for name in names]
    make_bot = partial(bot_from, {"expert": given.weights, RIVAL: given.rival})
    print("| One | Among | Table | Matches | Won | 95% interval | Even |\n" + "|---" * 7 + "|")
    for title, contest, usual in rows:
        games = given.matches or usual
        tally = on_every_core(partial(play_matches, contest, make_bot=make_bot), games)
        even = sum(tally.wins) / games / len(contest.bots)
        print(f"| {title} | {figures(tally)} | {even:.0%} |", flush=True)


if __name__ == "__main__":
    main()

"""Many games between bots. A game depends on its seed alone, so any number of jobs agree."""

import importlib
import inspect
import traceback
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import cache, partial
from math import sqrt
from operator import add
from time import monotonic
from typing import Any

from msgspec import Struct

from uno_tui.bots.base import Bot
from uno_tui.bots.levels import LEVELS, create_bot
from uno_tui.bots.turns import next_move
from uno_tui.bots.workers import in_workers
from uno_tui.core.errors import IllegalMove, SetupError, quoted
from uno_tui.core.events import OVER, RoundWon
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.scoring import STANDARD, team_of
from uno_tui.core.view import View

# From one game's seed to the next. It leaves 1 when divided by any number of seats, so they rotate.
STRIDE = 2520 * 397_001 + 1
MOST_MOVES = 20_000  # in a round


class BotFault(Exception):
    """A bot broke a rule or raised. The message gives the seed of the game."""


class Contest(Struct, frozen=True):
    bots: tuple[str, ...]  # levels, or module:Class
    edition: str
    rules: tuple[str, ...]
    whole_matches: bool
    seed: int
    scoring: str = STANDARD
    target: int | None = None
    length: int | None = None  # of a match, in rounds
    extras: dict[str, int] = {}
    hand_sizes: tuple[int, ...] | None = None  # of each bot, wherever it sits

    def entrants(self, seed: int) -> list[int]:
        """Who sits in each seat, by their places in `bots`."""
        return [(seat + seed) % len(self.bots) for seat in range(len(self.bots))]

    def deal(self, seed: int) -> Match:
        """Raises SetupError."""
        names = [f"Seat {n}" for n in range(len(self.bots))]
        sizes = self.hand_sizes and [self.hand_sizes[n] for n in self.entrants(seed)]
        return Match.new(
            self.edition,
            names,
            seed,
            self.rules,
            self.target,
            self.scoring,
            self.length,
            self.extras,
            sizes,
        )


class Standings(Struct):
    wins: list[int]  # partners win together
    games: int = 0

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95% interval for a bot's win rate."""
        games, z = self.games, 1.96
        if not games:
            return 0.0, 1.0
        wins = self.wins[bot]
        middle, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
        low, high = (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)
        return max(0.0, low), min(1.0, high)


def play_game(contest: Contest, seed: int) -> list[int]:
    """The winners, by their places in `contest.bots`."""
    seats, entrants = len(contest.bots), contest.entrants(seed)
    match = contest.deal(seed)
    endings = ("match-over",) if contest.whole_matches else OVER
    state = match.history.state
    try:
        bots = [maker(contest.bots[n])(seed * 16 + seat) for seat, n in enumerate(entrants)]
        while state.phase not in endings:
            if state.phase == "round-over":
                match.play(0, "deal")
            for _ in range(MOST_MOVES):
                seat, move = next_move(match, bots)
                match.play(seat, move)
                if state.phase in OVER:
                    break
            else:
                raise BotFault(f"the round is not over after {MOST_MOVES:,} moves")
    except (BotFault, IllegalMove) as error:
        what = str(error)
        if isinstance(error, IllegalMove):
            what = f"{contest.bots[entrants[seat]]} made the illegal move {quoted(str(move))}"
            what += f": {error}"
        again = f"--seed {seed} {'--matches' if contest.whole_matches else '--rounds'} 1"
        raise BotFault(f"{again} repeats this: {what}") from None
    if contest.whole_matches:
        return [entrants[winner] for winner in match.winners()]
    won = next(event for event in match.history.steps[-1].events if type(event) is RoundWon)
    return [entrants[winner] for winner in team_of(contest.scoring, won.seat, seats)]


def play_games(contest: Contest, numbers: range) -> Standings:
    for bot in contest.bots:
        maker(bot)  # one that cannot be loaded is a wrong use, not a fault in some game
    tally = Standings([0] * len(contest.bots), len(numbers))
    for number in numbers:
        for winner in play_game(contest, contest.seed + number * STRIDE):
            tally.wins[winner] += 1
    return tally


def run(contest: Contest, games: int, jobs: int) -> Generator[Standings, None, None]:
    """The tally so far, a few times a second, until all the games are played."""
    tally, batches = Standings([0] * len(contest.bots)), _batches(games)
    # A user's bot may print, or end its process, so it never runs in this one.
    if jobs == 1 and all(bot in LEVELS for bot in contest.bots):
        results = (play_games(contest, batch) for batch in batches)
    else:
        results = in_workers(partial(play_games, contest), batches, jobs)
    try:
        with closing(results):
            for more in results:
                tally = Standings(list(map(add, tally.wins, more.wins)), tally.games + more.games)
                yield tally
    except BrokenExecutor:
        raise BotFault("a process that was playing died; did a bot end it?") from None


def _batches(games: int) -> Iterator[range]:
    """Runs of games that take a moment each, however fast the bots are."""
    done, size, asked = 0, 1, monotonic()
    while done < games:
        yield range(done, min(games, done + size))
        done += size
        waited, asked = monotonic() - asked, monotonic()
        size = min(size + 1, 100) if waited < 0.1 else max(1, size // 2)


@cache
def maker(name: str) -> Callable[[int], Bot]:
    """What makes a bot from a seed. Raises SetupError."""
    if ":" not in name:
        create_bot(name)
        return LEVELS[name]
    module, _, attribute = name.partition(":")
    try:
        kind = getattr(importlib.import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except (Exception, SystemExit) as error:
        told = f"{error}{_where(error, name)}"
        raise SetupError(f"the bot {quoted(name)} cannot be loaded: {told}") from None
    return lambda seed: _UserBot(name, partial(kind, seed=seed) if takes_seed else kind)


class _UserBot:
    """A user's bot, which need not have `react`. Whatever it raises is put down to its name."""

    def __init__(self, name: str, make: Callable[[], Bot]) -> None:
        self._name = name
        self._bot = self._try(make)

    def choose(self, view: View) -> Move:
        move: Move = self._try(lambda: self._bot.choose(view))
        return move

    def react(self, view: View) -> Move | None:
        return self._try(lambda: self._bot.react(view)) if hasattr(self._bot, "react") else None

    def _try(self, call: Callable[[], object]) -> Any:
        try:
            return call()
        except (Exception, SystemExit) as error:
            told = f"{type(error).__name__}: {error}{_where(error, self._name)}"
            raise BotFault(f"{self._name} raised {told}") from None


def _where(error: BaseException, bot: str) -> str:
    """The last line of a user's bot's own package that led to an error, in brackets, if any."""
    package, where = bot.partition(":")[0].partition(".")[0], ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            where = f" ({frame.f_code.co_filename}, line {line})"
    return where

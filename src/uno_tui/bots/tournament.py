"""Many games between bots. A game depends on its seed alone, so any number of jobs agree."""

import importlib
import inspect
import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from functools import cache
from math import sqrt
from multiprocessing.pool import AsyncResult
from time import monotonic

from msgspec import Struct

from uno_tui.bots.base import Bot
from uno_tui.bots.levels import LEVELS, create_bot
from uno_tui.core.errors import IllegalMove, SetupError, quoted
from uno_tui.core.events import OVER
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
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


class Tally(Struct):
    wins: list[int]

    @property
    def games(self) -> int:
        return sum(self.wins)

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95% interval for a bot's win rate."""
        games, z = self.games, 1.96
        if not games:
            return 0.0, 1.0
        wins = self.wins[bot]
        middle, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
        return max(0.0, (middle - spread) / (games + z * z)), min(
            1.0, (middle + spread) / (games + z * z)
        )


def play_game(contest: Contest, seed: int) -> int:
    """The winner, by its place in `contest.bots`."""
    seats = len(contest.bots)
    entrants = [(seat + seed) % seats for seat in range(seats)]
    match = Match.new(contest.edition, [f"Seat {n}" for n in range(seats)], seed, contest.rules)
    endings = ("match-over",) if contest.whole_matches else OVER
    state, seat, left = match.history.state, 0, MOST_MOVES
    move: Move | None = None
    try:
        bots = []
        for seat in range(seats):
            bots.append(maker(contest.bots[entrants[seat]])(seed * 16 + seat))
        while state.phase not in endings:
            if state.phase == "round-over":
                match.play(0, "deal")
                left = MOST_MOVES
            for seat in match.reactors() if state.exposed or state.rules else ():
                if move := bots[seat].react(match.view(seat)):
                    break
            else:
                seat = state.turn
                move = bots[seat].choose(match.view(seat))
            match.play(seat, move)
            if not (left := left - 1):
                raise RuntimeError(f"the round is not over after {MOST_MOVES:,} moves")
    except (Exception, SystemExit) as error:
        what = f"raised {type(error).__name__}: {error}"
        if isinstance(error, IllegalMove):
            what = f"made the illegal move {quoted(str(move))}: {error}"
        again = f"--seed {seed} {'--matches' if contest.whole_matches else '--rounds'} 1"
        raise BotFault(f"{again} repeats this: {contest.bots[entrants[seat]]} {what}") from None
    return entrants[state.turn]


def play_games(contest: Contest, numbers: range) -> list[int]:
    wins = [0] * len(contest.bots)
    for number in numbers:
        wins[play_game(contest, contest.seed + number * STRIDE)] += 1
    return wins


def run(contest: Contest, games: int, jobs: int) -> Generator[Tally, None, None]:
    """The tally so far, a few times a second, until all the games are played."""
    tally = Tally([0] * len(contest.bots))
    for wins in (_alone if jobs == 1 else _in_a_pool)(contest, _shares(games), jobs):
        tally.wins = [old + new for old, new in zip(tally.wins, wins, strict=True)]
        yield tally


def _shares(games: int) -> Iterator[range]:
    """Runs of games that take a moment each, however fast the bots are."""
    done, size, asked = 0, 1, monotonic()
    while done < games:
        yield range(done, min(games, done + size))
        done += size
        waited, asked = monotonic() - asked, monotonic()
        size = min(size + 1, 100) if waited < 0.1 else max(1, size // 2)


def _alone(contest: Contest, shares: Iterator[range], jobs: int) -> Iterator[list[int]]:
    return (play_games(contest, share) for share in shares)


def _in_a_pool(contest: Contest, shares: Iterator[range], jobs: int) -> Iterator[list[int]]:
    # Ctrl-C is for the parent to hear; leaving the block ends the workers.
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        waiting: deque[AsyncResult[list[int]]] = deque()
        for share in shares:
            waiting.append(pool.apply_async(play_games, (contest, share)))
            if len(waiting) > 3 * jobs:
                yield waiting.popleft().get()
        while waiting:
            yield waiting.popleft().get()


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
        raise SetupError(f"the bot {quoted(name)} cannot be loaded: {error}") from None
    return lambda seed: _Guest(kind(seed=seed) if takes_seed else kind())


class _Guest:
    """A user's bot, which need not have `react`."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def choose(self, view: View) -> Move:
        return self._bot.choose(view)

    def react(self, view: View) -> Move | None:
        return self._bot.react(view) if hasattr(self._bot, "react") else None

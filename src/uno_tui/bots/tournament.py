"""Many games between bots. A game depends on its seed alone, so any number of jobs agree."""

from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from math import sqrt
from operator import add
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.entrants import BotFault as BotFault
from uno_tui.bots.entrants import bot_maker
from uno_tui.bots.levels import LEVELS
from uno_tui.bots.turns import next_move
from uno_tui.bots.workers import in_workers
from uno_tui.core.errors import IllegalMove, quoted
from uno_tui.core.events import OVER, RoundWon
from uno_tui.core.game import Game
from uno_tui.core.match import Match
from uno_tui.core.scoring import team_of
from uno_tui.core.setup import Player

# From one game's seed to the next. It leaves 1 when divided by any number of seats, so they rotate.
STRIDE = 2520 * 397_001 + 1
MOST_MOVES = 20_000  # in a round


class Contest(Struct, frozen=True):
    """Which bots play which game."""

    bots: tuple[str, ...]  # levels, or module:Class
    game: Game  # its hand sizes are those of the bots, wherever each sits
    whole_matches: bool
    seed: int

    def entrants(self, seed: int) -> list[int]:
        """Return who sits in each seat of a game, by their places in `bots`."""
        return [(seat + seed) % len(self.bots) for seat in range(len(self.bots))]

    def deal(self, seed: int) -> Match:
        """Start the match of this seed. Raises SetupError."""
        players = [Player(f"Seat {seat}") for seat in range(len(self.bots))]
        sizes = tuple(self.game.hand_sizes[entrant] for entrant in self.entrants(seed))
        game = self.game if sizes == self.game.hand_sizes else replace(self.game, hand_sizes=sizes)
        return Match.dealt(game, players, seed)


class Standings(Struct):
    """The wins of each bot so far."""

    wins: list[int]  # partners win together
    games: int = 0

    def interval(self, bot: int) -> tuple[float, float]:
        """Return Wilson's 95% interval for a bot's win rate."""
        games, z = self.games, 1.96
        if not games:
            return 0.0, 1.0
        wins = self.wins[bot]
        middle, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
        low, high = (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)
        return max(0.0, low), min(1.0, high)


def play_game(contest: Contest, seed: int) -> list[int]:
    """Play one game, and return its winners by their places in `contest.bots`."""
    seats, entrants = len(contest.bots), contest.entrants(seed)
    match = contest.deal(seed)
    endings = ("match-over",) if contest.whole_matches else OVER
    state = match.history.state
    try:
        bots = [
            bot_maker(contest.bots[entrant])(seed * 16 + seat)
            for seat, entrant in enumerate(entrants)
        ]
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
    return [entrants[winner] for winner in team_of(contest.game.terms.scoring, won.seat, seats)]


def play_games(contest: Contest, numbers: range) -> Standings:
    """Play the games with these numbers, in this process."""
    for bot in contest.bots:
        bot_maker(bot)  # one that cannot be loaded is a wrong use, not a fault in some game
    standings = Standings([0] * len(contest.bots), len(numbers))
    for number in numbers:
        for winner in play_game(contest, contest.seed + number * STRIDE):
            standings.wins[winner] += 1
    return standings


def run(contest: Contest, games: int, jobs: int) -> Generator[Standings, None, None]:
    """Play all the games, and yield the standings a few times a second."""
    standings, batches = Standings([0] * len(contest.bots)), _batches(games)
    # A user's bot may print, or end its process, so it never runs in this one.
    if jobs == 1 and all(bot in LEVELS for bot in contest.bots):
        results = (play_games(contest, batch) for batch in batches)
    else:
        results = in_workers(partial(play_games, contest), batches, jobs)
    try:
        with closing(results):
            for more in results:
                standings = Standings(
                    list(map(add, standings.wins, more.wins)), standings.games + more.games
                )
                yield standings
    except BrokenExecutor:
        raise BotFault("a process that was playing died; did a bot end it?") from None


def _batches(games: int) -> Iterator[range]:
    """Yield runs of games that take a moment each, however fast the bots are."""
    done, size, asked = 0, 1, monotonic()
    while done < games:
        yield range(done, min(games, done + size))
        done += size
        waited, asked = monotonic() - asked, monotonic()
        size = min(size + 1, 100) if waited < 0.1 else max(1, size // 2)

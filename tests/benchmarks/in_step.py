"""The games of `uno simulate`, with the same winners, several times as fast.

Many are played in step, so that `expert`'s network is asked about many decisions at once, and no
bot reads a round anew for each move.
"""

import os
from itertools import islice
from multiprocessing import Pool

from msgspec.structs import replace

from training import rivals
from uno_tui.bots.clues import Clues
from uno_tui.bots.entrants import bot_maker
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import choices, inputs
from uno_tui.bots.network import appeal
from uno_tui.bots.plays import without_blunders
from uno_tui.bots.tournament import STRIDE, Standings
from uno_tui.bots.turns import who_acts

AT_ONCE = 200


class Told(ExpertBot):
    """`expert`, with the network's choice handed to it."""

    move = None

    def decide(self, view):
        return replace(self.move, uno=False)


QUICK = {
    "expert": Told,
    "hard": rivals.Remembering,
    "training.rivals:Challenger": rivals.QuickChallenger,
    "training.rivals:Bluffer": rivals.QuickBluffer,
}


def quick_bot(name, seed, match):
    return (QUICK.get(name) or bot_maker(name))(seed)


def game(match, bots, endings=("match-over",)):
    """Yields each of `expert`'s decisions and is sent the move."""
    state, clues = match.history.state, Clues(match.view(0))
    while state.phase not in endings:
        if state.phase == "round-over":
            match.play(0, "deal")
            clues = Clues(match.view(0))
        seat, move = who_acts(match, bots)
        if not (move := move or match.forced_move()):
            bot, view = bots[seat], match.view(seat)
            if type(bot) is Told:
                bot.move, *others = moves = without_blunders(view, choices(view))
                if others:
                    bot.move = yield Decision(view, clues.read(view), moves)
            move = bot.choose(view)
        match.play(seat, move)


def in_step(games):
    """What each returns, as it ends."""
    games, playing = iter(games), []
    while playing := playing + [(one, None) for one in islice(games, AT_ONCE - len(playing))]:
        asked = []
        for one, move in playing:
            try:
                asked.append((one, one.send(move)))
            except StopIteration as over:
                yield over.value
        moves = best_moves([decision for _, decision in asked]) if asked else []
        playing = [(one, move) for (one, _), move in zip(asked, moves, strict=True)]


def play_matches(contest, numbers, make_bot=quick_bot):
    """As `tournament.play_games` does."""

    def winners(seed):
        match, entrants = contest.deal(seed), contest.entrants(seed)
        names = [contest.bots[n] for n in entrants]
        yield from game(match, [make_bot(one, seed * 16 + n, match) for n, one in enumerate(names)])
        return [entrants[winner] for winner in match.winners()]

    tally = Standings([0] * len(contest.bots), len(numbers))
    for won in in_step(winners(contest.seed + n * STRIDE) for n in numbers):
        for winner in won:
            tally.wins[winner] += 1
    return tally


def best_moves(decisions):
    appeals, start, best = appeal(inputs(decisions)).tolist(), 0, []
    for _, _, moves in decisions:
        own = appeals[start : (start := start + len(moves))]
        best.append(moves[own.index(max(own))])
    return best


def on_every_core(play, games):
    """`play` is given some numbers of games, and returns their Tally."""
    jobs = os.cpu_count()
    with Pool(jobs) as pool:
        tallies = pool.map(play, [range(job, games, jobs) for job in range(jobs)])
    return Standings(
        [sum(wins) for wins in zip(*(one.wins for one in tallies), strict=True)], games
    )


def figures(tally):
    """The first bot's, as cells of a table."""
    low, high = tally.interval(0)
    return f"{tally.games:,} | {tally.wins[0] / tally.games:.1%} | {low:.1%} to {high:.1%}"

"""Whether `expert` would gain by looking ahead with the judge, and what that would take.

Run: python -m tests.benchmarks.look_ahead
Its two best moves are each played on some guessed deals until its next choice, which the judge
values. Where that overrules the network, both moves are played out on other deals.
"""

from multiprocessing import Pool
from random import Random
from statistics import mean, median, stdev
from time import process_time

from tests.benchmarks.coach import in_turn, played
from tests.benchmarks.in_step import best_moves
from tests.benchmarks.play_outs import _clues_at, _next_decision, _value, gain, redealt
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.clues import Clues
from uno_tui.bots.coach import best_two
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.inputs import choices, inputs
from uno_tui.bots.network import verdicts

MATCHES, CHOICES_A_MATCH, DEALS_AHEAD, DEALS_TO_CHECK = 24, 20, 4, 30


def value_ahead(table, clues, move):
    seat = table.turn
    (twin := table.copy()).play(seat, move)
    own_clues, bots = _clues_at(table, clues), [ExpertBot()] * len(twin.players)
    while decision := _next_decision(twin, own_clues, bots):
        if decision.view.seat == seat:
            return float(verdicts(inputs([decision]))[1].max())
        twin.play(twin.turn, *best_moves([decision]))
    return _value(twin, clues.stakes, seat)


def prefers_the_second(match, best, second, dice):
    view = match.view(match.turn)
    beliefs, clues = Beliefs(view), Clues(view).read(view)
    tables = [redealt(match, beliefs, dice) for _ in range(DEALS_AHEAD)]
    return mean(value_ahead(t, clues, second) - value_ahead(t, clues, best) for t in tables) > 0


def tried(number):
    """For some choices of one match: the time taken, and what an overruling gained."""
    match, dice, found = played(2 * number, ["normal"]), Random(number), []
    offered = [one for one in in_turn(match) if len(choices(one.view)) > 1]
    for choice in dice.sample(offered, min(CHOICES_A_MATCH, len(offered))):
        best, second = (one.move for one in best_two(choice.view))
        match.go_to(choice.index)
        began = process_time()
        overrules = prefers_the_second(match, best, second, dice)
        taken = process_time() - began
        found.append((taken, gain(match, second, best, DEALS_TO_CHECK)[0] if overrules else None))
    return found


if __name__ == "__main__":
    with Pool() as pool:
        results = [one for some in pool.map(tried, range(MATCHES)) for one in some]
    gains = [100 * gained for _, gained in results if gained is not None]
    print(f"a move takes {1000 * median(taken for taken, _ in results):.0f} ms at the median")
    print(
        f"it overrules {len(gains)} of {len(results)} choices, and each time gains "
        f"{mean(gains):+.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1f} in 100 rounds"
    )

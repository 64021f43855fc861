"""Two random players' rounds a second on one core, beside RLCard. Needs the `bench` extra.

Run: python tests/benchmarks/simulation.py
"""

import random
from statistics import median
from time import process_time

import rlcard
from rlcard.agents import RandomAgent
from rlcard.games.uno.game import UnoGame

from tests.helpers import new_contest
from uno_tui.bots.tournament import play_games

ROUNDS, REPEATS = 100, 21


def ours(repeat):
    contest = new_contest(("random", "random"), seed=repeat)
    play_games(contest, range(ROUNDS))


def env_run(repeat, **mode):
    env = rlcard.make("uno", config={"seed": repeat})
    env.set_agents([RandomAgent(env.num_actions)] * 2)
    for _ in range(ROUNDS):
        env.run(**mode)


def env_run_training(repeat):
    """Quicker: its agents do not work out a probability for each action."""
    env_run(repeat, is_training=True)


def bare_step(repeat):
    game, choose = UnoGame(), random.Random(repeat).choice
    game.np_random.seed(repeat)
    for _ in range(ROUNDS):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))


def rate(runner, repeat):
    start = process_time()
    runner(repeat)
    return ROUNDS / (process_time() - start)


if __name__ == "__main__":
    rates = [
        [rate(runner, n) for runner in (ours, env_run, env_run_training, bare_step)]
        for n in range(REPEATS)
    ]
    for place, name in enumerate(("uno-tui", "env.run()", "env.run(is_training)", "UnoGame.step")):
        ratio = median(row[0] / row[place] for row in rates)
        print(
            f"{name:20} {median(row[place] for row in rates):6.0f} rounds/s; ours is {ratio:.2f}x"
        )

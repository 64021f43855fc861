"""Playing many rounds in step, so that the networks are asked about many decisions at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from training.hidden import hidden_facts, hidden_inputs
from training.nets import CHANCE, VALUE, log_odds
from training.rounds import Round
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, Description, layout
from uno_tui.bots.outlook import Outlook

LAMBDA = 0.6  # how much of an outcome is what followed, and not what the critic expected
STRAYS = 0.015  # of the moves are made at random, so that the critic knows bad ones too
# Drawing by choice costs this much of a round, and as much again for each card above so many.
# Left free, the player learns to hoard most of the deck, in rounds that nobody would sit through.
DRAW_COST, SMALL_HAND = 0.01, 6


class Experience(NamedTuple):
    """What was seen and done in some play, to learn from."""

    # For each move. A verdict is a chance of the round, and a value for the match.
    rows: Tensor  # the inputs, and then what is hidden
    verdicts: Tensor  # the critic's
    odds: Tensor  # the log of the player's chance of making it
    # For each decision.
    counts: Tensor  # of its moves
    chosen: Tensor  # its row
    trust: Tensor  # 1, unless the move was a stray
    outcomes: Tensor  # the verdict that the rest of the round gave


def rows_of(rounds: list[Round], decisions: list[Decision]) -> tuple[Tensor, Tensor]:
    """Return the rows of all the moves, and which decision each belongs to."""
    described = Description(Outlook(decisions))
    facts = [
        hidden_facts(round_.match.history.state, decision.view.seat)
        for round_, decision in zip(rounds, decisions, strict=True)
    ]
    parts = described.rows(), hidden_inputs(described, facts)
    return torch.cat([*map(torch.from_numpy, parts)], 1), torch.from_numpy(
        described.outlook.decision
    )


@torch.no_grad()
def play(nets: nn.ModuleDict, seeds: Iterator[int], tables: int, turns: int) -> Experience:
    """Make so many decisions at each table. A round that ends is followed by a new one."""
    rounds = [Round(next(seeds)) for _ in range(tables)]
    width = len(layout().names)
    following = [-1] * (tables * turns)  # the same seat's next decision in its round
    ends: dict[int, tuple[bool, float]] = {}  # by the last decision of a seat: its result
    costs = torch.zeros(tables * turns, 2)
    steps, rows_so_far = [], 0
    for turn in range(turns):
        decisions = [_next_decision(rounds, place, seeds, ends) for place in range(tables)]
        rows, decision_of = rows_of(rounds, decisions)
        counts = decision_of.bincount()
        scores = nets["player"](rows[:, :width])[:, 0]
        odds = log_odds(scores, decision_of, tables)
        verdicts = nets["critic"](rows)
        verdicts[:, CHANCE].sigmoid_()
        chances = odds.exp()
        tried = (1 - STRAYS) * chances + STRAYS / counts[decision_of]
        chosen = _sample(tried, counts)
        expected = torch.zeros(tables, 2).index_add(0, decision_of, verdicts * chances[:, None])
        trust = (chances[chosen] / tried[chosen]).clamp(max=1)
        steps.append((rows, verdicts, odds, counts, chosen + rows_so_far, trust, expected))
        rows_so_far += len(rows)
        for place, number in enumerate((chosen - counts.cumsum(0) + counts).tolist()):
            round_ = rounds[place]
            view, _, moves = decisions[place]
            if view.seat in round_.latest:
                following[round_.latest[view.seat]] = turn * tables + place
            round_.latest[view.seat] = turn * tables + place
            if moves[number].kind == "draw":
                too_many = len(view.hand) + 1 - SMALL_HAND
                costs[turn * tables + place, VALUE] = DRAW_COST * max(1, too_many)
            if moves[number] is not WAIT:
                round_.match.play(view.seat, moves[number])
    rows, verdicts, odds, counts, chosen, trust, expected = map(torch.cat, zip(*steps, strict=True))
    said = verdicts[chosen]
    outcomes = _outcomes(said, expected, trust, costs, np.array(following), ends, tables)
    return Experience(rows, verdicts, odds, counts, chosen, trust, outcomes)


def _next_decision(
    rounds: list[Round], place: int, seeds: Iterator[int], ends: dict[int, tuple[bool, float]]
) -> Decision:
    """Return a table's next decision, noting the results of any round that ends first."""
    while not (decision := rounds[place].next_decision()):
        if results := rounds[place].results():
            ends |= {number: results[seat] for seat, number in rounds[place].latest.items()}
        rounds[place] = Round(next(seeds))
    return decision


def _sample(chances: Tensor, counts: Tensor) -> Tensor:
    """Choose one row of each decision at random. The chances of its rows add up to 1."""
    ends = counts.cumsum(0)
    summed = torch.cat([torch.zeros(1, dtype=torch.float64), chances.double().cumsum(0)])
    marks = summed[ends - counts].lerp(summed[ends], torch.rand(len(counts), dtype=torch.float64))
    return torch.searchsorted(summed[1:], marks).clamp(ends - counts, ends - 1)


def _outcomes(
    said: Tensor,
    expected: Tensor,
    trust: Tensor,
    costs: Tensor,
    following: np.ndarray,
    ends: dict[int, tuple[bool, float]],
    tables: int,
) -> Tensor:
    """Find outcomes by Expected SARSA(lambda), which takes the luck out of later choices."""
    outcomes = said.clone()  # and so it stays for the last decision of an unfinished round
    outcomes[list(ends)] = torch.tensor(list(ends.values())).reshape(-1, 2) - costs[list(ends)]
    for start in reversed(range(0, len(said), tables)):
        now = start + np.flatnonzero(following[start : start + tables] >= 0)
        then = torch.from_numpy(following[now])
        surprise = trust[then, None] * (outcomes[then] - said[then])
        outcomes[torch.from_numpy(now)] = expected[then] + LAMBDA * surprise - costs[now]
    return outcomes

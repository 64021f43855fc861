"""Teaching the network that plays, by PPO.

Its critic sees the other hands, which takes much of the luck out of the lesson. The critic is for
training only, and is never shipped.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from training.nets import State, by_decision, mlp, take_up
from training.rounds import MATCHES, Mix, Round
from uno_tui.bots.clues import PLACE_OF, RANKS, SKIP, SUITS, WILD, counted
from uno_tui.bots.inputs import POINTS, WAIT, Decision, around, inputs


class Schedule(NamedTuple):
    rate: float  # falling to nothing
    entropy: tuple[float, float]  # its bonus, at the start and at the end


SCHEDULE = Schedule(rate=1.2e-3, entropy=(0.025, 0.003))
LAMBDA = 0.7
CLIP = 0.2
MINIBATCH = 1024


def make() -> nn.ModuleDict:
    round_ = Round(-1)
    view = round_.match.view(0)
    rows, _, seen_by_critic = _look([round_], [Decision(view, round_.clues.read(view), [WAIT])])
    player = mlp(rows.shape[1], 1)
    player[-1].weight.data *= 0.01  # it starts with no opinion
    return nn.ModuleDict({"player": player, "critic": mlp(seen_by_critic.shape[1], 1)})


def lesson(
    state: State, seeds: range, progress: float, schedule: Schedule = SCHEDULE, mix: Mix = MATCHES
) -> tuple[State, dict[str, float]]:
    """Play these rounds, and learn from them in one pass."""
    nets = make()
    optimizer = take_up(nets, state, schedule.rate * (1 - progress))
    torch.manual_seed(seeds[0])
    rows, counts, seen, chosen, old_odds, values, gains = _play(
        nets, [Round(seed, mix) for seed in seeds]
    )
    targets, gains = values + gains, (gains - gains.mean()) / gains.std()
    first, last = schedule.entropy
    bonus = first + (last - first) * progress
    starts = counts.cumsum(0) - counts
    for some in torch.randperm(len(counts)).tensor_split(max(1, len(counts) // MINIBATCH)):
        places = torch.arange(int(counts[some].max()))
        their_rows = (starts[some, None] + places)[places < counts[some, None]]
        odds = by_decision(nets["player"](rows[their_rows])[:, 0], counts[some]).log_softmax(1)
        ratio = (odds.gather(1, chosen[some])[:, 0] - old_odds[some]).exp()
        gain = torch.min(ratio * gains[some], ratio.clamp(1 - CLIP, 1 + CLIP) * gains[some])
        entropy = -(odds.exp() * odds).sum(1).mean()
        error = nn.functional.mse_loss(nets["critic"](seen[some])[:, 0], targets[some])
        optimizer.zero_grad()
        (error - gain.mean() - bonus * entropy).backward()
        optimizer.step()
    report = {"decisions": len(counts), "entropy": entropy.item(), "error": error.item()}
    return {"nets": nets.state_dict(), "optimizer": optimizer.state_dict()}, report


@torch.no_grad()
def _play(nets: nn.ModuleDict, rounds: list[Round]) -> list[Tensor]:
    """All the rounds in step, so that the network is asked about many decisions at once."""
    playing = rounds
    threads: dict[tuple[Round, int], list[int]] = {}  # each seat's decisions, by number
    steps, made = [], 0
    while asked := [(r, decision) for r in playing if (decision := r.next_decision())]:
        playing, decisions = map(list, zip(*asked, strict=True))
        rows, counts, seen = _look(playing, decisions)
        odds = by_decision(nets["player"](rows)[:, 0], counts).log_softmax(1)
        chosen = torch.multinomial(odds.exp(), 1)
        value = nets["critic"](seen)[:, 0]
        steps.append((rows, counts, seen, chosen, odds.gather(1, chosen)[:, 0], value))
        for (round_, (view, _, moves)), place in zip(asked, chosen[:, 0].tolist(), strict=True):
            round_.match.play(view.seat, moves[place])
            threads.setdefault((round_, view.seat), []).append(made)
            made += 1
    batch = [torch.cat(column) for column in zip(*steps, strict=True)]
    values, gains = batch[-1].tolist(), [0.0] * made
    results = {round_: round_.result() for round_ in rounds}
    for (round_, seat), numbers in threads.items():
        result = results[round_]
        later, gain = result[0][seat] if result else values[numbers[-1]], 0.0
        for number in reversed(numbers):
            gains[number] = gain = later - values[number] + LAMBDA * gain
            later = values[number]
    return [*batch, torch.tensor(gains)]


def _look(rounds: Sequence[Round], decisions: Sequence[Decision]) -> tuple[Tensor, ...]:
    """The rows of the moves, how many each decision has, and what the critic sees."""
    counts = np.array([len(decision.moves) for decision in decisions])
    rows, order, _ = inputs([d._replace(moves=[WAIT, *d.moves]) for d in decisions])
    waits = np.cumsum(counts + 1) - counts - 1
    hands = b"".join(
        counted(round_.match.history.state.hands[seat])
        for round_, decision in zip(rounds, decisions, strict=True)
        for seat in around(decision.view)[1:]
    )
    held = np.frombuffer(hands, np.float32).reshape(len(rounds), 3, SUITS, RANKS)
    each, top = np.arange(len(rounds)), [PLACE_OF[d.view.top][1] for d in decisions]
    colored = held[each[:, None], :, order[waits]]
    secrets = [
        np.minimum(colored.sum(3), 5) / 3,
        colored.sum(3) > 0,
        colored[..., SKIP:].sum(3) / 2,
        held[:, :, WILD, :3],
        held[:, :, :WILD, SKIP:].sum(2) / 2,
        held[each, :, :WILD, top].sum(2) > 0,
        held[:, :, :WILD, :SKIP].sum((2, 3)) <= 1,
        np.minimum((held * POINTS).sum((2, 3)), 300) / 100,
    ]
    flat = [secret.reshape(len(rounds), -1) for secret in secrets]
    seen = np.concatenate([rows[waits], *flat], 1, dtype=np.float32)
    return tuple(map(torch.from_numpy, (np.delete(rows, waits, 0), counts, seen)))

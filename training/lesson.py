"""One lesson: play, and then teach all three networks from it.

The critic sees the other hands, and learns what each move leads to. The player leans towards the
moves that the critic likes, corrected by what really followed the one that it made. The judge
learns to say what the critic says, from the View alone.
"""

from itertools import count
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from training import nets as networks
from training import soap
from training.experience import Experience, play, rows_of
from training.nets import CHANCE, VALUE
from training.rounds import Round
from uno_tui.bots.inputs import layout

RATES = {"player": 1.5e-3, "critic": 1.5e-3, "judge": 1.5e-3}  # falling to nothing
ENTROPY = 0.007, 0.001  # its worth in rounds won, at the start and at the end
CORRECTION = 0.3  # 0 would take the critic's word, and 1 is as noisy as PPO
CLIP = 0.25
PASSES = 2
MINIBATCH = 1024  # decisions
JUDGED = 4  # the judge sees one in so many
# A new player would draw as often as play, and hardly ever finish a round.
EAGERNESS, EAGER_FOR = 0.1, 4  # a play's bonus, and for how many steps


class Plan(NamedTuple):
    """Which lesson of a run this is, and how much is played in it."""

    seed: int  # its rounds have the seeds from here downwards
    step: int
    steps: int
    tables: int
    turns: int


def make() -> nn.ModuleDict:
    """Make untrained networks, with as many inputs as a real round gives."""
    round_ = Round(-1)
    rows, _ = rows_of([round_], [round_.next_decision()])
    return networks.make(rows.shape[1] - len(layout().names))


def teach(
    nets: nn.ModuleDict, memories: dict[str, list[soap.Memory]], plan: Plan
) -> dict[str, float]:
    """Play, and update the networks and the optimiser's memories. Return the last losses."""
    torch.manual_seed(-plan.seed)
    played = play(nets, count(plan.seed, -1), plan.tables, plan.turns)
    gains = played.verdicts[:, VALUE].clone()
    if plan.step < EAGER_FOR:
        gains += EAGERNESS * played.rows[:, layout().names.index("card: is a play")]
    progress = plan.step / plan.steps
    first, last = ENTROPY
    bonus = first + (last - first) * progress
    shuffled = torch.cat([torch.randperm(len(played.counts)) for _ in range(PASSES)])
    for batch in shuffled.tensor_split(max(1, len(shuffled) // MINIBATCH)):
        losses = _losses(nets, played, gains, batch)
        (losses["critic"] + losses["judge"] - losses["gain"] - bonus * losses["entropy"]).backward()
        for name, net in nets.items():
            soap.step(net, memories.setdefault(name, []), RATES[name] * (1 - progress))
    return {name: loss.item() for name, loss in losses.items()}


def _losses(
    nets: nn.ModuleDict, played: Experience, gains: Tensor, batch: Tensor
) -> dict[str, Tensor]:
    """Return the terms of the loss for a batch of decisions, given by their numbers."""
    counts, chosen = played.counts[batch], played.chosen[batch]
    decision_of = torch.repeat_interleave(counts)
    shift = played.counts.cumsum(0)[batch] - counts.cumsum(
        0
    )  # from a place in `rows` to one in all
    rows = torch.arange(len(decision_of)) + shift[decision_of]
    seen = played.rows[:, : len(layout().names)].index_select(0, rows)
    odds = networks.log_odds(nets["player"](seen)[:, 0], decision_of, len(batch))
    # PPO's objective, for the part of the outcome that the critic did not foresee.
    surprise = played.trust[batch] * (
        played.outcomes[batch, VALUE] - played.verdicts[chosen, VALUE]
    )
    ratio = (odds[chosen - shift] - played.odds[chosen]).clamp(max=1).exp()
    corrected = torch.min(ratio * surprise, ratio.clamp(1 - CLIP, 1 + CLIP) * surprise).mean()
    judged = int(counts[: 1 + len(batch) // JUDGED].sum())
    return {
        "gain": (odds.exp() * gains[rows]).sum() / len(batch) + CORRECTION * corrected,
        "entropy": -(odds.exp() * odds).sum() / len(batch),
        "critic": _error(nets["critic"](played.rows[chosen]), played.outcomes[batch]),
        "judge": _error(nets["judge"](seen[:judged]), played.verdicts[rows[:judged]]),
    }


def _error(said: Tensor, verdicts: Tensor) -> Tensor:
    """Return how far the verdicts that a network gave are from those it should give."""
    of_the_round = binary_cross_entropy_with_logits(said[:, CHANCE], verdicts[:, CHANCE])
    return of_the_round / 2 + mse_loss(said[:, VALUE], verdicts[:, VALUE])

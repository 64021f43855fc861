"""One lesson: play, and then teach all three networks from it in one pass.

The critic sees the other hands, and learns what each move leads to. The player leans towards the
moves that the critic likes, corrected by what really followed the one that it made. The judge
learns to say what the critic says, from the View alone.
"""

import os
from itertools import count
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from training import nets as networks
from training import soap
from training.experience import Experience, play, rows_of
from training.rounds import Round
from uno_tui.bots.inputs import layout

E = os.environ.get
RATES = {"player": float(E("PR", 2e-3)), "critic": float(E("CR", 2e-3)), "judge": 2e-3}
ENTROPY = float(E("TAU", 0.008)), 0.001  # its worth in rounds won, at the start and at the end
CORRECTION = float(E("BETA", 0.5))  # 0 would take the critic's word, and 1 is PPO
CLIP = 0.25
PASSES = int(E("PASSES", 2))
MINIBATCH = 1024  # decisions
JUDGED = 4  # the judge sees one in so many
# A new player would draw as often as play, and hardly ever finish a round.
EAGERNESS, EAGER_FOR = 0.1, 4  # a play's bonus, and for how many lessons
State = dict[str, Any]  # "nets" as a state_dict, and SOAP's "memories" by network


def make() -> nn.ModuleDict:
    round_ = Round(-1)
    rows, _ = rows_of([round_], [round_.next_decision()])
    return networks.make(rows.shape[1] - len(layout().names))


def lesson(
    state: State, seed: int, number: int, progress: float, tables: int, turns: int
) -> tuple[State, dict[str, float]]:
    """Its rounds have the seeds from `seed` downwards."""
    nets, memories = make(), state["memories"]
    nets.load_state_dict(state["nets"])
    torch.manual_seed(-seed)
    old = None
    if E("POOL"):  # TRIAL
        pool = memories.setdefault("pool", [])
        pool.append(nets["player"].state_dict())
        pool[-1] = {k: v.clone() for k, v in pool[-1].items()}
        old = make()["player"]
        old.load_state_dict(pool[int(torch.randint(len(pool) // 3, len(pool), ()))])
    played = play(nets, count(seed, -1), tables, turns, old)
    width, starts = len(layout().names), played.counts.cumsum(0) - played.counts
    gains = played.verdicts[:, 1].clone()
    if number < EAGER_FOR:
        gains += EAGERNESS * played.rows[:, layout().names.index("card: is a play")]
    first, last = ENTROPY
    bonus, decisions = first + (last - first) * progress, len(played.counts)
    pace = min(1, 1.6 * (1 - progress))
    shuffled = torch.cat([torch.randperm(decisions) for _ in range(PASSES)])
    for some in shuffled.tensor_split(max(1, len(shuffled) // MINIBATCH)):
        counts = played.counts[some]
        of = torch.repeat_interleave(counts)
        shift = starts[some] - counts.cumsum(0) + counts  # from a place in `rows` to one in all
        rows = torch.arange(len(of)) + shift[of]
        seen = played.rows[:, :width].index_select(0, rows)
        said = nets["player"](seen)
        odds = networks.log_odds(said[:, 0], of, len(some))
        entropy = -(odds.exp() * odds).sum() / len(some)
        gain = (odds.exp() * gains[rows]).sum() / len(some)
        gain += CORRECTION * _surprise(played, some, odds[played.chosen[some] - shift])
        if E("BELIEF"):  # TRIAL
            truth = played.rows[rows, width + 6 : width + 11].clamp(max=1)
            gain -= float(E("BELIEF")) * binary_cross_entropy_with_logits(said[:, 1:], truth)
        error = _error(nets["critic"](played.rows[played.chosen[some]]), played.outcomes[some])
        judged = int(counts[: 1 + len(some) // JUDGED].sum())
        misjudged = _error(nets["judge"](seen[:judged]), played.verdicts[rows[:judged]])
        (error + misjudged - gain - bonus * entropy).backward()
        for name, net in nets.items():
            soap.step(net, memories.setdefault(name, []), RATES[name] * pace)
    losses = {"entropy": entropy, "critic": error, "judge": misjudged}
    report = {name: loss.item() for name, loss in losses.items()}
    report["mse"] = mse_loss(played.outcomes[:, 1], played.verdicts[played.chosen, 1]).item()
    report["rows"] = len(played.rows) / decisions
    return {"nets": nets.state_dict(), "memories": memories}, report


def _surprise(played: Experience, some: Tensor, odds: Tensor) -> Tensor:
    """PPO's objective, for the part of the outcome that the critic did not foresee."""
    chosen = played.chosen[some]
    surprise = played.trust[some] * (played.outcomes[some, 1] - played.verdicts[chosen, 1])
    ratio = (odds - played.odds[chosen]).clamp(max=1).exp()
    return torch.min(ratio * surprise, ratio.clamp(1 - CLIP, 1 + CLIP) * surprise).mean()


def _error(said: Tensor, verdicts: Tensor) -> Tensor:
    of_the_round = binary_cross_entropy_with_logits(said[:, 0], verdicts[:, 0])
    return of_the_round / 2 + mse_loss(said[:, 1], verdicts[:, 1])

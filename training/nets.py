"""The networks in PyTorch, and how two workers' lessons are put together."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

HIDDEN = (192, 96)
State = dict[str, Any]  # "nets" and "optimizer", as their state_dicts


def mlp(inputs: int, outputs: int) -> nn.Sequential:
    wide, narrow = HIDDEN
    layers = nn.Linear(inputs, wide), nn.Linear(wide, narrow), nn.Linear(narrow, outputs)
    return nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])


def by_decision(scores: Tensor, counts: Tensor) -> Tensor:
    """From a score a move to a row a decision, padded with what can never be chosen."""
    filled = torch.arange(int(counts.max())) < counts[:, None]
    return torch.full(filled.shape, -1e9).masked_scatter(filled, scores)


def take_up(nets: nn.Module, state: State, rate: float) -> torch.optim.Optimizer:
    nets.load_state_dict(state["nets"])
    optimizer = torch.optim.Adam(nets.parameters())
    if "optimizer" in state:
        optimizer.load_state_dict(state["optimizer"])
    optimizer.param_groups[0]["lr"] = rate
    return optimizer


def mean(states: Sequence[Any]) -> Any:
    first = states[0]
    if isinstance(first, Tensor):
        return torch.stack(list(states)).mean(0)
    if isinstance(first, dict):
        return {key: mean([state[key] for state in states]) for key in first}
    return first

"""The networks in PyTorch. Each takes the row of one move."""

import torch
from torch import Tensor, nn

from uno_tui.bots.inputs import layout

HIDDEN = (192, 80)
SHIPPED = ("player", "judge")


def make(hidden_inputs: int) -> nn.ModuleDict:
    """The judge and the critic give the log-odds of the round, and the value for the match."""
    inputs = len(layout().names)
    critic = _mlp(inputs + hidden_inputs, 2)
    return nn.ModuleDict({"player": _mlp(inputs, 1), "judge": _mlp(inputs, 2), "critic": critic})


def _mlp(inputs: int, outputs: int) -> nn.Sequential:
    wide, narrow = HIDDEN
    layers = nn.Linear(inputs, wide), nn.Linear(wide, narrow), nn.Linear(narrow, outputs)
    layers[2].weight.data *= 0.1  # it starts with hardly an opinion
    return nn.Sequential(layers[0], nn.ReLU(True), layers[1], nn.ReLU(True), layers[2])


def log_odds(scores: Tensor, of: Tensor, decisions: int) -> Tensor:
    """From each move's score to the log of its chance. `of` says which decision it belongs to."""
    top = scores.new_full((decisions,), -torch.inf).scatter_reduce(0, of, scores.detach(), "amax")
    scores = scores - top[of]
    return scores - scores.new_zeros(decisions).index_add(0, of, scores.exp()).log()[of]

"""The networks in PyTorch. Each takes the row of one move."""

import torch
from torch import Tensor, nn

from uno_tui.bots.inputs import layout

LAYER_SIZES = (192, 80)
CHANCE, VALUE = 0, 1  # the columns of a verdict: for the round, and for the match
SHIPPED = ("player", "judge")


def make(hidden_inputs: int) -> nn.ModuleDict:
    """Make the three networks. The judge and the critic give CHANCE as log-odds."""
    inputs = len(layout().names)
    critic = _mlp(inputs + hidden_inputs, 2)
    return nn.ModuleDict({"player": _mlp(inputs, 1), "judge": _mlp(inputs, 2), "critic": critic})


def _mlp(inputs: int, outputs: int) -> nn.Sequential:
    wide, narrow = LAYER_SIZES
    layers = nn.Linear(inputs, wide), nn.Linear(wide, narrow), nn.Linear(narrow, outputs)
    layers[2].weight.data *= 0.1  # it starts with hardly an opinion
    return nn.Sequential(layers[0], nn.ReLU(True), layers[1], nn.ReLU(True), layers[2])


def log_odds(scores: Tensor, decision_of: Tensor, decisions: int) -> Tensor:
    """Turn each move's score into the log of its chance among the moves of its decision."""
    top = scores.new_full((decisions,), -torch.inf).scatter_reduce(
        0, decision_of, scores.detach(), "amax"
    )
    scores = scores - top[decision_of]
    return (
        scores
        - scores.new_zeros(decisions).index_add(0, decision_of, scores.exp()).log()[decision_of]
    )

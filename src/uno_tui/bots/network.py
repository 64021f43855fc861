"""The trained networks, on NumPy. training/ makes their weights."""

from functools import cache
from pathlib import Path

import numpy as np

from uno_tui.bots.inputs import layout
from uno_tui.bots.traits import Array

WEIGHTS_FILE = Path(__file__).with_name("network.npz")
Weights = dict[str, Array]
_LAYERS = (0, 2, 4)  # as PyTorch numbers them, with a ReLU between each two


class WrongInputs(Exception):
    """The weights were trained on other inputs than the code gives."""


def appeal(rows: Array, weights: Weights | None = None) -> Array:
    """Return how much `expert` likes each row's move. Compare only within one decision."""
    return _run("player", rows, weights or _shipped())[:, 0]


def verdicts(rows: Array, weights: Weights | None = None) -> tuple[Array, Array]:
    """Return, after each row's move, the chance of the round and its value as in Stakes."""
    log_odds, values = _run("judge", rows, weights or _shipped()).T
    return (1 + np.tanh(log_odds / 2)) / 2, values


def get_ready() -> None:
    """Read the weights now, so that the first answer is as quick as the rest."""
    _shipped()


def load(file: Path) -> Weights:
    """Read weights, with their inputs in the code's order. Raises WrongInputs."""
    with np.load(file, allow_pickle=False) as kept:
        weights = dict(kept)
    stored, given = weights.pop("inputs").tolist(), layout().names
    if unmatched := sorted(set(stored) ^ set(given)):
        raise WrongInputs(f"only one of {file.name} and the code has the inputs {unmatched}")
    order = [stored.index(name) for name in given]
    for name in ("player.0.weight", "judge.0.weight"):
        weights[name] = np.ascontiguousarray(weights[name][:, order])
    return weights


def _run(name: str, rows: Array, weights: Weights) -> Array:
    """Pass rows of inputs through the network of this name."""
    rows = np.ascontiguousarray(rows)
    for layer in _LAYERS:
        weight, bias = weights[f"{name}.{layer}.weight"], weights[f"{name}.{layer}.bias"]
        # Unlike @, this starts no threads, and a row's result does not depend on its neighbours.
        rows = np.einsum("ij,kj->ik", np.maximum(rows, 0) if layer else rows, weight) + bias
    return rows


@cache
def _shipped() -> Weights:
    return load(WEIGHTS_FILE)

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


def load(file: Path, may_be_older: bool = False) -> Weights:
    """Read weights, with their inputs in the code's order. Raises WrongInputs.

    An older file may lack some of the code's inputs, and then does not read them.
    """
    with np.load(file, allow_pickle=False) as kept:
        weights = dict(kept)
    stored, given = weights.pop("inputs").tolist(), layout().names
    wanted = set(given) & set(stored) if may_be_older else set(given)
    if unmatched := sorted(set(stored) ^ wanted):
        raise WrongInputs(f"only one of {file.name} and the code has the inputs {unmatched}")
    for name in ("player", "judge"):
        # Inputs with no weight are left out, as even adding zeros changes how a sum is rounded.
        first = weights[f"{name}.0.weight"]
        place_of = {stored[place]: place for place in np.flatnonzero(first.any(0))}
        order = [place_of[one] for one in given if one in place_of]
        weights[f"{name}.0.weight"] = np.ascontiguousarray(first[:, order])
        weights[f"{name}.reads"] = np.flatnonzero([one in place_of for one in given])
    return weights


def _run(name: str, rows: Array, weights: Weights) -> Array:
    """Pass rows of inputs through the network of this name."""
    reads = weights.get(f"{name}.reads")
    rows = np.ascontiguousarray(rows if reads is None else rows.take(reads, axis=1))
    for layer in _LAYERS:
        weight, bias = weights[f"{name}.{layer}.weight"], weights[f"{name}.{layer}.bias"]
        # Unlike @, this starts no threads, and a row's result does not depend on its neighbours.
        rows = np.einsum("ij,kj->ik", np.maximum(rows, 0) if layer else rows, weight) + bias
    return rows


@cache
def _shipped() -> Weights:
    return load(WEIGHTS_FILE)

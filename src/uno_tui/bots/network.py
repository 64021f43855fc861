"""The trained networks, on NumPy. training/ makes their weights."""

from functools import cache
from pathlib import Path

import numpy as np

from uno_tui.bots.inputs import Array
from uno_tui.core.editions import EDITIONS
from uno_tui.core.view import View

WEIGHTS_FILE = Path(__file__).with_name("network.npz")


def appeal(rows: Array, view: View) -> Array:
    """How much `expert` likes each row's move. Only the order within one decision means much.

    `view` is any of the match's: the kind of table says which network plays.
    """
    if not EDITIONS[view.edition].scores_hands or (view.rounds or view.target) == 1:
        return _run("sprinter", rows)[:, 0]
    return _run("crowd" if len(view.sizes) >= 4 else "player", rows)[:, 0]


def verdicts(rows: Array) -> tuple[Array, Array]:
    """After each row's move: the chance of winning the round, and its value as Stakes has it."""
    odds, values = _run("judge", rows).T
    return (1 + np.tanh(odds / 2)) / 2, values


def _run(name: str, rows: Array) -> Array:
    for layer in (0, 2, 4):
        weight, bias = (_weights()[f"{name}.{layer}.{part}"] for part in ("weight", "bias"))
        # Unlike @, this starts no threads, and a row's result does not depend on its neighbours.
        rows = np.einsum("ij,kj->ik", np.maximum(rows, 0) if layer else rows, weight) + bias
    return rows


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS_FILE, allow_pickle=False) as file:
        return dict(file)

"""Teaching a network of its own for tables that the player knows less well.

The player keeps some care for points where they do not count, and has seen few large tables.
A specialist starts as its copy, and goes on at such tables alone.
"""

from typing import NamedTuple

from torch import Tensor, nn

from training import player
from training.nets import State
from training.rounds import Mix

SCHEDULE = player.Schedule(rate=6e-4, entropy=(0.012, 0.002))
DOUBT = 0.7  # its opinions are scaled by this, so that it tries other moves again


class Specialist(NamedTuple):
    mix: Mix

    def make(self, learned: dict[str, Tensor]) -> nn.ModuleDict:
        """Its critic starts as the judge, which has no use yet for the other hands."""
        nets = player.make()
        state, width = nets.state_dict(), learned["judge.0.weight"].shape[1]
        state["critic.0.weight"].zero_()
        for name, tensor in learned.items():
            match name.split("."):
                case "player", layer, _:
                    state[name].copy_(tensor * (DOUBT if layer == "4" else 1))
                case "judge", "0", "weight":
                    state["critic.0.weight"][:, :width] = tensor
                case "judge", layer, part:
                    state[f"critic.{layer}.{part}"].copy_(tensor[1:] if layer == "4" else tensor)
        return nets

    def lesson(self, state: State, seeds: range, progress: float) -> tuple[State, dict[str, float]]:
        return player.lesson(state, seeds, progress, SCHEDULE, self.mix)

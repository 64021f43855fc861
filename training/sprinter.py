"""Teaching the network that plays where points do not count: a single round, and Moo.

The player keeps some of its care for points even there. This one starts as its copy.
"""

from torch import Tensor, nn

from training import player
from training.nets import State
from training.rounds import SPRINTS

SCHEDULE = player.Schedule(rate=6e-4, entropy=(0.012, 0.002))
DOUBT = 0.7  # its opinions are scaled by this, so that it tries other moves again


def make(learned: dict[str, Tensor]) -> nn.ModuleDict:
    """Its critic starts as the judge, which has no use yet for the other hands."""
    nets = player.make()
    state, width = nets.state_dict(), learned["judge.0.weight"].shape[1]
    state["critic.0.weight"].zero_()
    for name, tensor in learned.items():
        net, layer, part = name.split(".")
        if net == "player":
            state[name].copy_(tensor * (DOUBT if layer == "4" else 1))
        elif (layer, part) == ("0", "weight"):
            state["critic.0.weight"][:, :width] = tensor
        else:
            state[f"critic.{layer}.{part}"].copy_(tensor[1:] if layer == "4" else tensor)
    return nets


def lesson(state: State, seeds: range, progress: float) -> tuple[State, dict[str, float]]:
    return player.lesson(state, seeds, progress, SCHEDULE, SPRINTS)

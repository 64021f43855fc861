"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of each layer's gradients.

Playing costs more than learning here, so an optimiser that needs fewer games is worth its time.
"""

import torch
from torch import Tensor, nn

MOMENTUM, MEMORY = 0.9, 0.99
NEW_BASIS_EVERY = 32  # steps
Memory = dict[str, Tensor]  # of one layer


@torch.no_grad()
def step(net: nn.Sequential, memories: list[Memory], rate: float) -> None:
    """Follow the gradients, and clear them. `memories` starts empty."""
    layers = [layer for layer in net if isinstance(layer, nn.Linear)]
    if not memories:
        memories += [_blank(layer) for layer in layers]
    for layer, memory in zip(layers, memories, strict=True):
        change = _direction(torch.cat([layer.weight.grad, layer.bias.grad[:, None]], 1), memory)
        layer.weight.sub_(change[:, :-1], alpha=rate)
        layer.bias.sub_(change[:, -1], alpha=rate)
    net.zero_grad()


def _blank(layer: nn.Linear) -> Memory:
    """Make a layer's memory before any step."""
    rows, columns = layer.out_features, layer.in_features + 1
    return {
        "steps": torch.tensor(0),
        "mean": torch.zeros(rows, columns),
        "square": torch.zeros(rows, columns),
        "of rows": torch.zeros(rows, rows),
        "of columns": torch.zeros(columns, columns),
        "left": torch.eye(rows),
        "right": torch.eye(columns),
    }


def _direction(gradient: Tensor, memory: Memory) -> Tensor:
    """Return the direction in which to change a layer, and update its memory."""
    steps = int(memory["steps"].add_(1))
    left, right, mean, square = (memory[name] for name in ("left", "right", "mean", "square"))
    turned = left.T @ gradient @ right
    mean.lerp_(turned, 1 - MOMENTUM)
    square.lerp_(turned.square_(), 1 - MEMORY)
    scale = (square / (1 - MEMORY**steps)).sqrt_().add_(1e-8).mul_(1 - MOMENTUM**steps)
    direction = left @ (mean / scale) @ right.T
    if steps % 2:
        memory["of rows"].addmm_(gradient, gradient.T, beta=MEMORY)
        memory["of columns"].addmm_(gradient.T, gradient, beta=MEMORY)
    if steps % NEW_BASIS_EVERY == 0:
        memory["left"], memory["right"] = _basis(memory["of rows"]), _basis(memory["of columns"])
        to_left, to_right = memory["left"].T @ left, right.T @ memory["right"]
        memory["mean"] = to_left @ mean @ to_right
        memory["square"] = to_left.square() @ square @ to_right.square()
    return direction


def _basis(moments: Tensor) -> Tensor:
    return torch.linalg.eigh(moments.double()).eigenvectors.float()

"""The network that compares two close-ups of one place. Its planes are in checkerboard/close_up.h."""

import random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from parts import BYTES_PER_UNIT, any_example, as_tensor, recolour, stage

SIDE, INPUTS, OUTPUTS = 64, 6, 2
EXAMPLE = np.dtype([("input", "i1", (INPUTS, SIDE, SIDE)), ("wanted", "f4", (OUTPUTS,))])
BATCH = 64


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            stage(INPUTS, 16, 4, 2),
            stage(16, 32, 4, 2),
            stage(32, 32),
            stage(32, 48, 4, 2),
            stage(48, 48),
            stage(48, 64, 4, 2),
            nn.Conv2d(64, 64, 4, bias=False),
            nn.BatchNorm2d(64),
            nn.ReLU(inplace=True),
            nn.Conv2d(64, OUTPUTS, 1),
        )

    def forward(self, pair: Tensor) -> Tensor:
        return self.layers(pair)


def draw(files: list[Any]) -> tuple[Tensor, Tensor]:
    """One example, mirrored, recoloured and shifted at random."""
    example = any_example(files)
    pair = as_tensor(example["input"]) / BYTES_PER_UNIT
    if random.random() < 0.5:
        pair = pair.flip(2)
    recolour(pair)
    return pair.roll((random.randint(-1, 1), random.randint(-1, 1)), (1, 2)), as_tensor(example["wanted"])


def batch(files: list[Any]) -> list[tuple[Tensor, Tensor]]:
    return [draw(files) for _ in range(BATCH)]


def losses(_pairs: Tensor, got: Tensor, wanted: Tensor) -> Tensor:
    """For discs and for piles."""
    labelled = wanted >= 0
    each = functional.binary_cross_entropy_with_logits(got.flatten(1), wanted.clamp(0), reduction="none")
    return (each * labelled).sum(0) / labelled.sum(0).clamp(1)

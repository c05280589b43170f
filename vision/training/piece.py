"""The network that tells the kind of one meeple or token from a close-up. Its planes are in bridge/reader_format.h."""

import random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from parts import BYTES_PER_UNIT, Residual, any_example, as_tensor, recolour, stage

SIDE, INPUTS, KINDS, BATCH = 80, 5, 4, 64
BRIGHTNESS = 3
EXAMPLE = np.dtype([("input", "i1", (INPUTS, SIDE, SIDE)), ("wanted", "f4", (1,))])


class Network(nn.Module):  # type: ignore[misc]
    """A standing and a lying meeple can have one outline, and differ only in shading and shadow."""

    def __init__(self) -> None:
        super().__init__()
        self.edges = nn.Sequential(stage(INPUTS, 16, 4, 2), stage(16, 32, 4, 2), Residual(32), stage(32, 64, 4, 2))
        self.shapes = nn.Sequential(Residual(64), Residual(64), stage(64, 96, 4, 2), Residual(96))
        whole = nn.Sequential(nn.Conv2d(96, 96, SIDE // 16, bias=False), nn.BatchNorm2d(96), nn.ReLU(inplace=True))
        self.answer = nn.Sequential(whole, nn.Conv2d(96, KINDS, 1))

    def forward(self, view: Tensor) -> Tensor:
        return self.answer(self.shapes(self.edges(view))).flatten(1)


def draw(files: list[Any]) -> tuple[Tensor, Tensor]:
    """One example, mirrored, shifted and recoloured at random."""
    example = any_example(files)
    planes = np.roll(example["input"], (random.randint(-2, 2), random.randint(-2, 2)), (1, 2))
    view = as_tensor(planes[:, :, :: random.choice((1, -1))]).div_(BYTES_PER_UNIT)
    recolour(view[:BRIGHTNESS])
    view[BRIGHTNESS] += random.gauss(0, 0.15)
    return view, as_tensor(example["wanted"])


def batch(files: list[Any]) -> list[tuple[Tensor, Tensor]]:
    return [draw(files) for _ in range(BATCH)]


def losses(_views: Tensor, got: Tensor, wanted: Tensor) -> Tensor:
    return torch.stack([3 * functional.cross_entropy(got, wanted[:, 0].long())])

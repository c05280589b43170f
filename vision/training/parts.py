"""What the networks are built from and fed with."""

import random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

BYTES_PER_UNIT = 40


def stage(inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    padding = dilation * (size - 1) // 2
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Sequential):  # type: ignore[misc]
    """A stage whose result is added to its input."""

    def __init__(self, planes: int, dilation: int = 1) -> None:
        super().__init__(*stage(planes, planes, dilation=dilation))

    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


def any_example(files: list[Any]) -> Any:
    examples = random.choices(files, [len(file) for file in files])[0]
    return examples[random.randrange(len(examples))]


def as_tensor(planes: Any) -> Tensor:
    return torch.from_numpy(planes.astype(np.float32))


def recolour(planes: Tensor) -> None:
    """Cameras differ in saturation and in contrast; other hues keep a network from leaning on colour."""
    saturation, contrast = random.uniform(0.5, 1.3), random.uniform(0.7, 1.25)
    mix = (saturation * torch.eye(3) + (1 - saturation) / 3) * contrast
    if random.random() < 0.2:
        mix = mix[torch.randperm(3)]
    for colours in planes.split(3):
        colours[:] = (mix @ colours.flatten(1)).view_as(colours)

"""The network that finds piles and hands on the bridge's mat. Its planes are in bridge/reader_format.h."""

import random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from parts import BYTES_PER_UNIT, Residual, any_example, as_tensor, recolour, stage

ROWS, COLUMNS, PATCH_PIXELS = 30, 24, 8
INPUTS, VIEW_LEAN_X = 6, 3
TOP, COVER, BODY, WAY_X, WAY_Y, HEIGHT = range(6)
HEIGHT_DOUBT, RADIUS, FIRST_SCORE = 6, 7, 8
WANTED_RADIUS, FIRST_CLASS, LABELS = 6, 7, 12
# The type, the kinds of three levels, and the count: how many classes each has, and how much it matters.
CLASSES = ((3, 0.5), (4, 3.0), (4, 0.5), (4, 0.2), (10, 0.7))
OUTPUTS = FIRST_SCORE + sum(size for size, _ in CLASSES)
EXAMPLE = np.dtype(
    [("input", "i1", (INPUTS, ROWS * PATCH_PIXELS, COLUMNS * PATCH_PIXELS)), ("wanted", "f4", (ROWS, COLUMNS, LABELS))]
)
# Only what has changed is read, so the network must do with little context too.
CROPS, BATCH_PATCHES = ((12, 12), (16, 14), (22, 12), (20, 20), (28, 16)), 4200


class Network(nn.Module):  # type: ignore[misc]
    """Sees about nine centimetres each way, which takes in most stacks from the top to the foot."""

    def __init__(self) -> None:
        super().__init__()
        self.edges = nn.Sequential(stage(INPUTS, 16, 4, 2), stage(16, 32, 4, 2), Residual(32), stage(32, 64, 4, 2))
        self.shapes = nn.Sequential(*(Residual(64, dilation) for dilation in (1, 1, 2, 1, 4, 2, 4, 1)))
        self.answer = nn.Sequential(stage(64, 96, 1), nn.Conv2d(96, OUTPUTS, 1))

    def forward(self, view: Tensor) -> Tensor:
        return self.answer(self.shapes(self.edges(view)))


def draw(files: list[Any], rows: int, columns: int) -> tuple[Tensor, Tensor]:
    """A part of one example, mirrored and recoloured at random."""
    example = any_example(files)
    top, left = random.randint(0, ROWS - rows), random.randint(0, COLUMNS - columns)
    down, across = (slice(at * PATCH_PIXELS, (at + size) * PATCH_PIXELS) for at, size in ((top, rows), (left, columns)))
    view = as_tensor(example["input"][:, down, across]) / BYTES_PER_UNIT
    wanted = as_tensor(example["wanted"][top : top + rows, left : left + columns])
    if random.random() < 0.5:
        view, wanted = view.flip(2), wanted.flip(1)
        view[VIEW_LEAN_X] *= -1
        wanted[..., WAY_X] *= -1
    recolour(view[:3])
    view[:3] += random.gauss(0, 0.12) + 0.04 * torch.randn(3, 1, 1)  # the light on this part
    return view, wanted


def batch(files: list[Any]) -> list[tuple[Tensor, Tensor]]:
    rows, columns = random.choice(CROPS)
    return [draw(files, rows, columns) for _ in range(round(BATCH_PATCHES / rows / columns))]


def losses(_views: Tensor, got: Tensor, wanted: Tensor) -> Tensor:
    """For finding tops, cover, bodies, geometry and height, and then for each classification."""
    got = got.movedim(1, -1)
    labelled, is_top = wanted[..., TOP] >= 0, wanted[..., TOP] == 1
    found, truth = got[is_top], wanted[is_top]
    tops = max(len(found), 40)
    cross_entropy = functional.binary_cross_entropy_with_logits
    places = found[:, [WAY_X, WAY_Y, RADIUS]], truth[:, [WAY_X, WAY_Y, WANTED_RADIUS]]
    doubt = found[:, HEIGHT_DOUBT].clamp(-3.5, 1)
    parts = [
        100 * cross_entropy(got[..., TOP][labelled], wanted[..., TOP][labelled]),
        10 * cross_entropy(got[..., COVER], wanted[..., COVER]),
        4 * cross_entropy(got[..., BODY], wanted[..., BODY]),
        1.5 * functional.smooth_l1_loss(*places, beta=0.05, reduction="sum") / tops,
        0.4 * ((found[:, HEIGHT] - truth[:, HEIGHT]).abs() / doubt.exp() + doubt).sum() / tops,
    ]
    scores = found[:, FIRST_SCORE:].split([size for size, _ in CLASSES], 1)
    for score, right, (_, weight) in zip(scores, truth[:, FIRST_CLASS:].long().T, CLASSES):
        parts.append(weight * functional.cross_entropy(score, right, ignore_index=-1, reduction="sum") / tops)
    return torch.stack(parts)

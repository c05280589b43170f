"""The network that finds pieces and hands in a top view. Its planes are in checkerboard/reader_format.h."""

import random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from parts import BYTES_PER_UNIT, Residual, any_example, as_tensor, recolour, stage

SQUARES, SQUARE_PIXELS, PATCH_PIXELS = 12, 24, 8
SIDE = SQUARES * SQUARE_PIXELS
DISC, COVER, FOOT_X, FOOT_Y, LEAN_X, LEAN_Y, RADIUS, HEAD_X, HEAD_Y = range(9)
INPUTS, OUTPUTS = 8, 9
EMPTY_BOARD, VIEW_LEAN_X = slice(3, 6), 6
EXAMPLE = np.dtype([("input", "i1", (INPUTS, SIDE, SIDE)), ("wanted", "f4", (OUTPUTS, SIDE // 8, SIDE // 8))])
# A film is read a few squares at a time, so the network must do with little context too.
CROP_SQUARES, BATCH_SQUARES = (3, 4, 5, 6, 6, 6, 7, 7), 432


class Network(nn.Module):  # type: ignore[misc]
    """Sees about six squares across, and tells a fingertip or a crown from a disc by what it is joined to."""

    def __init__(self) -> None:
        super().__init__()
        self.rims = nn.Sequential(stage(INPUTS, 16, 4, 2), stage(16, 32, 4, 2), stage(32, 32), stage(32, 64, 4, 2))
        self.surroundings = nn.Sequential(*(Residual(64, dilation) for dilation in (1, 2, 1, 2, 1)))
        self.answer = nn.Sequential(stage(64, 64, 1), nn.Conv2d(64, OUTPUTS, 1))

    def forward(self, view: Tensor) -> Tensor:
        return self.answer(self.surroundings(self.rims(view)))


def draw(files: list[Any], squares: int) -> tuple[Tensor, Tensor]:
    """A part of one example, mirrored and recoloured at random."""
    example = any_example(files)
    top, left = (round(random.uniform(0.2, SQUARES - squares - 0.2)) for _ in range(2))

    def cut(planes: Any, per_square: int) -> Tensor:
        rows = slice(top * per_square, (top + squares) * per_square)
        columns = slice(left * per_square, (left + squares) * per_square)
        return as_tensor(planes[:, rows, columns])

    view = cut(example["input"], SQUARE_PIXELS) / BYTES_PER_UNIT
    wanted = cut(example["wanted"], SQUARE_PIXELS // PATCH_PIXELS)
    if random.random() < 0.5:
        view, wanted = view.flip(2), wanted.flip(2)
        view[VIEW_LEAN_X] *= -1
        wanted[[FOOT_X, LEAN_X, HEAD_X]] *= -1
    recolour(view[:6])
    view[:3] += random.gauss(0, 0.1) + 0.03 * torch.randn(3, 1, 1)  # the light on this part
    return view, wanted


def batch(files: list[Any]) -> list[tuple[Tensor, Tensor]]:
    squares = random.choice(CROP_SQUARES)
    return [draw(files, squares) for _ in range(round(BATCH_SQUARES / squares**2))]


def losses(views: Tensor, got: Tensor, wanted: Tensor) -> Tensor:
    """For finding discs, cover, geometry and heads."""
    on_board = views[:, EMPTY_BOARD, ::PATCH_PIXELS, ::PATCH_PIXELS].any(1).float()
    is_disc, labelled = wanted[:, DISC] == 1, wanted[:, DISC] >= 0
    cross_entropy = functional.binary_cross_entropy_with_logits
    found, truth = got.movedim(1, -1)[is_disc], wanted.movedim(1, -1)[is_disc]
    return torch.stack(
        [
            40 * cross_entropy(got[:, DISC][labelled], wanted[:, DISC][labelled]),
            4 * cross_entropy(got[:, COVER], wanted[:, COVER].clamp(0, 1), weight=1 + 3 * on_board),
            10 * functional.smooth_l1_loss(found[:, FOOT_X:HEAD_X], truth[:, FOOT_X:HEAD_X], beta=0.03),
            functional.smooth_l1_loss(found[:, HEAD_X:], truth[:, HEAD_X:], beta=0.1),
        ]
    )

"""Reads and writes a network in the form that reading/network.h describes."""

import pathlib
import struct

import numpy as np
import torch
from torch import Tensor, nn

from parts import Residual

RECTIFIED, ADDED_TO_INPUT = 1, 2
HEAD = struct.Struct("<7i")
# The length that the optimiser keeps a filter at, and that its rate is made for.
FILTER_LENGTH = 1.4


def save(network: nn.Module, path: pathlib.Path) -> None:
    modules = list(network.modules())
    residual = [module[0] for module in modules if isinstance(module, Residual)]
    with path.open("wb") as file, torch.no_grad():
        for layer, following in zip(modules, [*modules[1:], None]):
            if not isinstance(layer, nn.Conv2d):
                continue
            weights, biases, flags = layer.weight, layer.bias, 0
            if isinstance(following, nn.BatchNorm2d):
                gain = following.weight / (following.running_var + following.eps).sqrt()
                weights, biases = weights * gain[:, None, None, None], following.bias - following.running_mean * gain
                flags = RECTIFIED | (ADDED_TO_INPUT if layer in residual else 0)
            shape = (layer.kernel_size[0], layer.stride[0], layer.dilation[0], layer.padding[0])
            file.write(HEAD.pack(layer.in_channels, layer.out_channels, *shape, flags))
            for values in (weights.permute(2, 3, 1, 0), biases):
                file.write(values.detach().numpy().astype("<f4").tobytes())


def load(network: nn.Module, path: pathlib.Path, inputs: Tensor) -> None:
    """The file has each normalisation folded into its convolution. It is measured again on `inputs`."""
    modules = list(network.modules())
    with path.open("rb") as file, torch.no_grad():
        for layer, following in zip(modules, [*modules[1:], None]):
            if not isinstance(layer, nn.Conv2d):
                continue
            planes, outputs, side, *_ = HEAD.unpack(file.read(HEAD.size))
            weights, biases = (
                torch.from_numpy(np.fromfile(file, "<f4", count)) for count in (side * side * planes * outputs, outputs)
            )
            layer.weight.copy_(weights.view(side, side, planes, outputs).permute(3, 2, 0, 1))
            if not isinstance(following, nn.BatchNorm2d):
                layer.bias.copy_(biases)
                continue
            sums: list[Tensor] = []
            with layer.register_forward_hook(lambda _layer, _given, got: sums.append(got.clone())):
                network(inputs)
            following.weight.copy_(sums[0].std((0, 2, 3)))
            following.bias.copy_(sums[0].mean((0, 2, 3)) + biases)
            layer.weight *= FILTER_LENGTH / (layer.weight.flatten(1).norm(dim=1)[:, None, None, None] + 1e-9)

"""Trains one of the networks on the examples of make_examples, and writes it for reading/network.h."""

import argparse
import pathlib
import random
import time
from typing import Any

import numpy as np
import torch
from torch import Tensor

import bridge
import comparer
import piece
import reader
from network_file import load, save

LESSONS = {"reader": reader, "comparer": comparer, "bridge": bridge, "piece": piece}
TOP_RATE, TOP_RATE_GOING_ON = 0.015, 0.006
REPORT_EVERY = 1000
# Twice as fast where the processor has it, and far slower where it has not.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class OrthogonalMomentum:
    """Momentum whose step is made nearly orthogonal for each filter bank, as in the Muon optimiser.

    On two cores, what counts is how much each example teaches.
    """

    def __init__(self, banks: list[Tensor]) -> None:
        self.banks = banks
        self.momenta = [torch.zeros_like(bank) for bank in banks]

    def step(self, rate: float) -> None:
        with torch.no_grad():
            for bank, momentum in zip(self.banks, self.momenta):
                momentum.mul_(0.9).add_(bank.grad)
                step = (bank.grad + 0.9 * momentum).flatten(1)
                step = (step / (step.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
                for _ in range(5):
                    gram = step @ step.T
                    step = 3.4445 * step + (-4.775 * gram + 2.0315 * gram @ gram) @ step
                bank.mul_(1 - 0.03 * rate).sub_(step.float().view(bank.shape), alpha=rate)


def batch(lesson: Any, files: list[Any]) -> list[Tensor]:
    return [torch.stack(part) for part in zip(*lesson.batch(files))]


def train(lesson: Any, files: list[Any], steps: int, path: pathlib.Path, start: pathlib.Path | None) -> None:
    network = lesson.Network()
    if start:
        load(network, start, batch(lesson, files)[0])
    network = network.to(memory_format=torch.channels_last)
    top_rate = TOP_RATE_GOING_ON if start else TOP_RATE
    banks = [weights for weights in network.parameters() if weights.dim() == 4][:-1]
    others = [weights for weights in network.parameters() if not any(weights is bank for bank in banks)]
    orthogonal, adam = OrthogonalMomentum(banks), torch.optim.AdamW(others, weight_decay=0)
    recent, began = [], time.monotonic()
    for step in range(1, steps + 1):
        pace = top_rate * min(step / 50, 1, 0.01 + 1.1 * (1 - step / steps))
        inputs, wanted = batch(lesson, files)
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            got = network(inputs.contiguous(memory_format=torch.channels_last))
        parts = lesson.losses(inputs, got.float(), wanted)
        network.zero_grad()
        parts.sum().backward()
        orthogonal.step(pace)
        adam.param_groups[0]["lr"] = 0.3 * pace
        adam.step()
        recent.append(parts.detach())
        if step % REPORT_EVERY == 0 or step == steps:
            mean = torch.stack(recent).mean(0).numpy().round(3)
            print(f"{step} of {steps}, {time.monotonic() - began:.0f} s:", mean, flush=True)
            recent.clear()
            save(network, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=LESSONS)
    parser.add_argument("examples", nargs="+", type=pathlib.Path)
    parser.add_argument("--out", type=pathlib.Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--start", type=pathlib.Path, help="a network to go on from, in place of random weights")
    options = parser.parse_args()
    torch.set_num_threads(1)  # The networks are too small to gain from more.
    random.seed(options.steps)
    torch.manual_seed(options.steps)
    lesson = LESSONS[options.network]
    files = [np.memmap(path, lesson.EXAMPLE, "r") for path in options.examples]
    train(lesson, files, options.steps, options.out, options.start)


if __name__ == "__main__":
    main()

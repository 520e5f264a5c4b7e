"""Trains the parser on a built folder, calibrates it, and writes its weights."""

import argparse
import json
import time
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file

from training.base import load_base
from training.batches import Batches
from training.dataset import Dataset
from training.evaluate import report
from training.losses import Losses, choice_loss
from training.network import Network, first_weights

_WARM_UP = 0.06
_TOKENS_OF_A_ROW = 20


def _train(network: Network, batches: Batches, arguments: argparse.Namespace) -> None:
    rng, losses = np.random.default_rng(arguments.seed), Losses(batches)
    weights = [tensor.requires_grad_() for tensor in network.weights.values()]
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0, fused=True)
    rows = np.flatnonzero(batches.dataset.arrays["held"] == 0)
    began = time.monotonic()
    for epoch in range(arguments.epochs):
        groups = batches.plan(rows, arguments.tokens, rng)
        total = torch.zeros((), device=batches.device)
        for step, batch in enumerate(batches.load(groups)):
            seconds, epochs = time.monotonic() - began, epoch + step / len(groups)
            done = max(epochs / arguments.epochs, seconds / arguments.seconds)
            if done >= 1:
                print(f"Out of time after {epochs:.2f} epochs")
                return
            optimiser.param_groups[0]["lr"] = arguments.rate * min(done / _WARM_UP, 1 - done)
            scores = network.scores(batch, arguments.dropout, arguments.word_dropout)
            loss = losses.total(scores, batch)
            (loss * _TOKENS_OF_A_ROW / arguments.tokens).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.detach()
        print(
            f"Epoch {epoch + 1}: loss {total.item() / len(rows):.3f}, {seconds:.0f} s", flush=True
        )


def _temperatures(network: Network, batches: Batches) -> dict[str, float]:
    """Return the temperatures under which the held-out rows' labels are likeliest."""
    losses, tried = Losses(batches), np.arange(0.6, 2, 0.05)
    totals = {head: torch.zeros(len(tried), device=batches.device) for head in ("intent", "tag")}
    rows = np.flatnonzero(batches.dataset.arrays["held"])
    for batch in batches.load(batches.plan(rows, 8192, np.random.default_rng(0))):
        heads = losses.judged(network.scores(batch), batch)
        for head, total in totals.items():
            logits, is_right, counts = heads[head]
            total += torch.stack([choice_loss((logits / t, is_right, counts)) for t in tried])
    return {head: round(float(tried[int(total.argmin())]), 2) for head, total in totals.items()}


def main() -> None:
    """Train, and print the scores on what was held out."""
    parser = argparse.ArgumentParser(prog="python -m training.fit", description=__doc__)
    parser.add_argument("folder", type=Path, help="what training.build wrote")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--start", type=Path, help="weights to go on from, for the same intents")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=np.inf, help="hurry to end by then")
    parser.add_argument("--rank", type=int, default=96)
    parser.add_argument("--rate", type=float, default=1.5e-3)
    parser.add_argument("--tokens", type=int, default=20_000, help="in a batch")
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--word-dropout", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--failures", type=Path, help="a file to list the failures in")
    arguments = parser.parse_args()

    torch.manual_seed(arguments.seed)
    torch.set_float32_matmul_precision("high")
    torch.backends.cuda.enable_cudnn_sdp(False)  # It plans anew for each shape of batch.
    # The switch covers the CPU too, where this kernel's gradient takes most of a step.
    torch.backends.cuda.enable_flash_sdp(torch.cuda.is_available())
    batches, base = Batches(Dataset.load(arguments.folder)), load_base(arguments.folder)
    labels = batches.dataset.index["labels"]
    start = arguments.start
    weights = load_file(start) if start else first_weights(base, labels, arguments.rank)
    network = Network(base, weights, batches.device)
    _train(network, batches, arguments)

    stored = network.stored()
    network = Network(base, stored, batches.device)
    metadata = json.dumps({**labels, "temperature": _temperatures(network, batches)})
    save_file(stored, arguments.weights, {"labels": metadata})
    report(network, metadata, batches, arguments.failures)


if __name__ == "__main__":
    main()

"""Converts Parakeet's original weights. Arguments: --model=ORIGINAL TARGET.

The graphs are built from the weights directly. Tracing the model in torch would take a 2 GB
environment and over 4 GB of memory, more than many of the machines that can run the result have.
"""

import argparse
import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from ..layers import Layers, compressed, floats
from .conformer import encoder


def export(original: Path, target: Path) -> None:
    """Write the three networks, with the configuration and the tokenizer."""
    config = json.loads((original / "config.json").read_bytes())
    checkpoint = Layers.read(original / "model.safetensors")
    target.mkdir(parents=True, exist_ok=True)
    for model in (
        encoder(checkpoint, config["encoder_config"]),
        _decoder(checkpoint / "decoder", config),
        _joint(checkpoint / "joint.head", config["decoder_hidden_size"]),
    ):
        file = target / f"openvino_parakeet_{model.friendly_name}.xml"
        ov.save_model(model, file, compress_to_fp16=False)
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(original / name, target / name)


def _decoder(layers: Layers, config: dict[str, Any]) -> ov.Model:
    """Return one step of the LSTM that follows the text: its expectation, and its next state."""
    depth, width = config["num_decoder_layers"], config["decoder_hidden_size"]
    token = ops.parameter([1], np.int64, name="token")
    state = ops.parameter([2 * depth, width], np.float32, name="state")
    row = ops.gather(compressed((layers / "embedding")["weight"]), token, 0)
    lstm, before, after = layers / "lstm", ops.split(state, 0, 2 * depth).outputs(), []
    for number in range(depth):
        hidden, cell = before[2 * number : 2 * number + 2]
        gates = floats(lstm[f"bias_ih_l{number}"] + lstm[f"bias_hh_l{number}"])
        for source, name in ((row, "weight_ih"), (hidden, "weight_hh")):
            gates = ops.matmul(source, compressed(lstm[f"{name}_l{number}"]), False, True) + gates
        admit, keep, news, show = ops.split(gates, 1, 4).outputs()
        cell = ops.multiply(ops.sigmoid(keep), cell) + ops.sigmoid(admit) * ops.tanh(news)
        row = ops.sigmoid(show) * ops.tanh(cell)
        after += [row, cell]
    outputs = [(layers / "decoder_projector").linear(row), ops.concat(after, 0)]
    return ov.Model(outputs, [token, state], "decoder")


def _joint(head: Layers, width: int) -> ov.Model:
    """Return the scores of tokens and durations, given a frame plus the decoder's expectation."""
    both = ops.parameter([1, width], np.float32, name="both")
    return ov.Model([head.linear(ops.relu(both))], [both], "joint")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("target", type=Path)
    arguments = parser.parse_args()
    export(arguments.model, arguments.target)

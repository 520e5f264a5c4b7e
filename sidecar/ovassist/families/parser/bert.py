"""BERT as an OpenVINO graph, from the sum of each token's embeddings to its last state."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from ..layers import Layers, Node, compressed, floats


def encoder(checkpoint: Layers, config: Mapping[str, Any], heads: Sequence[str] = ()) -> ov.Model:
    """Return the network, which gives each token's logits for each head, or with none its state.

    It takes a row for each token, and a square mask that is added to the scores of attention.
    """
    epsilon = config["layer_norm_eps"]
    embedded = ops.parameter([-1, config["hidden_size"]], np.float32, name="embedded")
    mask = ops.parameter([-1, -1], np.float32, name="mask")
    rows = (checkpoint / "embeddings.LayerNorm").norm(embedded, epsilon)
    for number in range(config["num_hidden_layers"]):
        layer = checkpoint / "encoder.layer" / number
        attended = _attend(layer / "attention.self", rows, mask, config)
        rows = _add(layer / "attention.output", attended, rows, epsilon)
        wide = ops.gelu((layer / "intermediate.dense").linear(rows), "erf")
        rows = _add(layer / "output", wide, rows, epsilon)
    outputs = [_head(checkpoint / "head" / name, rows) for name in heads]
    return ov.Model(outputs or [rows], [embedded, mask], "encoder")


def _attend(layers: Layers, rows: Node, mask: Node, config: Mapping[str, Any]) -> Node:
    width, heads = config["hidden_size"], config["num_attention_heads"]
    # One product for the three is quicker than three.
    weight, bias = (
        np.concatenate([(layers / part)[kind] for part in ("query", "key", "value")])
        for kind in ("weight", "bias")
    )
    joined = ops.matmul(rows, compressed(weight), False, True) + floats(bias)
    by_head = ops.reshape(joined, [1, -1, 3 * heads, width // heads], False)
    query, key, value = ops.split(ops.transpose(by_head, [0, 2, 1, 3]), 1, 3).outputs()
    attended = ops.scaled_dot_product_attention(query, key, value, mask)
    return ops.reshape(ops.transpose(attended, [0, 2, 1, 3]), [-1, width], False)


def _add(layers: Layers, news: Node, rows: Node, epsilon: float) -> Node:
    return (layers / "LayerNorm").norm((layers / "dense").linear(news) + rows, epsilon)


def _head(layers: Layers, rows: Node) -> Node:
    """Heads are small, so they keep their precision."""
    return ops.matmul(rows, floats(layers["weight"]), False, True) + floats(layers["bias"])

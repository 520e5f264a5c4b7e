"""BERT as an OpenVINO graph, from the sum of each token's embeddings to its last state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from ..integers import multiply_in_integers
from ..layers import Layers, Node, compressed, floats, spread, spread_weights


@dataclass(frozen=True)
class Bert:
    """Builds encoders with 8-bit weights. `in_integers` rounds what they multiply as well."""

    config: Mapping[str, Any]
    in_integers: bool

    def encoder(self, checkpoint: Layers, heads: Sequence[str] = ()) -> ov.Model:
        """Return the network that gives each token's logits for each head, or with none its state.

        It takes a row for each token, and a square mask that is added to the scores of attention.
        """
        embedded = ops.parameter([-1, self.config["hidden_size"]], np.float32, name="embedded")
        mask = ops.parameter([-1, -1], np.float32, name="mask")
        rows = self._norm(checkpoint / "embeddings", embedded)
        for number in range(self.config["num_hidden_layers"]):
            layer = checkpoint / "encoder.layer" / number
            attended = self._attend(layer / "attention.self", rows, mask)
            rows = self._add(layer / "attention.output", attended, rows)
            wide = ops.gelu(self._linear(rows, layer / "intermediate.dense"), "erf")
            rows = self._add(layer / "output", wide, rows)
        outputs = [_head(checkpoint / "head" / name, rows) for name in heads]
        model = ov.Model(outputs or [rows], [embedded, mask], "encoder")
        if self.in_integers:
            multiply_in_integers(model, vnni=False)
        return model

    def _attend(self, layers: Layers, rows: Node, mask: Node) -> Node:
        width, heads = self.config["hidden_size"], self.config["num_attention_heads"]
        joined = self._linear(rows, layers / "query", layers / "key", layers / "value")
        by_head = ops.reshape(joined, [1, -1, 3 * heads, width // heads], False)
        query, key, value = ops.split(ops.transpose(by_head, [0, 2, 1, 3]), 1, 3).outputs()
        attended = ops.scaled_dot_product_attention(query, key, value, mask)
        return ops.reshape(ops.transpose(attended, [0, 2, 1, 3]), [-1, width], False)

    def _add(self, layers: Layers, news: Node, rows: Node) -> Node:
        return self._norm(layers, self._linear(news, layers / "dense") + rows)

    def _norm(self, layers: Layers, rows: Node) -> Node:
        return (layers / "LayerNorm").norm(rows, self.config["layer_norm_eps"])

    def _linear(self, rows: Node, *layers: Layers) -> Node:
        """Apply linear layers side by side; one product is quicker than several."""
        weight = np.concatenate([layer["weight"] for layer in layers])
        bias = np.concatenate([layer["bias"] for layer in layers])
        if self.in_integers:
            rows, weight = spread(rows), spread_weights(weight)
        return ops.matmul(rows, compressed(weight), False, True) + floats(bias)


def _head(layers: Layers, rows: Node) -> Node:
    """Heads are small, so they keep their precision."""
    return ops.matmul(rows, floats(layers["weight"]), False, True) + floats(layers["bias"])

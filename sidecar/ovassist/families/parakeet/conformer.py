"""Parakeet's encoder, a FastConformer, as an OpenVINO graph for one clip of any length."""

from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from ..layers import EPSILON, Layers, Node, cut, floats, spread
from .features import MAX_FRAMES


def encoder(checkpoint: Layers, config: dict[str, Any]) -> ov.Model:
    """Return the graph from rows of log-mel features to one row for each 80 ms."""
    features = ops.parameter([-1, config["num_mel_bins"]], np.float32, name="features")
    rows = _subsample(checkpoint / "encoder.subsampling", features)
    if config["scale_input"]:
        rows *= floats(config["hidden_size"] ** 0.5)
    attention = _Attention(rows, config["num_attention_heads"], config["hidden_size"])
    for number in range(config["num_hidden_layers"]):
        block = checkpoint / "encoder.layers" / number
        rows += _feed_forward(block / "feed_forward1", (block / "norm_feed_forward1").norm(rows))
        rows += attention(block / "self_attn", (block / "norm_self_att").norm(rows))
        rows += _convolve(block / "conv", (block / "norm_conv").norm(rows))
        rows += _feed_forward(block / "feed_forward2", (block / "norm_feed_forward2").norm(rows))
        rows = (block / "norm_out").norm(rows)
    rows = (checkpoint / "encoder_projector").spread_linear(spread(rows))
    return ov.Model([rows], [features], "encoder")


def _subsample(layers: Layers, features: Node) -> Node:
    """Halve both time and pitch three times."""
    steps = layers / "layers"

    def bias(number: int) -> Node:
        return floats((steps / number)["bias"].reshape(1, -1, 1, 1))

    halving, keeping = ([2, 2], [1, 1], [1, 1], [1, 1]), ([1, 1], [0, 0], [0, 0], [1, 1])
    image = ops.unsqueeze(features, [0, 1])
    image = ops.relu(ops.convolution(image, floats((steps / 0)["weight"]), *halving) + bias(0))
    for number in (2, 5):
        apart, across = (steps / number)["weight"][:, None], (steps / (number + 1))["weight"]
        image = ops.group_convolution(image, floats(apart), *halving) + bias(number)
        image = ops.relu(ops.convolution(image, floats(across), *keeping) + bias(number + 1))
    width = (layers / "linear")["weight"].shape[1]
    rows = ops.reshape(ops.transpose(image, [0, 2, 1, 3]), [-1, width], False)
    return (layers / "linear").spread_linear(spread(rows))


def _feed_forward(layers: Layers, rows: Node) -> Node:
    wide = ops.swish((layers / "linear1").spread_linear(spread(rows)))
    return (layers / "linear2").spread_linear(spread(wide), gain=0.5)


def _convolve(layers: Layers, rows: Node) -> Node:
    doubled = (layers / "pointwise_conv1").spread_linear(spread(rows))
    values, gates = ops.split(doubled, 1, 2).outputs()
    channels = ops.unsqueeze(ops.transpose(ops.multiply(values, ops.sigmoid(gates)), [1, 0]), 0)
    # The batch normalisation that follows the convolution is folded into it.
    norm, depthwise = layers / "norm", layers / "depthwise_conv"
    gain = norm["weight"] / np.sqrt(norm["running_var"] + EPSILON)
    own_bias = depthwise["bias"] if "bias" in depthwise else 0  # noqa: SIM401
    bias = norm["bias"] + (own_bias - norm["running_mean"]) * gain
    kernels = (depthwise["weight"] * gain[:, None, None])[:, None]
    padding = [kernels.shape[-1] // 2]
    channels = ops.group_convolution(channels, floats(kernels), [1], padding, padding, [1])
    rows = ops.transpose(ops.squeeze(ops.swish(channels + floats(bias[None, :, None])), 0), [1, 0])
    return (layers / "pointwise_conv2").spread_linear(spread(rows))


class _Attention:
    """Self-attention that also weighs how far apart two frames are."""

    def __init__(self, rows: Node, heads: int, width: int) -> None:
        self._heads, self._head_width = heads, width // heads
        distances = np.arange(MAX_FRAMES - 1, -MAX_FRAMES, -1)[:, None]
        angles = distances / 10000 ** (np.arange(0, width, 2) / width)
        waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
        self._waves = waves.reshape(len(distances), width).astype(np.float32)

        length = ops.gather(ops.shape_of(rows), [0], 0)
        self._first = ops.constant([MAX_FRAMES]) - length
        self._last = ops.constant([MAX_FRAMES - 1]) + length
        # Where frame i finds its distance to frame j, among its scores for all 2n - 1 distances.
        frames = ops.range(0, ops.squeeze(length, 0), 1, "i64")
        farthest = length - ops.constant([1])
        self._places = ops.unsqueeze(frames * (farthest + farthest) + farthest, 1) + frames

    def __call__(self, layers: Layers, rows: Node) -> Node:
        spread_rows = spread(rows)
        queries, keys, values = (
            self._by_head((layers / name).spread_linear(spread_rows))
            for name in ("q_proj", "k_proj", "v_proj")
        )
        # The keys of distances do not depend on the audio, so they are a table and cost nothing.
        table = self._waves @ (layers / "relative_k_proj")["weight"].T
        table = table.reshape(len(table), self._heads, -1).transpose(1, 0, 2)
        distances = cut(floats(table), self._first, self._last, axis=1)

        by_content = ops.matmul(queries + floats(layers["bias_u"][:, None]), keys, False, True)
        by_distance = ops.matmul(
            queries + floats(layers["bias_v"][:, None]), distances, False, True
        )
        by_distance = ops.gather(ops.reshape(by_distance, [0, -1], True), self._places, 1)
        shares = ops.softmax((by_content + by_distance) * floats(self._head_width**-0.5), -1)
        mixed = ops.transpose(ops.matmul(shares, values, False, False), [1, 0, 2])
        rows = ops.reshape(mixed, [-1, self._heads * self._head_width], False)
        return (layers / "o_proj").spread_linear(spread(rows))

    def _by_head(self, rows: Node) -> Node:
        split = ops.reshape(rows, [-1, self._heads, self._head_width], False)
        return ops.transpose(split, [1, 0, 2])

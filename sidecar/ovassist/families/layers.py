"""A checkpoint's weights as layers of an OpenVINO graph, compressed to 8 bits as they are read."""

from functools import reduce
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from openvino import opset13 as ops
from safetensors import safe_open

from ..audio.pcm import Samples

Node: TypeAlias = Any
EPSILON = 1e-5

_BLOCK = 64
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]]) / 2**0.5] * 6).astype(np.float32)


def floats(value: Any) -> Node:
    """Return a constant of real numbers."""
    return ops.constant(np.ascontiguousarray(value, np.float32))


def cut(node: Node, start: Any, stop: Any, axis: int) -> Node:
    """Return a range along one axis; each bound is a list of one number, or a node of one."""
    return ops.slice(node, start, stop, [1], [axis])


class Layers:
    """The layers under one prefix of a checkpoint's names."""

    def __init__(self, checkpoint: Any, prefix: str = "") -> None:
        self._checkpoint = checkpoint
        self._prefix = prefix

    @classmethod
    def read(cls, file: Path) -> "Layers":
        """Open a safetensors file, whose tensors are then read one at a time."""
        return cls(safe_open(file, "numpy"))

    def __truediv__(self, name: str | int) -> "Layers":
        return Layers(self._checkpoint, f"{self._prefix}{name}.")

    def __getitem__(self, name: str) -> Samples:
        return np.asarray(self._checkpoint.get_tensor(self._prefix + name), np.float32)

    def __contains__(self, name: str) -> bool:
        return self._prefix + name in self._checkpoint.keys()  # noqa: SIM118

    def norm(self, rows: Node, epsilon: float = EPSILON) -> Node:
        """Apply layer normalisation."""
        normal = ops.mvn(rows, [-1], True, epsilon, "inside_sqrt")
        return normal * floats(self["weight"]) + floats(self["bias"])

    def linear(self, rows: Node) -> Node:
        """Apply a linear layer."""
        return self._linear(rows, self["weight"])

    def spread_linear(self, spread_rows: Node, gain: float = 1) -> Node:
        """Apply a linear layer, or a convolution of width one, to what `spread` has returned."""
        return self._linear(spread_rows, spread_weights(self["weight"]), gain)

    def _linear(self, rows: Node, weights: Samples, gain: float = 1) -> Node:
        rows = ops.matmul(rows, compressed(weights * gain), False, True)
        return rows + floats(self["bias"] * gain) if "bias" in self else rows


def spread(rows: Node) -> Node:
    """Mix each row's channels, so that a few huge ones do not use up 8 bits of precision.

    The mixing is a rotation, which the same one of the weights undoes.
    """
    width = rows.get_output_partial_shape(0)[1].get_length()
    turned = ops.matmul(ops.reshape(rows, [-1, _BLOCK], False), floats(_HADAMARD), False, False)
    return ops.reshape(turned, [-1, width], False)


def spread_weights(weights: Samples) -> Samples:
    """Return the weights for rows that `spread` has mixed."""
    turned: Samples = weights.reshape(-1, _BLOCK) @ _HADAMARD
    return turned.reshape(len(weights), -1)


def compressed(weights: Samples) -> Node:
    """Return a matrix as 8-bit integers times a scale for each row."""
    integers, scales = rounded(weights)
    return ops.convert(ops.constant(integers), np.float32) * floats(scales)


def rounded(weights: Samples) -> tuple[NDArray[np.int8], Samples]:
    """Return a matrix's rows in 8-bit integers, and the column of their scales."""
    scales = np.maximum(abs(weights).max(axis=1, keepdims=True), 1e-12) / 127
    return np.rint(weights / scales).astype(np.int8), scales

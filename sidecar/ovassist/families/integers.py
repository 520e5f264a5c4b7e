"""An encoder's products in 8-bit integers, with one scale for each frame.

Left alone, OpenVINO scales each small group of numbers apart, which is a third slower, and without
VNNI it widens the weights to real numbers.
"""

import os
from pathlib import Path

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from .layers import EPSILON, Node, floats

_ZERO = 64


def has_vnni() -> bool:
    """Tell whether there are instructions for products of 8-bit integers, and they may be used."""
    is_held_back = os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2"
    return not is_held_back and "vnni" in Path("/proc/cpuinfo").read_text()


def has_avx2() -> bool:
    """Tell whether this processor has what OpenVINO needs to keep weights in 8 bits by itself."""
    return "avx2" in Path("/proc/cpuinfo").read_text()


def multiply_in_integers(model: ov.Model, *, vnni: bool) -> None:
    """Round the rows that go into each product with compressed weights."""
    rounding, multiply = (_in_8_bits, _as_matrices) if vnni else (_in_7_bits, _as_convolution)
    rounded: dict[str, tuple[Node, Node]] = {}
    for node in model.get_ordered_ops():
        if node.get_type_name() != "MatMul":
            continue
        rows, weights = (source.get_node() for source in node.input_values())
        if weights.get_type_name() != "Multiply":
            continue
        if rows.name not in rounded:
            peak = ops.maximum(ops.reduce_max(ops.absolute(rows), [-1], True), floats(EPSILON))
            rounded[rows.name] = rounding(rows, peak)
        steps, step = rounded[rows.name]
        node.output(0).replace((multiply(steps, weights) * step).output(0))
    model.validate_nodes_and_infer_types()


def _in_8_bits(rows: Node, peak: Node) -> tuple[Node, Node]:
    """Return the rows in whole steps, and each row's size of step."""
    step, limits = peak * floats(1 / 127), (floats(-128), floats(127))
    return ops.fake_quantize(rows / step, *limits, *limits, 256), step


def _in_7_bits(rows: Node, peak: Node) -> tuple[Node, Node]:
    """Count from `_ZERO`. Without VNNI two products are summed in 16 bits, and must fit."""
    step, limits = peak * floats(1 / (_ZERO - 1)), (floats(0), floats(255))
    return ops.fake_quantize(rows / step + floats(_ZERO), *limits, *limits, 256), step


def _as_matrices(rows: Node, weights: Node) -> Node:
    return ops.matmul(rows, weights, False, True)


def _as_convolution(rows: Node, weights: Node) -> Node:
    """Without VNNI a matrix product repacks its weights at every call, and this does not."""
    widened, scales = (source.get_node() for source in weights.input_values())
    integers = widened.input_value(0)
    outputs, inputs = integers.shape
    kernels = ops.reshape(integers, [outputs, inputs, 1, 1], False)
    kernels = ops.convert(kernels, np.float32) * floats(scales.data[..., None, None])
    image = ops.transpose(ops.reshape(rows, [1, 1, -1, inputs], False), [0, 3, 1, 2])
    image = ops.convolution(image, kernels, [1, 1], [0, 0], [0, 0], [1, 1])
    offsets = _ZERO * integers.get_node().data.sum(axis=1, dtype=np.int32) * scales.data[:, 0]
    return ops.reshape(ops.transpose(image, [0, 2, 3, 1]), [-1, outputs], False) - floats(offsets)

"""The encoder's products in 8-bit integers, for processors on which OpenVINO won't do that itself.

Without VNNI it widens compressed weights to real numbers, and its integer matrix product repacks
them at every call. Only its convolution multiplies integers quickly there, at twice the speed.
"""

from pathlib import Path

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from .layers import EPSILON, Node, floats


def lacks_vnni() -> bool:
    """Tell whether this processor lacks the instructions for products of 8-bit integers."""
    return "vnni" not in Path("/proc/cpuinfo").read_text()


def multiply_in_integers(model: ov.Model) -> None:
    """Replace each product with compressed weights by a convolution of width one."""
    rounded: dict[str, tuple[Node, Node]] = {}
    for node in model.get_ordered_ops():
        if node.get_type_name() != "MatMul":
            continue
        rows, weights = (source.get_node() for source in node.input_values())
        if weights.get_type_name() != "Multiply":
            continue
        widened, scales = (source.get_node() for source in weights.input_values())
        integers = widened.input_value(0)
        outputs, inputs = integers.shape
        if rows.name not in rounded:
            rounded[rows.name] = _rounded(rows, inputs)
        image, step = rounded[rows.name]
        kernels = ops.reshape(integers, [outputs, inputs, 1, 1], False)
        kernels = ops.convert(kernels, np.float32) * floats(scales.data[..., None, None])
        image = ops.convolution(image, kernels, [1, 1], [0, 0], [0, 0], [1, 1])
        product = ops.reshape(ops.transpose(image, [0, 2, 3, 1]), [-1, outputs], False)
        node.output(0).replace((product * step).output(0))
    model.validate_nodes_and_infer_types()


def _rounded(rows: Node, width: int) -> tuple[Node, Node]:
    """Return the rows as an image of whole steps, and each row's size of step."""
    peak = ops.maximum(ops.reduce_max(ops.absolute(rows), [-1], True), floats(EPSILON))
    step, limits = peak * floats(1 / 127), (floats(-128), floats(127))
    steps = ops.fake_quantize(rows / step, *limits, *limits, 256)
    return ops.transpose(ops.reshape(steps, [1, 1, -1, width], False), [0, 3, 1, 2]), step

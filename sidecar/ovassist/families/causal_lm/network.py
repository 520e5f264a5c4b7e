"""A language model compiled for paged attention on the CPU, and run a pass at a time."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray
from openvino._offline_transformations import paged_attention_transformation

BLOCK_TOKENS = 32

_CACHE = re.compile(r"(?:key|value)_cache\.\d+")
_INPUTS = {
    "input_ids",
    "position_ids",
    "past_lens",
    "max_context_len",
    "subsequence_begins",
    "block_indices",
    "block_indices_begins",
}


class Unsupported(Exception):
    """The model has state or inputs beyond those of plain attention."""


class Network:
    """The compiled model and its KV cache, which is a row of numbered slots of one block each."""

    def __init__(self, folder: Path, slots: int, properties: Mapping[str, Any]) -> None:
        core = ov.Core()
        model = core.read_model(folder / "openvino_model.xml")
        paged_attention_transformation(model)
        others = {port.any_name for port in model.inputs if not _CACHE.fullmatch(port.any_name)}
        if others != _INPUTS or model.get_sinks():
            raise Unsupported
        _score_only_wanted_rows(model)
        compiled = core.compile_model(model, "CPU", dict(properties))
        self._request = compiled.create_infer_request()
        self._caches: list[NDArray[np.uint8]] = []
        # What a slot's bytes mean, which the runtime chooses by the processor's instructions.
        self.layout: list[tuple[str, list[int]]] = []
        for port in compiled.inputs:
            if _CACHE.fullmatch(port.any_name):
                shape = [slots, *(size.get_length() for size in list(port.partial_shape)[1:])]
                tensor = ov.Tensor(port.element_type, shape)
                self._request.set_tensor(port, tensor)
                self.layout.append((port.element_type.get_type_name(), shape[1:]))
                self._caches.append(tensor.data.reshape(slots, -1).view(np.uint8))

    def forward(
        self, tokens: Sequence[int], past: int, slots: Sequence[int], rows: int
    ) -> NDArray[np.float32]:
        """Compute `tokens` after `past` others, and return the logits after the last `rows`."""
        count = len(tokens)
        blocks = -(-(past + count) // BLOCK_TOKENS)
        inputs = {
            "input_ids": np.array(tokens, np.int64),
            "position_ids": np.arange(past, past + count, dtype=np.int64),
            "past_lens": np.array([past], np.int32),
            "max_context_len": np.array(past + count, np.int32),
            "subsequence_begins": np.array([0, count], np.int32),
            "block_indices": np.array(slots[:blocks], np.int32),
            "block_indices_begins": np.array([0, blocks], np.int32),
            "wanted_rows": np.arange(count - rows, count, dtype=np.int64),
        }
        for name, value in inputs.items():
            self._request.set_tensor(name, ov.Tensor(value))
        outputs = self._request.infer(share_outputs=True)
        return np.array(outputs["logits"], np.float32).reshape(rows, -1)

    def copy(self, source: int, target: int) -> None:
        """Make one slot hold what another does."""
        for cache in self._caches:
            cache[target] = cache[source]

    def read(self, slot: int) -> bytes:
        """Return what a slot holds."""
        return b"".join(cache[slot].tobytes() for cache in self._caches)

    def write(self, slot: int, data: bytes) -> None:
        """Fill a slot with what `read` gave."""
        rest = np.frombuffer(data, np.uint8)
        for cache in self._caches:
            cache[slot], rest = np.split(rest, [cache.shape[1]])


def _score_only_wanted_rows(model: Any) -> None:
    """Spare the largest matrix, the last, those tokens whose successor is not in question."""
    head = model.output("logits").get_node()
    while head.get_type_name() != "MatMul":
        if not head.inputs():
            raise Unsupported
        head = head.input_value(0).get_node()
    wanted = ops.parameter([-1], np.int64, name="wanted_rows")
    wanted.output(0).set_names({"wanted_rows"})
    picked = ops.gather(head.input_value(0), wanted, np.int64(0))
    head.input(0).replace_source_output(picked.output(0))
    model.add_parameters([wanted])
    model.validate_nodes_and_infer_types()

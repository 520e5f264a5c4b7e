"""An encoder, compiled."""

from collections.abc import Sequence

import numpy as np
import openvino as ov

from ...audio.pcm import Samples
from ...workers.engine import WrongOutput
from ...workers.messages.loading import LoadPlan

_ON_CPU = {
    "INFERENCE_PRECISION_HINT": "f32",
    # Held to AVX2, OpenVINO's rounding of the rows gives an empty result and no error.
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
    # A pass is too short for more threads to pay, and they would take cores from speech.
    "INFERENCE_NUM_THREADS": 2,
    "ENABLE_CPU_PINNING": False,
}


class Network:
    """Runs texts side by side in one pass, each seeing only itself.

    A pass is padded to one of `lengths`, since each length has its own kernels, of megabytes.
    """

    def __init__(
        self, core: ov.Core, model: ov.Model, plan: LoadPlan, lengths: Sequence[int]
    ) -> None:
        self._lengths = lengths
        defaults = _ON_CPU if plan.device == "CPU" else {}
        compiled = core.compile_model(model, plan.device, {**defaults, **plan.properties})
        self._request = compiled.create_infer_request()

    def __call__(self, texts: Sequence[Samples]) -> list[Samples]:
        """Return each of the network's outputs, with a row for each token of the texts."""
        count = sum(map(len, texts))
        length = min(length for length in self._lengths if length >= count)
        padded = [*texts, np.zeros((length - count, texts[0].shape[1]), np.float32)]
        owners = np.repeat(range(len(padded)), [len(text) for text in padded])
        mask = np.where(owners == owners[:, None], np.float32(0), np.float32(-1e4))
        outputs = self._request.infer([np.concatenate(padded), mask]).to_tuple()
        if not all(len(rows) == length and np.isfinite(rows).all() for rows in outputs):
            raise WrongOutput("The device computed an encoding that is cut off or not a number")
        return [rows[:count] for rows in outputs]

"""Parakeet's three networks, compiled."""

import mmap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from ...audio.pcm import Samples
from ..integers import has_vnni, multiply_in_integers
from .features import log_mel

# Pinned threads would queue behind the language model's on a small machine.
_CPU = {"ENABLE_CPU_PINNING": False}
_STEP = {
    **_CPU,
    "INFERENCE_PRECISION_HINT": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
    # A step is too short to share: it would wait for whichever core is busy with other work.
    "INFERENCE_NUM_THREADS": 1,
}


class Networks:
    """The encoder runs on the device. The others take many tiny steps, which suit the CPU."""

    def __init__(self, folder: Path, device: str, properties: Mapping[str, Any]) -> None:
        core, file = ov.Core(), folder / "openvino_parakeet_encoder.xml"
        self._weights: mmap.mmap | None = None
        if device == "CPU":
            with file.with_suffix(".bin").open("rb") as weights:
                self._weights = mmap.mmap(weights.fileno(), 0, access=mmap.ACCESS_COPY)
            tensor = ov.Tensor(np.frombuffer(self._weights, np.uint8), shared_memory=True)
            model = core.read_model(file.read_bytes(), tensor)
            multiply_in_integers(model, vnni=has_vnni())
            encoder = core.compile_model(model, device, {**_CPU, **properties})
        else:
            encoder = core.compile_model(file, device, dict(properties))
        self._encoder = encoder.create_infer_request()
        self._bands = encoder.input().get_partial_shape()[1].get_length()
        decoder = core.compile_model(folder / "openvino_parakeet_decoder.xml", "CPU", _STEP)
        joint = core.compile_model(folder / "openvino_parakeet_joint.xml", "CPU", _STEP)
        self._decoder, self._joint = decoder.create_infer_request(), joint.create_infer_request()
        self._first_state = np.zeros(decoder.input("state").shape, np.float32)

    def encode(self, audio: Samples) -> Samples:
        """Return a row for each frame of the audio."""
        frames: Samples = self._encoder.infer(log_mel(audio, self._bands))[0]
        if self._weights is not None:
            # The CPU works on its own rearranged copy, so the file's 660 MB need not stay.
            self._weights.madvise(mmap.MADV_DONTNEED)
        return frames

    def expect(self, token: int, state: Samples | None) -> tuple[Samples, Samples]:
        """Return what the decoder expects after one more token, and its new state."""
        state = self._first_state if state is None else state
        outputs = self._decoder.infer([np.array([token]), state])
        return outputs[0], outputs[1]

    def join(self, frame: Samples, expectation: Samples) -> Samples:
        """Return the raw scores of all tokens, and after them those of the durations."""
        scores: Samples = self._joint.infer(frame + expectation)[0][0]
        return scores

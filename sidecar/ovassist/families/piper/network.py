"""A Piper network, cut in two so that a sentence's audio can be sent as it is made."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from ...audio.pcm import Samples

_VOCODER_INPUT = "dec.conv_pre.weight"
# The vocoder is compiled for two lengths only: a short one to start with, and one for the rest.
FIRST_WINDOW, WINDOW = 48, 80
# A sample depends on the frames this far to either side; they are computed and thrown away.
OVERLAP = 12
# OpenVINO keeps the working memory of the longest sentence so far, unless it is told not to.
_LONG_FRAMES = 600


class Network:
    """Turns phonemes into frames at once, and frames into sound a window at a time."""

    def __init__(self, file: Path, device: str, properties: Mapping[str, Any]) -> None:
        core = ov.Core()
        model = core.read_model(file)
        front, vocoder = _cut(model) or (model, None)
        self._front = core.compile_model(front, device, dict(properties)).create_infer_request()
        self._vocoders = {}
        if vocoder:
            channels = vocoder.input("frames").get_shape()[1]
            for size in (FIRST_WINDOW, WINDOW):
                vocoder.reshape({"frames": [1, channels, size]})
                compiled = core.compile_model(vocoder, device, dict(properties))
                self._vocoders[size] = compiled.create_infer_request()

    @property
    def streams(self) -> bool:
        """Whether audio comes in pieces; a network of another layout runs whole."""
        return bool(self._vocoders)

    def speak(
        self, phonemes: Sequence[int], scales: Sequence[float], speaker: int
    ) -> Iterator[Samples]:
        """Yield the sound of one sentence, in pieces that join exactly."""
        inputs = {
            "input": np.array([phonemes], np.int64),
            "input_lengths": np.array([len(phonemes)], np.int64),
            "scales": np.array(scales, np.float32),
            "sid": np.array([speaker], np.int64),
        }
        frames = _run(self._front, inputs)
        if not self.streams:
            yield frames.ravel()
            return
        count = frames.shape[-1]
        frames = np.pad(frames, ((0, 0), (0, 0), (0, max(0, WINDOW - count))), mode="edge")
        done = 0
        while done < count:
            size = WINDOW if done else FIRST_WINDOW
            start = max(0, min(done - OVERLAP, count - size))
            end = count if start + size >= count else start + size - OVERLAP
            window = np.ascontiguousarray(frames[..., start : start + size])
            sound = _run(self._vocoders[size], {**inputs, "frames": window}).reshape(size, -1)
            yield sound[done - start : end - start].ravel()
            done = end
        if count > _LONG_FRAMES:
            self._front.get_compiled_model().release_memory()


def _run(request: Any, inputs: Mapping[str, Any]) -> Samples:
    wanted = {port.any_name: inputs[port.any_name] for port in request.model_inputs}
    output: Samples = request.infer(wanted)[0]
    return output


def _cut(model: ov.Model) -> tuple[ov.Model, ov.Model] | None:
    """Split the model where the vocoder begins, if that place can be found."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Convolution" and (
            node.input_value(1).get_node().get_friendly_name() == _VOCODER_INPUT
        ):
            break
    else:
        return None
    front = ov.Model([node.input_value(0)], model.get_parameters()).clone()
    channels = node.get_input_shape(1)[1]
    frames = ops.parameter([1, channels, WINDOW], np.float32, name="frames")
    node.input(0).replace_source_output(frames.output(0))
    speaker = [port.get_node() for port in model.inputs if port.any_name == "sid"]
    for parameter in speaker:
        parameter.set_partial_shape(ov.PartialShape([1]))
    vocoder = ov.Model([model.get_results()[0].input_value(0)], [frames, *speaker])
    vocoder.validate_nodes_and_infer_types()
    return front, vocoder

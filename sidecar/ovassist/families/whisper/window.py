"""A copy of a Whisper export that listens to a shorter window, made without torch.

Whisper pads every input to 30 s, and the encoder's work grows with that length.
"""

import json
from pathlib import Path

import numpy as np
import openvino as ov
from openvino import opset13 as ops

FULL_SECONDS = 30
SILENT_SECONDS = 2
"""The end of a shortened window, which the audio must leave empty."""

_SILENT_REPEATS = 2
_POSITIONS_PER_SECOND = 50
_FULL_POSITIONS = FULL_SECONDS * _POSITIONS_PER_SECOND
_ENCODER = "openvino_encoder_model"


def write_shortened(source: Path, target: Path, seconds: int) -> bool:
    """Fill the empty folder `target`; false if the export is not laid out as expected."""
    positions = seconds * _POSITIONS_PER_SECOND
    encoder = ov.Core().read_model(source / f"{_ENCODER}.xml")
    if not _shorten(encoder, positions):
        return False
    _prolong_silence(encoder, positions)
    ov.save_model(encoder, target / f"{_ENCODER}.xml", compress_to_fp16=False)
    changes = {
        "config.json": {"max_source_positions": positions},
        "preprocessor_config.json": {
            "chunk_length": seconds,
            "n_samples": seconds * 16000,
            "nb_max_frames": 2 * positions,
        },
    }
    for file in source.iterdir():
        if file.name in changes:
            config = json.loads(file.read_bytes()) | changes[file.name]
            (target / file.name).write_text(json.dumps(config))
        elif file.stem != _ENCODER:
            (target / file.name).symlink_to(file.resolve())
    return True


def _shorten(encoder: ov.Model, positions: int) -> bool:
    """Cut the positional table, and every shape that spells out its length."""
    tables = 0
    for node in encoder.get_ordered_ops():
        if node.get_type_name() != "Constant":
            continue
        shape = list(node.get_output_shape(0))
        if shape[-2:-1] == [_FULL_POSITIONS]:
            tables += 1
            value = node.data[..., :positions, :]
        elif len(shape) <= 1 and node.data.dtype.kind == "i" and _FULL_POSITIONS in node.data:
            value = np.where(node.data == _FULL_POSITIONS, positions, node.data)
        else:
            continue
        node.output(0).replace(ops.constant(value.copy()).output(0))
    if not tables or len(encoder.inputs) != 1:
        return False
    features = encoder.get_parameters()[0]
    batch, bins, _ = features.get_partial_shape()
    features.set_partial_shape(ov.PartialShape([batch, bins, ov.Dimension(2 * positions)]))
    try:
        encoder.validate_nodes_and_infer_types()
    except RuntimeError:
        return False
    return bool(encoder.output(0).get_partial_shape()[1].compatible(ov.Dimension(positions)))


def _prolong_silence(encoder: ov.Model, positions: int) -> None:
    """Repeat the encoding of the window's silent end, which costs the encoder nothing.

    A decoder that sees too little silence misses the end of the speech, and says it again.
    """
    order = np.arange(positions)
    silence = order[-SILENT_SECONDS * _POSITIONS_PER_SECOND :]
    result = encoder.get_results()[0]
    states = result.input_value(0)
    longer = ops.gather(states, np.concatenate([order, *[silence] * _SILENT_REPEATS]), 1).output(0)
    longer.set_names(states.get_names())
    states.set_names(set())
    result.input(0).replace_source_output(longer)
    encoder.validate_nodes_and_infer_types()

# mypy: ignore-errors
"""Exports Parakeet for onnx-asr, in the layout of NeMo's own export and in 8 bits.

Arguments: the peers' packages, the model, and the target.
"""

import json
import sys
import tempfile
from pathlib import Path

# Only torch is this environment's; its transformers is too old for Parakeet.
sys.path.insert(0, sys.argv[1])

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from transformers import ParakeetForTDT
from transformers.utils import cached_file


class Encoder(torch.nn.Module):
    """One clip at a time, which spares it the masks."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, features, length):
        """Return the frames, and their number."""
        frames = self.model.get_audio_features(features.transpose(1, 2)).pooler_output
        return frames.transpose(1, 2), (length + 7) // 8


class Step(torch.nn.Module):
    """The decoder and the joint network."""

    def __init__(self, model):
        super().__init__()
        self.decoder, self.joint = model.decoder, model.joint

    def forward(self, frame, token, length, hidden, cell):
        """Return the scores, and the next state."""
        row, (hidden, cell) = self.decoder.lstm(self.decoder.embedding(token), (hidden, cell))
        scores = self.joint(self.decoder.decoder_projector(row), frame.transpose(1, 2))
        return scores, length + 0, hidden, cell


def export(module, inputs, outputs, file, **options):
    """Trace and quantise a module. Convolutions stay real: in 8 bits they are slower."""
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch, torch.no_grad():
        traced = f"{scratch}/model.onnx"
        names = {"input_names": list(inputs), "output_names": outputs}
        torch.onnx.export(
            module.eval(), tuple(inputs.values()), traced, dynamo=False, **names, **options
        )
        quantize_dynamic(traced, file, ["MatMul", "LSTM"], weight_type=QuantType.QInt8)


def main(original, target):
    """Write all that onnx-asr reads."""
    target.mkdir(exist_ok=True)
    model = ParakeetForTDT.from_pretrained(original, attn_implementation="eager")
    bands, width = model.config.encoder_config.num_mel_bins, model.config.decoder_hidden_size
    export(
        Encoder(model),
        {"audio_signal": torch.randn(1, bands, 301), "length": torch.tensor([301])},
        ["outputs", "encoded_lengths"],
        target / "encoder-model.int8.onnx",
        dynamic_axes={"audio_signal": [2], "outputs": [2]},
    )
    export(
        Step(model),
        {
            "encoder_outputs": torch.zeros(1, width, 1),
            "targets": torch.tensor([[0]]),
            "target_length": torch.tensor([1]),
            "input_states_1": torch.zeros(model.config.num_decoder_layers, 1, width),
            "input_states_2": torch.zeros(model.config.num_decoder_layers, 1, width),
        },
        ["outputs", "prednet_lengths", "output_states_1", "output_states_2"],
        target / "decoder_joint-model.int8.onnx",
    )
    tokenizer = Tokenizer.from_file(cached_file(original, "tokenizer.json"))
    pieces = [*map(tokenizer.id_to_token, range(model.config.blank_token_id)), "<blk>"]
    (target / "vocab.txt").write_text("".join(f"{p} {n}\n" for n, p in enumerate(pieces)))
    config = {"model_type": "nemo-conformer-tdt", "features_size": bands}
    (target / "config.json").write_text(json.dumps(config))


main(sys.argv[2], Path(sys.argv[3]))

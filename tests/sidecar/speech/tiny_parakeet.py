"""A two-layer Parakeet with random weights, in the files of the original.

Run as a script, with torch, librosa and transformers 5.27, it stores what transformers computes:
tiny_parakeet.py CLIP.wav
"""

import json
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models

REFERENCE = Path(__file__).with_suffix(".npz")
PIECES = ["<unk>", *"▁abcdefghijklmnopqrstuvwxyzя.", "<blank>"]
TOKENS = [len(PIECES) - 1, 5, 9]
WIDTH = 64
CONFIG = {
    "architectures": ["ParakeetForTDT"],
    "model_type": "parakeet_tdt",
    "vocab_size": len(PIECES),
    "blank_token_id": len(PIECES) - 1,
    "decoder_hidden_size": WIDTH,
    "num_decoder_layers": 2,
    "durations": [0, 1, 2, 3, 4],
    "encoder_config": {
        "attention_bias": False,
        "convolution_bias": False,
        "hidden_size": WIDTH,
        "intermediate_size": 2 * WIDTH,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "num_hidden_layers": 2,
        "num_mel_bins": 128,
        "scale_input": False,
        "subsampling_conv_channels": 8,
    },
}


def _shapes():
    def biased(name, *shape):
        return {f"{name}.weight": shape, f"{name}.bias": shape[:1]}

    shapes = {"decoder.embedding.weight": (len(PIECES), WIDTH)}
    for number, kernel in {
        0: (1, 3, 3),
        2: (1, 3, 3),
        3: (8, 1, 1),
        5: (1, 3, 3),
        6: (8, 1, 1),
    }.items():
        shapes |= biased(f"encoder.subsampling.layers.{number}", 8, *kernel)
    shapes |= biased("encoder.subsampling.linear", WIDTH, 128)
    shapes |= biased("encoder_projector", WIDTH, WIDTH)
    shapes |= biased("decoder.decoder_projector", WIDTH, WIDTH)
    shapes |= biased("joint.head", len(PIECES) + 5, WIDTH)
    block = {
        "conv.pointwise_conv1.weight": (2 * WIDTH, WIDTH, 1),
        "conv.depthwise_conv.weight": (WIDTH, 1, 9),
        "conv.pointwise_conv2.weight": (WIDTH, WIDTH, 1),
        **{f"conv.norm.running_{name}": (WIDTH,) for name in ("mean", "var")},
        **{f"self_attn.bias_{name}": (2, WIDTH // 2) for name in "uv"},
        **{f"self_attn.{name}_proj.weight": (WIDTH, WIDTH) for name in (*"qkvo", "relative_k")},
        **{f"feed_forward{number}.linear1.weight": (2 * WIDTH, WIDTH) for number in (1, 2)},
        **{f"feed_forward{number}.linear2.weight": (WIDTH, 2 * WIDTH) for number in (1, 2)},
        **biased("conv.norm", WIDTH),
    }
    for name in ("feed_forward1", "self_att", "conv", "feed_forward2", "out"):
        block |= biased(f"norm_{name}", WIDTH)
    for number in range(2):
        shapes |= {f"encoder.layers.{number}.{name}": shape for name, shape in block.items()}
        for part in ("ih", "hh"):
            shapes[f"decoder.lstm.weight_{part}_l{number}"] = (4 * WIDTH, WIDTH)
            shapes[f"decoder.lstm.bias_{part}_l{number}"] = (4 * WIDTH,)
    return shapes


def write_original(folder):
    # Unlike a Generator, this gives the same numbers in every release of NumPy.
    random, weights = np.random.RandomState(0), {}
    for name, shape in _shapes().items():
        if len(shape) > 1:
            weights[name] = random.normal(0, np.prod(shape[1:]) ** -0.5, shape)
        else:
            weights[name] = random.normal(name.endswith(("weight", "var")), 0.1, shape)
    save_file({k: v.astype(np.float32) for k, v in weights.items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG))
    vocabulary = {piece: number for number, piece in enumerate(PIECES)}
    Tokenizer(models.BPE(vocabulary, [])).save(str(folder / "tokenizer.json"))
    return folder


def _store_reference(clip):
    import torch
    from transformers import ParakeetFeatureExtractor, ParakeetForTDT

    with wave.open(clip) as file:
        audio = np.pad(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768, 4000)
    inputs = ParakeetFeatureExtractor(128)(audio, sampling_rate=16000, return_tensors="pt")
    with tempfile.TemporaryDirectory() as scratch, torch.no_grad():
        model = ParakeetForTDT.from_pretrained(write_original(Path(scratch)))
        encoded = model.get_audio_features(**inputs)
        frames = encoded.pooler_output[0, : encoded.attention_mask.sum()]
        scores = model.joint(model.decoder(torch.tensor([TOKENS]))[0], frames[0])
    np.savez(REFERENCE, frames=frames.half(), scores=scores.half())


if __name__ == "__main__":
    _store_reference(sys.argv[1])

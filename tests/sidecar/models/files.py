"""The files of make-believe models."""

import json
import random

WEIGHTS = random.Random(0).randbytes(300_000)
CONVERTED = {
    "config.json": b"{}",
    "tokenizer.json": b"{}",
    "tokenizer_config.json": b"{}",
    "openvino_model.xml": b"<net/>",
    "openvino_model.bin": WEIGHTS,
}
ORIGINAL = {
    "config.json": json.dumps(
        {"model_type": "llama", "architectures": ["LlamaForCausalLM"]}
    ).encode(),
    "model.safetensors": WEIGHTS,
}


def write(folder, files):
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder

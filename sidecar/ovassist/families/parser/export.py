"""Converts the base encoder's original weights. Arguments: --model=ORIGINAL TARGET.

Nothing of our training goes in, so the result outlasts the releases that train the parser anew.
"""

import argparse
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from ..layers import rounded
from .base_files import CONFIG, LAYERS, PIECES, WORDS

_EMBEDDINGS = "embeddings.word_embeddings.weight"
_ROWS_AT_ONCE = 8192


def export(original: Path, target: Path) -> None:
    """Write the layers and the words' embeddings, with the configuration and the vocabulary."""
    checkpoint: Any = safe_open(original / "model.safetensors", "numpy")
    target.mkdir(parents=True, exist_ok=True)
    layers = {
        name: checkpoint.get_tensor(name).astype(np.float16)
        for name in checkpoint.keys()  # noqa: SIM118
        if name != _EMBEDDINGS and name.endswith((".weight", ".bias"))
    }
    (target / LAYERS).write_bytes(save(layers))
    embeddings = checkpoint.get_slice(_EMBEDDINGS)
    count, width = embeddings.get_shape()
    words = np.empty(count, [("scale", np.float32, (1,)), ("row", np.int8, (width,))])
    for first in range(0, count, _ROWS_AT_ONCE):
        part = slice(first, min(first + _ROWS_AT_ONCE, count))
        words["row"][part], words["scale"][part] = rounded(embeddings[part])
    with (target / WORDS).open("wb") as file:
        np.save(file, words)
    for name in (CONFIG, PIECES):
        shutil.copyfile(original / name, target / name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("target", type=Path)
    arguments = parser.parse_args()
    export(arguments.model, arguments.target)

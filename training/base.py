"""The base encoder, cut down to what a dataset needs, so that it travels well."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from training.dataset import Array

FILE = "base.npz"
WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"


def quantised(name: str, matrix: Array, levels: int = 127) -> dict[str, Array]:
    """Return a matrix as int8, with a scale for each row beside it."""
    scale = np.maximum(np.abs(matrix).max(axis=1) / levels, 1e-6).astype(np.float16)
    values = np.rint(matrix / scale[:, None].astype(np.float32)).clip(-127, 127)
    return {name: values.astype(np.int8), f"{name}.scale": scale}


def restored(tensors: dict[str, Array]) -> dict[str, Array]:
    """Return tensors as float32, with their scales folded in."""
    floats = {name: tensor.astype(np.float32) for name, tensor in tensors.items()}
    return {
        name: tensor * floats[f"{name}.scale"][:, None] if f"{name}.scale" in floats else tensor
        for name, tensor in floats.items()
        if not name.endswith(".scale")
    }


def save_base(checkpoint: Path, tokens: Array, folder: Path) -> None:
    """Write the layers in 8 bits, and the embeddings of these tokens in 6."""
    tensors: dict[str, Array] = {}
    file: Any = safe_open(checkpoint, "numpy")
    for name in sorted(file.keys()):
        if name.startswith("pooler") or name.endswith("position_ids"):
            continue
        tensor = file.get_tensor(name)
        if name == WORD_EMBEDDINGS:
            tensors |= quantised(name, tensor[tokens], 31)
        elif name.startswith("encoder") and tensor.ndim == 2:
            tensors |= quantised(name, tensor)
        else:
            tensors[name] = tensor
    np.savez_compressed(folder / FILE, allow_pickle=False, **tensors)


def load_base(folder: Path) -> dict[str, Array]:
    """Read what `save_base` wrote."""
    with np.load(folder / FILE) as file:
        return restored(dict(file))

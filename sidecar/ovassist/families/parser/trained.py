"""What we trained, which ships in this package, laid over the base encoder."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from ...audio.pcm import Samples
from .decoding import Labels

WEIGHTS = Path(__file__).with_name("weights.safetensors")


class Trained:
    """A checkpoint: the base's tensors with our adapter added, and those that are only ours."""

    def __init__(self, base: Path) -> None:
        self._base, self._ours = _open(base), _open(WEIGHTS)
        self._our_names = frozenset(self._ours.keys())
        self.labels = Labels.from_json(self._ours.metadata()["labels"])

    def keys(self) -> frozenset[str]:
        """Return the tensors' names."""
        return self._our_names.union(self._base.keys())

    def get_tensor(self, name: str) -> Samples:
        """Return a tensor as the parser uses it."""
        if name in self._our_names:
            return self._own(name)
        tensor: Samples = self._base.get_tensor(name).astype(np.float32)
        layer, _, kind = name.rpartition(".")
        if kind == "weight" and f"{layer}.lora_a" in self._our_names:
            tensor += self._own(f"{layer}.lora_b") @ self._own(f"{layer}.lora_a")
        return tensor

    def _own(self, name: str) -> Samples:
        tensor: Samples = self._ours.get_tensor(name).astype(np.float32)
        if f"{name}.scale" in self._our_names:
            tensor *= self._ours.get_tensor(f"{name}.scale").reshape(-1, 1)
        return tensor


def _open(file: Path) -> Any:
    return safe_open(file, "numpy")

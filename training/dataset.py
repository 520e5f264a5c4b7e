"""The built data: flat arrays of ids, which need neither the corpus nor a tokenizer to be read."""

import json
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

FILE = "data.npz"
UNKNOWN_TRAIT = 255

# Each level's arrays. A count is named for the level whose entries it counts.
LEVELS = {
    "rows": ("tokens", "words", "requests", "context", "finished", "language", "source", "held"),
    "tokens": ("token",),
    "words": ("pieces", "mark", "tags"),
    "requests": ("length", "intents", "kind", "state", "form"),
}


@dataclass(frozen=True)
class Dataset:
    """Rows of tokens, words and requests.

    `index` says what ids stand for: `labels` as the weights will have them, and lists of the
    `languages`, `sources` and `pieces`. Its `tags` and `intents` are sets: any member is right.
    """

    arrays: dict[str, Array]
    index: dict[str, Any]

    @cached_property
    def offsets(self) -> dict[str, Array]:
        """Return where each row begins in the arrays of each lower level."""
        counts = {level: self.arrays[level].astype(np.int64) for level in LEVELS if level != "rows"}
        return {level: count.cumsum() - count for level, count in counts.items()}

    def of_row(self, row: int, level: str, name: str) -> list[int]:
        """Return one row's part of an array."""
        start = self.offsets[level][row]
        return list(self.arrays[name][start : start + self.arrays[level][row]].tolist())

    def save(self, folder: Path) -> None:
        """Write it. Of the methods that NumPy reads, bzip2 packs sentences best for its time."""
        index = np.frombuffer(json.dumps(self.index).encode(), np.uint8)
        with zipfile.ZipFile(folder / FILE, "w", zipfile.ZIP_BZIP2) as archive:
            for name, array in {**self.arrays, "index": index}.items():
                with archive.open(f"{name}.npy", "w") as file:
                    np.save(file, array)

    @classmethod
    def load(cls, folder: Path) -> "Dataset":
        """Read what `save` wrote."""
        with np.load(folder / FILE) as file:
            arrays = dict(file)
        return cls(arrays, json.loads(arrays.pop("index").tobytes()))
